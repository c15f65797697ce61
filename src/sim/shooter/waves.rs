//! Classic's director: what enters the page, and how hard it presses.

use glam::vec2;
use serde::Serialize;

use super::{Enemy, Parachute, Shooter, Supply};
use crate::content::{ClassicRules, EnemyKind, FIELD, ShooterRules};
use crate::sim::Event;
use crate::sim::random::Random;
use crate::ticks::Ticks;

#[derive(Clone, Debug, Serialize)]
pub struct Waves {
    /// For what comes on a timer. Play never draws from it, so one seed gives everyone the same waves.
    timed: Random,
    /// For what depends on how the run goes.
    extra: Random,
    next_top_up: Ticks,
    pub rush_began: Option<Ticks>,
}

/// How hard the page is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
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

impl Waves {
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
            reload_cut: Ticks(rise.reload_cut.0 * rushed.periods(rise.reload_every)),
            shortest_reload: rise.shortest_reload,
            fan_wings: rushed.periods(rise.fan_every).cast_signed(),
            fan_gap: rise.fan_gap,
        }
    }
}

impl Shooter {
    pub(super) fn send_waves(&mut self, events: &mut Vec<Event>) {
        let (rules, waves, now) = (&*self.rules, &mut self.waves, self.now);
        let classic = &rules.classic;
        if waves.rush_began.is_none() && self.score.points >= classic.rush.score {
            waves.rush_began = Some(now);
            events.push(Event::Rush);
        }
        for timer in classic.timers.iter().filter(|timer| now.is_on(timer.every)) {
            self.enemies
                .push(enter(rules, timer.enemy, classic.lead_in, &mut waves.timed));
        }
        if now.is_on(classic.supply.every) {
            let size = classic.supply.size;
            let position = vec2(waves.timed.between(size.x, FIELD.max.x - size.x), -size.y);
            let supply = Supply::ALL[waves.timed.below(Supply::ALL.len())];
            self.parachutes.push(Parachute { supply, position });
        }

        let (top_up, pressure) = (&classic.top_up, waves.pressure(classic, now));
        if self.enemies.len() < pressure.minimum as usize && now >= waves.next_top_up {
            waves.next_top_up = now + top_up.every;
            let specials = self
                .enemies
                .iter()
                .filter(|enemy| enemy.kind == top_up.special)
                .count();
            let special = specials < pressure.special_limit as usize && waves.extra.coin();
            let kind = if special {
                top_up.special
            } else {
                top_up.common
            };
            self.enemies.push(enter(rules, kind, 0.0, &mut waves.extra));
        }
    }
}

/// A new enemy just out of sight, or up to `lead_in` further.
fn enter(rules: &ShooterRules, kind: EnemyKind, lead_in: f32, random: &mut Random) -> Enemy {
    let enemy = &rules.cast[kind];
    let half = enemy.size / 2.0;
    let x = random.between(half.x, FIELD.max.x - half.x);
    let y = -random.between(half.y, lead_in.max(half.y));
    let cruise = vec2(enemy.sideways * random.sign(), enemy.speed);
    Enemy::new(
        kind,
        enemy,
        vec2(x, y),
        cruise * (1.0 + random.spread(rules.classic.speed_spread)),
    )
}
