//! Flies the shooter. Both skills plan the same key presses, against different outlooks.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::outlook::{Glance, Outlook, Threat};
use super::planner::{HIT_COST, Planner};
use super::{Bot, REACTION, Skill};
use crate::content::FIELD;
use crate::sim::Command;
use crate::sim::random::Random;
use crate::sim::shooter::{Condition, Shooter};
use crate::ticks::Ticks;

/// The height at which a bot likes to fly.
pub(super) const PERCH: f32 = 620.0;

/// How far the novice's aim strays, and the share by which it misjudges a threat's velocity.
const AIM_ERROR: f32 = 30.0;
const BLUR: f32 = 0.19;

pub(super) const CAREFUL: Planner = Planner {
    turn: Ticks(6),
    depth: 6,
    width: 14,
    caution: 10.0,
    uses_slow_key: true,
};
/// Classic is a game of reflexes, which a long search would play for ever.
const QUICK: Planner = Planner {
    turn: Ticks(8),
    depth: 2,
    width: 6,
    caution: 8.0,
    uses_slow_key: true,
};
const CLUMSY: Planner = Planner {
    turn: Ticks(8),
    depth: 3,
    width: 5,
    caution: 14.0,
    uses_slow_key: false,
};

#[derive(Clone)]
pub struct ShooterBot {
    skill: Skill,
    random: Random,
    /// The novice's looks at the page that it has yet to act on, oldest first.
    glances: VecDeque<Glance>,
    keys: Command,
}

impl ShooterBot {
    fn planner(&self, game: &Shooter) -> Planner {
        match self.skill {
            Skill::Novice => CLUMSY,
            Skill::Expert if game.campaign().is_some() => CAREFUL,
            Skill::Expert => QUICK,
        }
    }

    fn choose_keys(&mut self, game: &Shooter, planner: Planner) -> Command {
        let (outlook, goal) = match self.skill {
            Skill::Expert => (
                Outlook::of(game.forecast(self.random.bits()), planner.span()),
                goal(game, &Glance::at(game)),
            ),
            Skill::Novice => {
                let glance = self.glances.pop_front().unwrap_or_default();
                let misjudge = |seen: &Threat| {
                    let velocity =
                        seen.velocity + self.random.direction() * seen.velocity.length() * BLUR;
                    Threat { velocity, ..*seen }.after(REACTION)
                };
                let threats: Vec<_> = glance.threats.iter().map(misjudge).collect();
                (
                    Outlook::guessed(game, &threats, planner.span()),
                    goal(game, &glance) + Vec2::X * self.random.spread(AIM_ERROR),
                )
            }
        };
        let best = planner.plans(game, &outlook, goal)[0];
        // The novice bombs when it sees no way out. It is too slow to undo a hit.
        Command {
            bomb: self.skill == Skill::Novice && best.cost > 8.0 * HIT_COST,
            ..best.first.command()
        }
    }
}

/// Where a bot would like to be: at a prize, or under the enemy that is quickest to reach.
fn goal(game: &Shooter, glance: &Glance) -> Vec2 {
    let hero = game.hero.position;
    if let Some(prize) = glance
        .prizes
        .first()
        .filter(|prize| game.campaign().is_none() || prize.y > PERCH - 300.0)
    {
        return prize.max(vec2(0.0, PERCH - 200.0));
    }
    let ahead = glance
        .targets
        .iter()
        .filter(|(at, velocity)| at.y + 20.0 * velocity.y < hero.y - 60.0);
    let nearest = ahead.min_by(|a, b| (a.0.x - hero.x).abs().total_cmp(&(b.0.x - hero.x).abs()));
    vec2(
        nearest.map_or(FIELD.centre().x, |(at, velocity)| at.x + 12.0 * velocity.x),
        PERCH,
    )
}

impl Bot<Shooter> for ShooterBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            random: Random::new(!seed),
            glances: VecDeque::new(),
            keys: Command::default(),
        }
    }

    fn command(&mut self, game: &Shooter) -> Command {
        let planner = self.planner(game);
        if self.skill == Skill::Novice && (game.now + REACTION).is_on(planner.turn) {
            self.glances.push_back(Glance::at(game));
        }
        self.keys.bomb = false;
        if game.now.is_on(planner.turn) && (self.skill == Skill::Expert || game.now >= REACTION) {
            self.keys = self.choose_keys(game, planner);
        }
        let undo_hit =
            self.skill == Skill::Expert && game.hero.condition == Condition::Struck(Ticks(2));
        Command {
            bomb: self.keys.bomb || undo_hit,
            ..self.keys
        }
    }
}
