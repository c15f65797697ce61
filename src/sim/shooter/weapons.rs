//! Enemies opening fire.

use glam::Vec2;
use serde::Serialize;

use super::{Beam, Director, Enemy, EnemyId, Motion, Pose, Shooter, Squadron};
use crate::content::{Difficulty, EnemyKind, FIELD, ShooterRules, Weapon};
use crate::sim::Event;
use crate::sim::bullets::Bullet;
use crate::sim::pattern::{Launch, MOST_BULLETS, Mount, World};
use crate::ticks::Ticks;

/// A wreck fires for no longer.
const WRECK_LIFE: Ticks = Ticks::seconds(5);

/// What a pattern or a beam comes from.
#[derive(Clone, Copy, Debug, Serialize)]
pub enum Holder {
    Enemy(Grip),
    /// Where and when one was shot down.
    Wreck(Vec2, Ticks),
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Grip {
    enemy: EnemyId,
    at: Vec2,
    twin: bool,
    with: Option<EnemyKind>,
    without: Option<EnemyKind>,
    lit: bool,
}

impl Grip {
    /// The enemy and the muzzle, for as long as it lives.
    pub fn find(self, enemies: &Squadron) -> Option<(&Enemy, Pose)> {
        let enemy = enemies.find(self.enemy)?;
        let pose = enemy.pose.flipped(self.twin);
        Some((
            enemy,
            Pose {
                position: pose.place(self.at),
                ..pose
            },
        ))
    }

    fn allows(self, enemy: &Enemy, enemies: &Squadron, rules: &ShooterRules, hero: Vec2) -> bool {
        let has = |kind| enemies.family(enemy.root).any(|member| member.kind == kind);
        self.with.is_none_or(has)
            && !self.without.is_some_and(has)
            && (!self.lit || enemy.spots(&rules.cast[enemy.kind], hero))
    }
}

impl Holder {
    fn mount(
        self,
        enemies: &Squadron,
        rules: &ShooterRules,
        hero: Vec2,
        now: Ticks,
    ) -> Option<Mount> {
        let too_near = |muzzle: Vec2| muzzle.distance(hero) < rules.campaign.hold_within;
        match self {
            Self::Wreck(_, when) if now - when > WRECK_LIFE => None,
            Self::Wreck(position, _) => Some(Mount {
                position,
                silent: too_near(position),
                ..Mount::default()
            }),
            Self::Enemy(grip) => {
                let (enemy, muzzle) = grip.find(enemies)?;
                let whole = enemies.find(enemy.root)?;
                let small = !matches!(whole.motion, Motion::Sent(_))
                    && rules.cast[whole.kind].size.max_element() <= rules.campaign.small;
                let silent = !grip.allows(enemy, enemies, rules, hero)
                    || (small && too_near(muzzle.position));
                Some(Mount {
                    position: muzzle.position,
                    facing: muzzle.angle(),
                    silent,
                })
            }
        }
    }
}

impl Shooter {
    fn difficulty(&self) -> Difficulty {
        self.campaign()
            .map_or(Difficulty::Normal, |campaign| campaign.sortie.difficulty)
    }

    pub(super) fn fire_weapons(&mut self, events: &mut Vec<Event>) {
        let rules = self.rules.clone();
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let kind = &rules.cast[enemy.kind];
            if enemy.is_on_page(kind) {
                enemy.seen_for.advance();
            }
            enemy.armed_for = match enemy.armed_for {
                _ if enemy.dormant => None,
                Some(time) => Some(time + Ticks::ONE),
                None => FIELD.contains(enemy.pose.position).then_some(Ticks::ZERO),
            };
            if let (id, Some(time)) = (enemy.id, enemy.armed_for) {
                self.start_weapons(&kind.fire, id, time, events);
            }
            self.fire_gun(index, events);
        }

        let hero = self.hero.position;
        let world = World {
            patterns: &rules.cast.patterns,
            target: hero,
            page: FIELD,
        };
        if let Err(runaway) = self.barrage.step(world, |holder| {
            holder.mount(&self.enemies, &rules, hero, self.now)
        }) {
            self.runaways.push(runaway);
            events.push(Event::Stopped(runaway));
        }
        events.extend(
            self.barrage
                .flashes()
                .iter()
                .map(|&at| Event::EnemyFired { at }),
        );
    }

    /// Starts those of an enemy's or a phase's `weapons` that are due at this `time`.
    pub(super) fn start_weapons(
        &mut self,
        weapons: &[Weapon],
        owner: EnemyId,
        time: Ticks,
        events: &mut Vec<Event>,
    ) {
        let difficulty = self.difficulty();
        for weapon in weapons
            .iter()
            .filter(|weapon| weapon.starts(time, difficulty))
        {
            let root = self.enemies.find(owner).map_or(owner, |enemy| enemy.root);
            let fires = |enemy: &&Enemy| {
                weapon.from.map_or(enemy.id == owner, |kind| {
                    enemy.kind == kind && self.enemies.belongs_to(enemy, owner)
                })
            };
            let holders: Vec<_> = self
                .enemies
                .family(root)
                .filter(fires)
                .map(|enemy| enemy.id)
                .collect();
            for enemy in holders {
                for &twin in weapon.sides() {
                    let Weapon {
                        at,
                        with,
                        without,
                        lit,
                        ..
                    } = *weapon;
                    self.start_weapon(
                        weapon,
                        Grip {
                            enemy,
                            at,
                            twin,
                            with,
                            without,
                            lit,
                        },
                        events,
                    );
                }
            }
        }
    }

    fn start_weapon(&mut self, weapon: &Weapon, grip: Grip, events: &mut Vec<Event>) {
        let (hero, difficulty) = (self.hero.position, self.difficulty());
        let Some((enemy, muzzle)) = grip.find(&self.enemies) else {
            return;
        };
        if let Some(beam) = &weapon.beam
            && FIELD.contains(muzzle.position)
            && grip.allows(enemy, &self.enemies, &self.rules, hero)
            && self.beams.len() < Beam::MOST
        {
            self.beams
                .extend(Beam::fan(beam, difficulty, grip, muzzle, hero));
            events.push(Event::BeamWarned {
                at: muzzle.position,
            });
        }
        self.launch(weapon, muzzle.mirrored, Holder::Enemy(grip));
    }

    fn launch(&mut self, weapon: &Weapon, mirrored: bool, holder: Holder) {
        if let Some(pattern) = weapon
            .pattern
            .filter(|&pattern| self.runaways.iter().all(|it| it.pattern != pattern))
        {
            self.barrage.launch(
                &self.rules.cast.patterns,
                Launch {
                    pattern,
                    parameters: &weapon.params,
                    mirrored,
                },
                holder,
            );
        }
    }

    /// An enemy's parting shots.
    pub(super) fn burst(&mut self, enemy: &Enemy) {
        let (rules, difficulty) = (self.rules.clone(), self.difficulty());
        for weapon in rules.cast[enemy.kind]
            .burst
            .iter()
            .filter(|weapon| weapon.on.contains(&difficulty))
        {
            for pose in weapon.sides().iter().map(|&twin| enemy.pose.flipped(twin)) {
                self.launch(
                    weapon,
                    pose.mirrored,
                    Holder::Wreck(pose.place(weapon.at), self.now),
                );
            }
        }
    }

    fn fire_gun(&mut self, index: usize, events: &mut Vec<Event>) {
        let (enemy, hero) = (&mut self.enemies[index], self.hero.position);
        let rules = &self.rules.cast[enemy.kind];
        let Some(gun) = rules
            .gun
            .as_ref()
            .filter(|_| !enemy.dormant && self.barrage.bullets().len() < MOST_BULLETS)
        else {
            return;
        };
        let (position, pressure, hold_within) = match &self.director {
            Director::Classic(classic) => (
                enemy.muzzle(rules),
                classic.pressure(&self.rules.classic, self.now),
                gun.hold_within,
            ),
            Director::Campaign(_) => (
                enemy.muzzle(rules),
                Default::default(),
                gun.hold_within.max(self.rules.campaign.hold_within),
            ),
        };
        if !FIELD.contains(position)
            || !enemy.reload.count_down()
            || position.distance(hero) < hold_within
        {
            return;
        }
        enemy.reload = pressure.reload(gun.every);
        let (aim, kind) = (
            (hero - position).normalize_or(Vec2::Y) * gun.speed,
            self.rules.cast.usual(gun.bullet),
        );
        for angle in pressure.fan() {
            self.barrage.add(Bullet {
                position,
                velocity: Vec2::from_angle(angle).rotate(aim),
                kind,
            });
        }
        events.push(Event::EnemyFired { at: position });
    }
}
