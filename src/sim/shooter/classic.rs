//! Classic's director: what enters the page, and how hard it presses.

use glam::vec2;
use serde::Serialize;

use super::{Director, Motion, Pickup, Pose, Shooter, Squadron};
use crate::content::{ClassicRules, EnemyKind, FIELD, ShooterRules, Supply};
use crate::sim::Event;
use crate::sim::random::Random;
use crate::ticks::Ticks;

const SUPPLIES: [Supply; 3] = [Supply::DoubleShot, Supply::Bomb, Supply::Repair];
const WIDEST_FAN: u32 = 60;

#[derive(Clone, Debug, Serialize)]
pub struct Classic {
    /// For what comes on a timer. Play never draws from it, so one seed gives everyone the same waves.
    timed: Random,
    /// For what depends on how the run goes.
    pub(super) extra: Random,
    next_top_up: Ticks,
    pub rush_began: Option<Ticks>,
}

/// How hard the page is at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pressure {
    /// What enemy speeds are multiplied by.
    pub pace: f32,
    pub minimum: u32,
    pub special_limit: u32,
    reload_cut: Ticks,
    shortest_reload: Ticks,
    /// Bullets on each side of the aimed one.
    fan_wings: i32,
    fan_gap: f32,
}

impl Pressure {
    pub fn reload(&self, usual: Ticks) -> Ticks {
        (usual - self.reload_cut).max(self.shortest_reload.min(usual))
    }

    /// Each bullet's angle from the aim.
    pub fn fan(&self) -> impl Iterator<Item = f32> {
        (-self.fan_wings..=self.fan_wings).map(|place| place as f32 * self.fan_gap)
    }
}

impl Classic {
    pub(super) fn new(seed: u64) -> Self {
        let mut timed = Random::new(seed);
        Self {
            extra: timed.fork(),
            timed,
            next_top_up: Ticks::ZERO,
            rush_began: None,
        }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        Self {
            timed: self.timed,
            extra: self.extra,
            ..
        } = Self::new(seed);
    }

    pub fn pressure(&self, rules: &ClassicRules, now: Ticks) -> Pressure {
        let rushed = now - self.rush_began.unwrap_or(now);
        let rise = &rules.escalation;
        Pressure {
            pace: 1.0 + (rules.rush.pace - 1.0) * rushed.share_of(rules.rush.ramp),
            minimum: rules.top_up.minimum + rushed.periods(rise.minimum_every),
            special_limit: rules.top_up.special_limit + rushed.periods(rise.limit_every),
            reload_cut: Ticks(
                rise.reload_cut
                    .0
                    .saturating_mul(rushed.periods(rise.reload_every)),
            ),
            shortest_reload: rise.shortest_reload,
            fan_wings: rushed.periods(rise.fan_every).min(WIDEST_FAN).cast_signed(),
            fan_gap: rise.fan_gap,
        }
    }
}

impl Shooter {
    pub(super) fn direct_classic(&mut self, events: &mut Vec<Event>) {
        let Director::Classic(director) = &mut self.director else {
            return;
        };
        let (rules, enemies, now) = (&*self.rules, &mut self.enemies, self.now);
        let classic = &rules.classic;
        if director.rush_began.is_none() && self.score.points >= classic.rush.score {
            director.rush_began = Some(now);
            events.push(Event::Rush);
        }
        for timer in classic.timers.iter().filter(|timer| now.is_on(timer.every)) {
            enter(
                enemies,
                rules,
                timer.enemy,
                classic.lead_in,
                &mut director.timed,
            );
        }
        if now.is_on(classic.supply_every) {
            let size = rules.flying.supply.size;
            let position = vec2(
                director.timed.between(size.x, FIELD.max.x - size.x),
                -size.y,
            );
            self.pickups.push(Pickup {
                supply: SUPPLIES[director.timed.below(SUPPLIES.len())],
                position,
            });
        }

        let (top_up, pressure) = (&classic.top_up, director.pressure(classic, now));
        if enemies.len() < pressure.minimum as usize && now >= director.next_top_up {
            director.next_top_up = now + top_up.every;
            let specials = enemies
                .iter()
                .filter(|enemy| enemy.kind == top_up.special)
                .count();
            let special = specials < pressure.special_limit as usize && director.extra.coin();
            enter(
                enemies,
                rules,
                if special {
                    top_up.special
                } else {
                    top_up.common
                },
                0.0,
                &mut director.extra,
            );
        }
    }
}

/// Adds an enemy just out of sight, or up to `lead_in` further.
fn enter(
    enemies: &mut Squadron,
    rules: &ShooterRules,
    kind: EnemyKind,
    lead_in: f32,
    random: &mut Random,
) {
    let enemy = &rules.cast[kind];
    let half = enemy.size / 2.0;
    let x = random.between(half.x, FIELD.max.x - half.x);
    let y = -random.between(half.y, lead_in.max(half.y));
    let cruise = vec2(enemy.sideways * random.sign(), enemy.speed)
        * (1.0 + random.spread(rules.classic.speed_spread));
    enemies.add(
        &rules.cast,
        kind,
        Pose::upright(vec2(x, y), false),
        Motion::Cruise(cruise),
    );
}
