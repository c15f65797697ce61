//! Flies the shooter. Both skills score the same key presses, against different outlooks.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::outlook::{Outlook, Role, Sighting, look};
use super::{Bot, KEY_DIRECTIONS, REACTION, Skill};
use crate::content::{FIELD, HeroRules};
use crate::sim::random::Random;
use crate::sim::shooter::{Condition, Shooter};
use crate::sim::{Command, Steer};
use crate::ticks::Ticks;

/// The height at which a bot likes to fly.
const PERCH: f32 = 620.0;

/// A hit at the far end of the outlook costs as much as being this far from the goal.
const HIT_COST: f32 = 2000.0;

struct Habits {
    /// How often it changes keys.
    rethink: Ticks,
    look_ahead: usize,
    /// The room it tries to keep around threats.
    caution: f32,
    aim_error: f32,
    /// How far it misjudges a threat's place and speed.
    blur: f32,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                rethink: Ticks(8),
                look_ahead: 22,
                caution: 12.0,
                aim_error: 30.0,
                blur: 0.19,
            },
            Skill::Expert => Self {
                rethink: Ticks(8),
                look_ahead: 16,
                caution: 6.0,
                aim_error: 0.0,
                blur: 0.0,
            },
        }
    }
}

pub struct ShooterBot {
    skill: Skill,
    habits: Habits,
    random: Random,
    /// The novice's recent looks at the page, oldest first.
    glances: VecDeque<Vec<Sighting>>,
    keys: Command,
}

impl ShooterBot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let random = Random::new(!seed);
        Self {
            skill,
            habits: Habits::of(skill),
            random,
            glances: VecDeque::new(),
            keys: Command::default(),
        }
    }

    fn outlook(&mut self, game: &Shooter) -> Outlook {
        let Habits {
            look_ahead, blur, ..
        } = self.habits;
        match self.skill {
            Skill::Expert => Outlook::forecast(game, look_ahead, self.random.bits()),
            Skill::Novice => {
                let misjudge = |seen: &Sighting| {
                    let velocity =
                        seen.velocity + self.random.direction() * seen.velocity.length() * blur;
                    Sighting { velocity, ..*seen }.after(REACTION.as_f32())
                };
                Outlook::guessed(self.glances[0].iter().map(misjudge).collect(), look_ahead)
            }
        }
    }

    /// Where it would like to be: at a prize, or under the enemy that is quickest to reach.
    fn goal(&mut self, hero: Vec2, outlook: &Outlook) -> Vec2 {
        let effort = |seen: &&Sighting| match seen.role {
            Role::Prize => Some(-1.0),
            Role::Enemy if seen.after(20.0).position.y < hero.y - 60.0 => {
                Some((seen.position.x - hero.x).abs())
            }
            _ => None,
        };
        let efforts = outlook
            .sightings
            .iter()
            .filter_map(|seen| Some((effort(&seen)?, seen)));
        let goal = match efforts.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, prize)) if prize.role == Role::Prize => {
                prize.position.max(vec2(0.0, PERCH - 200.0))
            }
            Some((_, enemy)) => vec2(enemy.after(12.0).position.x, PERCH),
            None => vec2(FIELD.centre().x, PERCH),
        };
        goal + Vec2::X * self.random.spread(self.habits.aim_error)
    }

    /// The cost of holding `keys` for `held` ticks and then letting go.
    fn cost(
        &self,
        game: &Shooter,
        outlook: &Outlook,
        goal: Vec2,
        keys: Command,
        held: usize,
    ) -> f32 {
        let rules: &HeroRules = &game.rules().flying.hero;
        let at = |tick: usize| game.hero.heading_for(rules, keys, tick.min(held) as f32);
        let safe_for = match game.hero.condition {
            Condition::Safe(left) => left.0 as usize,
            _ => 0,
        };
        let mut cost = ((at(held) - goal) * vec2(1.0, 0.4)).length() + held as f32 / 8.0;
        for (tick, dangers) in (1..).zip(&outlook.dangers).skip(safe_for.saturating_sub(1)) {
            let (hero, urgency) = (at(tick), (outlook.dangers.len() as f32 / tick as f32));
            for danger in dangers
                .iter()
                .filter(|it| it.grown(Vec2::splat(self.habits.caution)).contains(hero))
            {
                cost += HIT_COST * urgency * if danger.contains(hero) { 1.0 } else { 0.02 };
            }
        }
        cost
    }

    fn choose_keys(&mut self, game: &Shooter) -> Command {
        let outlook = self.outlook(game);
        let goal = self.goal(game.hero.position, &outlook);
        let turn = self.habits.rethink.0 as usize;
        let mut best = (f32::INFINITY, Command::default());
        for direction in KEY_DIRECTIONS {
            for (focus, held) in [
                (false, turn),
                (false, 2 * turn),
                (false, 4 * turn),
                (true, turn),
            ] {
                let keys = Command {
                    steer: Steer::towards(direction),
                    focus,
                    bomb: false,
                };
                let cost = self.cost(game, &outlook, goal, keys, held);
                if cost < best.0 && !(focus && self.skill == Skill::Novice) {
                    best = (cost, keys);
                }
            }
        }
        // The novice bombs when it sees no way out. It is too slow to undo a hit.
        Command {
            bomb: self.skill == Skill::Novice && best.0 > 20.0 * HIT_COST,
            ..best.1
        }
    }
}

impl Bot<Shooter> for ShooterBot {
    fn command(&mut self, game: &Shooter) -> Command {
        if self.skill == Skill::Novice {
            self.glances.push_back(look(game).collect());
            if self.glances.len() > REACTION.0 as usize + 1 {
                self.glances.pop_front();
            }
        }
        self.keys.bomb = false;
        if game.now.is_on(self.habits.rethink) {
            self.keys = self.choose_keys(game);
        }
        let undo_hit =
            self.skill == Skill::Expert && game.hero.condition == Condition::Struck(Ticks(2));
        Command {
            bomb: self.keys.bomb || undo_hit,
            ..self.keys
        }
    }
}
