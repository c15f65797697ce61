//! The particles, words and shakes that answer what happens.

use glam::{Vec2, vec2};

use super::ShooterView;
use super::aircraft::wounds;
use super::eraser::eraser_place;
use super::pieces::{damage_stage, stage_of};
use crate::content::{Blast, FIELD, Supply};
use crate::scene::Colour;
use crate::sim::Event;
use crate::sim::shooter::{Pose, Shooter};
use crate::view::Text;
use crate::view::effects::{Depth, Particle, Words};

/// Its drawing, how long that plays, the size of its stain, and how far it shakes the desk.
fn explosion(blast: Blast) -> (&'static str, f32, f32, f32) {
    match blast {
        Blast::Small => ("fx/explosion-small", 24.0, 0.8, 0.0),
        Blast::Medium => ("fx/explosion-medium", 30.0, 1.1, 2.0),
        Blast::Large => ("fx/explosion-large", 42.0, 1.7, 6.0),
    }
}

impl ShooterView {
    pub(super) fn react(&mut self, game: &Shooter, event: Event) {
        let now = self.now();
        let spark = |at| Particle::new("fx/spark", at, 9.0);
        // Words stay readable at the page's edges.
        let inset = |at| FIELD.grown(vec2(-50.0, -50.0)).clamp(at);
        match event {
            Event::Hit { at } => {
                let angle = self.effects.random.spread(3.0);
                self.effects.add(Particle { angle, ..spark(at) });
            }
            Event::EnemyFired { at } => self.effects.add(spark(at)),
            Event::Grazed { at } => self.effects.add(Particle::ring(at, 26.0, Colour::BLUE)),
            Event::EnemyDown {
                kind,
                blast,
                at,
                points,
            } => {
                self.tally[usize::from(kind.0)] += 1;
                self.explode(game, blast, at, [Colour::GRAPHITE, Colour::BRICK]);
                let words_at = inset(at + vec2(0.0, 34.0));
                // The campaign's small fry fall in dozens, and their numbers would hide bullets.
                if blast != Blast::Small || game.campaign().is_none() {
                    self.effects.pop_up(
                        Words::Points(points),
                        words_at,
                        Text::new(13.0, Colour::WHITE).outlined(Colour::NAVY),
                    );
                }
                if blast == Blast::Large {
                    let word = ["blam", "boom", "kapow"][self.effects.random.below(3)];
                    self.effects.pop_up(
                        Words::Message(word),
                        inset(at),
                        Text::new(24.0, Colour::WHITE).outlined(Colour::INK),
                    );
                    self.cheered_at = now;
                }
            }
            Event::Struck { at } => {
                self.effects.add(Particle {
                    scale: [2.6; 2],
                    ..spark(at)
                });
                self.effects.add(Particle::ring(at, 150.0, Colour::BRICK));
                self.effects.shake(3.0);
            }
            Event::Hurt { at, health } => {
                self.hurt_at = now;
                self.explode(
                    game,
                    if health == 0 {
                        Blast::Large
                    } else {
                        Blast::Small
                    },
                    at,
                    [Colour::BLUE, Colour::GOLD],
                );
                self.effects.shake(if health == 0 { 12.0 } else { 7.0 });
            }
            Event::Bombed => self.effects.shake(5.0),
            Event::Erased { at } => {
                self.effects
                    .scatter(Particle::new("fx/crumb", at, 26.0), 2, 2.0)
            }
            Event::Wrecked { blast, at } => {
                let scale = if blast == Blast::Small {
                    [0.9; 2]
                } else {
                    [1.1; 2]
                };
                self.effects.add(Particle {
                    scale,
                    ..Particle::new(explosion(blast).0, at, explosion(blast).1)
                });
                self.effects.shake(explosion(blast).3);
            }
            Event::PhaseEnded {
                at,
                beaten,
                clean,
                bonus,
                ..
            } => {
                self.effects.add(Particle {
                    life: 30.0,
                    ..Particle::ring(at, 900.0, Colour::GOLD)
                });
                self.effects.shake(6.0);
                let text = Text::new(22.0, Colour::GOLD)
                    .outlined(Colour::NAVY)
                    .within(400.0);
                let at = FIELD.at(vec2(0.5, 0.47));
                if clean {
                    self.cheered_at = now;
                    self.effects.pop_up(Words::Message("clean-clear"), at, text);
                    if bonus > 0 {
                        self.effects
                            .pop_up(Words::Points(bonus), at + Vec2::Y * 36.0, text);
                    }
                } else if !beaten {
                    self.effects.pop_up(Words::Message("time-up"), at, text);
                }
            }
            Event::BossDown { at } => {
                for _ in 0..9 {
                    let at = at
                        + self.effects.random.direction()
                            * vec2(130.0, 70.0)
                            * self.effects.random.unit();
                    self.explode(game, Blast::Large, at, [Colour::OCHRE, Colour::BRICK]);
                }
                self.effects.add(Particle {
                    life: 40.0,
                    ..Particle::ring(at, 1300.0, Colour::WHITE)
                });
                self.effects.shake(16.0);
            }
            Event::Continued => self.hurt_at = f32::NEG_INFINITY,
            Event::Collected { supply, at } => {
                self.cheered_at = now;
                let word = match supply {
                    Supply::DoubleShot => "got-double-shot",
                    Supply::Bomb => "got-bomb",
                    Supply::Repair => "got-repair",
                    Supply::Power => "got-power",
                };
                self.effects.add(Particle::ring(at, 130.0, Colour::TEAL));
                self.effects.scatter(
                    Particle {
                        scale: [0.55, 0.3],
                        ..Particle::new("ui/star", at, 30.0)
                    },
                    7,
                    5.0,
                );
                let text = Text::new(15.0, Colour::GOLD)
                    .outlined(Colour::NAVY)
                    .within(130.0);
                self.effects.pop_up(Words::Message(word), inset(at), text);
            }
            _ => {}
        }
    }

    fn explode(&mut self, game: &Shooter, blast: Blast, at: Vec2, paint: [Colour; 2]) {
        let (drawing, life, size, shake) = explosion(blast);
        let scroll = Vec2::Y * game.scroll;
        let stain = Particle {
            depth: Depth::Ground,
            velocity: scroll,
            ..Particle::new("fx/stain", at, 900.0)
        };
        self.effects.toss(Particle {
            scale: [size; 2],
            age: -6.0,
            tint: Colour::PLAIN.faded(0.6),
            ..stain
        });
        for tint in [paint[0], paint[1], Colour::WHITE] {
            let scrap = Particle {
                tint,
                velocity: scroll,
                ..Particle::new("fx/scrap", at, 46.0)
            };
            self.effects
                .scatter(scrap, (3.0 * size) as usize, 4.5 + 2.0 * size);
        }
        // Under the planes that are left, which it must not hide.
        self.effects.add(Particle {
            depth: Depth::UnderPlanes,
            velocity: scroll,
            scale: [1.15; 2],
            age: life / 12.0,
            ..Particle::new(drawing, at, life)
        });
        self.effects.shake(shake);
    }

    /// What is given off all the time: smoke, slipstream and the eraser's crumbs.
    pub(super) fn trail(&mut self, game: &Shooter) {
        let (hero, rules, clock) = (&game.hero, game.rules(), self.effects.clock);
        if hero.health == 0 {
            return;
        }
        if clock.is_multiple_of(2) {
            let enemies = game.enemies.iter().filter_map(|enemy| {
                Some((
                    rules.cast[enemy.kind].sprite.as_ref()?,
                    enemy.pose,
                    stage_of(game, enemy),
                    enemy.velocity.y - 2.6,
                ))
            });
            let own = (
                &game.plane().sprite,
                Pose::upright(hero.position, false),
                damage_stage(hero.health, rules.flying.hero.health),
                3.2,
            );
            for (drawing, pose, stage, drift) in
                enemies.chain([own]).filter(|(_, _, stage, _)| *stage > 0)
            {
                for wound in wounds(self.atlas.sheet(drawing), stage) {
                    let tint = if stage == 2 {
                        Colour::hex(0xc4bfba)
                    } else {
                        Colour::PLAIN
                    }
                    .faded(0.6);
                    let velocity = vec2(self.effects.random.spread(0.4), drift);
                    let puff = Particle::new("fx/smoke", pose.place(wound), 22.0);
                    self.effects.toss(Particle {
                        depth: Depth::UnderPlanes,
                        tint,
                        velocity,
                        scale: [0.5, 1.35],
                        ..puff
                    });
                }
            }
        }
        if clock.is_multiple_of(3) {
            let at = hero.position
                + vec2(
                    self.effects.random.sign() * self.effects.random.between(18.0, 34.0),
                    30.0,
                );
            self.effects.add(Particle {
                variant: Some(0),
                depth: Depth::UnderPlanes,
                velocity: vec2(0.0, 5.0),
                scale: [0.6, 0.9],
                tint: Colour::BLUE.faded(0.55),
                ..Particle::new("fx/speed-line", at, 12.0)
            });
        }
        if let Some(eraser) = game.eraser {
            let at = eraser_place(eraser.age.as_f32(), rules.flying.bomb.sweep.as_f32());
            let smudge = Particle {
                variant: Some(0),
                depth: Depth::Ground,
                scale: [1.7; 2],
                ..Particle::new("fx/smudge", at, 80.0)
            };
            self.effects.add(Particle {
                velocity: Vec2::Y * game.scroll,
                ..smudge
            });
            self.effects.scatter(
                Particle {
                    velocity: vec2(0.0, 3.0),
                    scale: [1.3; 2],
                    ..Particle::new("fx/crumb", at, 50.0)
                },
                4,
                7.0,
            );
        }
    }
}
