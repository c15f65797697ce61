//! Chooses keys by a beam search through an outlook.

use glam::{Vec2, vec2};

use super::KEY_DIRECTIONS;
use super::outlook::{Outlook, Threat};
use crate::content::FIELD;
use crate::sim::shooter::{Condition, Shooter};
use crate::sim::{Command, Steer};
use crate::ticks::Ticks;

/// A hit at the far end of the outlook costs as much as being this far from the goal for a turn.
pub const HIT_COST: f32 = 20_000.0;
const BRUSH_COST: f32 = 120.0;

/// Plans that end within a cell this wide count as the same.
const CELL: f32 = 7.0;

/// What is held down: 0 is nothing, 1 to 8 are the directions, and 9 to 16 the same with the slow key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u8);

impl Keys {
    const FAST: u8 = KEY_DIRECTIONS.len() as u8;
    const ALL: u8 = 2 * Self::FAST - 1;

    pub fn command(self) -> Command {
        let focus = self.0 >= Self::FAST;
        let direction = KEY_DIRECTIONS[usize::from(if focus {
            self.0 + 1 - Self::FAST
        } else {
            self.0
        })];
        Command {
            focus,
            ..Steer::towards(direction).into()
        }
    }

    /// From `a` to `q`.
    pub fn letter(self) -> char {
        (b'a' + self.0).into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        (0..Self::ALL)
            .map(Self)
            .find(|keys| keys.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Planner {
    /// How long keys are held.
    pub turn: Ticks,
    /// How many turns it plans, and how many plans it keeps after each.
    pub depth: u32,
    pub width: usize,
    /// The room that it tries to keep around threats.
    pub caution: f32,
    pub uses_slow_key: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub first: Keys,
    pub cost: f32,
    end: Vec2,
}

impl Planner {
    pub fn span(self) -> Ticks {
        Ticks(self.turn.0 * self.depth)
    }

    /// The best plan for each first move that is worth trying, best first.
    pub fn plans(self, game: &Shooter, outlook: &Outlook, goal: Vec2) -> Vec<Plan> {
        let rules = &game.rules().flying.hero;
        let room = FIELD.grown(-rules.edge_margin);
        let all_keys = (0..if self.uses_slow_key {
            Keys::ALL
        } else {
            Keys::FAST
        })
            .map(Keys);
        let moves: Vec<_> = all_keys
            .map(|keys| (keys, rules.velocity(keys.command())))
            .collect();
        let safe_for = if let Condition::Safe(left) = game.hero.condition {
            left.0 as usize
        } else {
            0
        };

        let mut plans = vec![Plan {
            first: Keys::default(),
            cost: 0.0,
            end: game.hero.position,
        }];
        let (mut next, mut near, mut fallbacks) = (Vec::new(), Vec::new(), Vec::new());
        for (turn, ticks) in outlook.0.chunks(self.turn.0 as usize).enumerate() {
            for plan in &plans {
                near.clear();
                for (threats, tick) in ticks
                    .iter()
                    .zip(1..)
                    .filter(|(_, tick)| turn * ticks.len() + tick + 1 >= safe_for)
                {
                    let reach = rules.speed * tick as f32 + self.caution + 8.0;
                    near.extend(
                        threats
                            .iter()
                            .filter(|it| it.hazard.clearance(plan.end) < reach)
                            .map(|threat| (tick as f32, threat)),
                    );
                }
                next.extend(moves.iter().map(|&(keys, velocity)| {
                    let at = |tick: f32| room.clamp(plan.end + velocity * tick);
                    let danger: f32 = near
                        .iter()
                        .map(|&(tick, threat)| self.danger(threat, at(tick), velocity))
                        .sum();
                    let end = at(self.turn.as_f32());
                    let astray = ((end - goal) * vec2(1.0, 0.4)).length() + velocity.length() * 0.2;
                    let cost = plan.cost + astray + danger * self.depth as f32 / (turn + 1) as f32;
                    Plan {
                        first: if turn == 0 { keys } else { plan.first },
                        cost,
                        end,
                    }
                }));
            }
            next.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            plans.clear();
            let cell = |plan: &Plan| (plan.end / CELL).as_ivec2();
            for plan in next.drain(..) {
                if plans.len() < self.width && plans.iter().all(|kept| cell(kept) != cell(&plan)) {
                    plans.push(plan);
                }
            }
            fallbacks.splice(..0, plans.iter().copied());
        }

        // A move that dropped out early is no better than any that went the distance.
        let mut ranked: Vec<Plan> = Vec::new();
        for plan in fallbacks {
            if ranked.iter().all(|better| better.first != plan.first) {
                let cost = ranked
                    .last()
                    .map_or(plan.cost, |better| plan.cost.max(better.cost + 1.0));
                ranked.push(Plan { cost, ..plan });
            }
        }
        ranked
    }

    #[inline]
    fn danger(self, threat: &Threat, hero: Vec2, velocity: Vec2) -> f32 {
        let closeness = 1.0 - threat.hazard.clearance(hero) / self.caution;
        if closeness <= 0.0 {
            0.0
        } else if threat.hazard.meets(hero - velocity + threat.velocity, hero) {
            HIT_COST
        } else {
            BRUSH_COST * closeness * closeness
        }
    }
}
