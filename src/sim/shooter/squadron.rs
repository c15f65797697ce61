//! All the enemies on the page: how they enter, hold together and leave.

use std::ops::{Deref, DerefMut};

use glam::Vec2;
use serde::Serialize;

use super::enemy::Weather;
use super::{Director, Enemy, EnemyId, Motion, Pickup, Pose, Shooter};
use crate::content::{Cast, EnemyKind};
use crate::sim::Event;
use crate::ticks::Ticks;

/// Nothing more enters while there are this many, counting parts.
const MOST_ENEMIES: usize = 1000;

/// In the order of their ids, so a part always comes after what holds it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Squadron {
    enemies: Vec<Enemy>,
    next_id: u32,
    /// How many of the campaign's wanted ones got away after they were seen.
    pub escaped: u32,
}

impl Deref for Squadron {
    type Target = [Enemy];

    fn deref(&self) -> &[Enemy] {
        &self.enemies
    }
}

impl DerefMut for Squadron {
    fn deref_mut(&mut self) -> &mut [Enemy] {
        &mut self.enemies
    }
}

impl Squadron {
    fn index_of(&self, id: EnemyId) -> Option<usize> {
        self.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }

    pub fn find(&self, id: EnemyId) -> Option<&Enemy> {
        self.get(self.index_of(id)?)
    }

    pub(super) fn find_mut(&mut self, id: EnemyId) -> Option<&mut Enemy> {
        let index = self.index_of(id)?;
        self.get_mut(index)
    }

    /// A whole enemy and all its parts.
    pub fn family(&self, root: EnemyId) -> impl Iterator<Item = &Enemy> {
        self[self.index_of(root).unwrap_or(0)..]
            .iter()
            .filter(move |enemy| enemy.root == root)
    }

    /// Whether an `enemy` is this `holder`, or one of its parts however deep.
    pub(super) fn belongs_to(&self, enemy: &Enemy, holder: EnemyId) -> bool {
        enemy.id == holder
            || matches!(enemy.motion, Motion::Part { holder: next, .. } if self.find(next).is_some_and(|next| self.belongs_to(next, holder)))
    }

    /// What is left in one of a `holder`'s slots.
    pub fn part(&self, holder: &Enemy, slot: usize) -> Option<&Enemy> {
        self.family(holder.root).find(|enemy| {
            enemy.motion
                == Motion::Part {
                    holder: holder.id,
                    slot,
                }
        })
    }

    /// Adds an enemy with all its parts, if there is room.
    pub fn add(
        &mut self,
        cast: &Cast,
        kind: EnemyKind,
        pose: Pose,
        motion: Motion,
    ) -> Option<&mut Enemy> {
        (self.len() < MOST_ENEMIES).then(|| self.add_anyway(cast, kind, pose, motion))
    }

    pub(super) fn add_anyway(
        &mut self,
        cast: &Cast,
        kind: EnemyKind,
        pose: Pose,
        motion: Motion,
    ) -> &mut Enemy {
        let index = self.len();
        let id = self.push(cast, kind, pose, motion).id;
        self.mend(cast, id);
        &mut self.enemies[index]
    }

    fn push(&mut self, cast: &Cast, kind: EnemyKind, pose: Pose, motion: Motion) -> &mut Enemy {
        self.next_id += 1;
        self.enemies.push_mut(Enemy::new(
            EnemyId(self.next_id),
            kind,
            &cast[kind],
            pose,
            motion,
        ))
    }

    /// Gives a whole enemy the parts that it lacks.
    pub(super) fn mend(&mut self, cast: &Cast, root: EnemyId) {
        let mut index = self.index_of(root).unwrap_or(self.len());
        while let Some(holder) = self.get(index).cloned() {
            index += 1;
            for (slot, part) in cast[holder.kind].parts.iter().enumerate() {
                if let Some(kind) = part
                    .enemy
                    .filter(|_| holder.root == root && self.part(&holder, slot).is_none())
                {
                    let pose = holder.pose.of_part(
                        part,
                        holder.age.as_f32(),
                        &holder.track,
                        holder.pose.position,
                    );
                    let added = self.push(
                        cast,
                        kind,
                        pose,
                        Motion::Part {
                            holder: holder.id,
                            slot,
                        },
                    );
                    (added.root, added.dormant, added.age) = (root, holder.dormant, holder.age);
                }
            }
        }
    }

    /// Damage to a part with no health of its own goes on to what holds it. Returns what took it.
    pub(super) fn hurt(
        &mut self,
        cast: &Cast,
        mut index: usize,
        mut damage: u32,
        now: Ticks,
    ) -> &mut Enemy {
        loop {
            let enemy = &mut self.enemies[index];
            damage = damage.saturating_mul(cast[enemy.kind].damage_taken);
            enemy.last_hurt = (damage > 0).then_some(now).or(enemy.last_hurt);
            enemy.health = enemy.health.map(|health| health.saturating_sub(damage));
            match (enemy.health, enemy.motion) {
                (None, Motion::Part { holder, .. }) if let Some(next) = self.index_of(holder) => {
                    index = next
                }
                _ => return &mut self.enemies[index],
            }
        }
    }

    /// Removes those that `goes` picks, with their parts. Each is then given to `went`, with
    /// whether it was picked itself.
    pub(super) fn remove(
        &mut self,
        goes: impl Fn(&Enemy) -> bool,
        mut went: impl FnMut(Enemy, bool),
    ) {
        let mut gone = Vec::new();
        let is_going = |enemy: &mut Enemy| {
            let orphaned =
                matches!(enemy.motion, Motion::Part { holder, .. } if gone.contains(&holder));
            (orphaned || goes(enemy))
                .then(|| gone.push(enemy.id))
                .is_some()
        };
        for enemy in self.enemies.extract_if(.., is_going) {
            let picked = goes(&enemy);
            went(enemy, picked);
        }
    }
}

impl Shooter {
    pub(super) fn move_enemies(&mut self) {
        let cast = &self.rules.cast;
        let pace = match &self.director {
            Director::Classic(classic) => classic.pressure(&self.rules.classic, self.now).pace,
            Director::Campaign(_) => 1.0,
        };
        let weather = Weather {
            pace,
            scroll: self.scroll,
            hero: self.hero.position,
        };
        for index in 0..self.enemies.len() {
            self.enemies[index].age.advance();
            let Motion::Part { holder, slot } = self.enemies[index].motion else {
                self.enemies[index].fly(cast, weather);
                continue;
            };
            let Some(holder) = self.enemies.find(holder) else {
                continue;
            };
            let pose = holder.pose.of_part(
                &cast[holder.kind].parts[slot],
                holder.age.as_f32(),
                &holder.track,
                weather.hero,
            );
            let part = &mut self.enemies[index];
            (part.velocity, part.pose) = (pose.position - part.pose.position, pose);
            part.track.follow(pose.position);
        }
    }

    /// Pays for those that were shot down, and forgets those that have left.
    pub(super) fn clear_enemies(&mut self, events: &mut Vec<Event>) {
        let (mut fallen, cast) = (Vec::new(), &self.rules.cast);
        self.enemies.remove(Enemy::is_down, |enemy, shot_down| {
            if shot_down {
                fallen.push(enemy);
            } else {
                events.push(Event::Wrecked {
                    blast: cast[enemy.kind].blast,
                    at: enemy.pose.position,
                });
            }
        });
        let mut escaped = 0;
        self.enemies.remove(
            |enemy| enemy.has_left(cast),
            |enemy, _| {
                escaped += u32::from(enemy.seen_for > Ticks::ZERO && enemy.is_wanted(&self.rules))
            },
        );
        self.enemies.escaped += self.campaign().map_or(0, |_| escaped);
        fallen
            .iter()
            .for_each(|enemy| self.shoot_down(enemy, events));
    }

    fn shoot_down(&mut self, enemy: &Enemy, events: &mut Vec<Event>) {
        self.burst(enemy);
        let cast = &self.rules.cast;
        let (rules, at) = (&cast[enemy.kind], enemy.shape(&cast[enemy.kind]).centre());
        let points = self
            .score
            .add_kill(&self.rules.flying.combo, rules.score, self.now);
        events.push(Event::EnemyDown {
            kind: enemy.kind,
            blast: rules.blast,
            at,
            points,
        });
        self.pickups.extend(enemy.drop.map(|supply| Pickup {
            supply,
            position: at,
        }));

        let Some(split) = &rules.splits else { return };
        for index in 0..split.count {
            let angle = split.spread.fanned(index, split.count);
            let cruise = angle.turn().rotate(Vec2::Y * cast[split.enemy].speed);
            self.enemies.add(
                cast,
                split.enemy,
                Pose::upright(at, false),
                Motion::Cruise(cruise),
            );
        }
    }
}
