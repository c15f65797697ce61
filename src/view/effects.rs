//! Short-lived decoration: particles, pop-up words and the shaking desk.

use glam::{Vec2, vec2};

use super::{Painter, Text, ease};
use crate::content::FIELD;
use crate::scene::{Colour, Sprite};
use crate::sim::random::Random;

/// Past this, new particles are dropped, so that a huge moment cannot slow the frame.
const MOST_PARTICLES: usize = 3000;

const MOST_POP_UPS: usize = 24;

const POP_UP_LIFE: f32 = 44.0;
const POP_UP_ROOM: Vec2 = vec2(62.0, 20.0);

/// What a particle is drawn among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Ground,
    UnderPlanes,
    OverPlanes,
}

/// Times are ticks.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub drawing: &'static str,
    /// One frame, which fades. With none, it plays through all of them.
    pub variant: Option<usize>,
    pub depth: Depth,
    pub position: Vec2,
    pub velocity: Vec2,
    /// The share of its speed that it keeps each tick.
    pub glide: f32,
    pub angle: f32,
    pub spin: f32,
    /// At birth and at death.
    pub scale: [f32; 2],
    pub tint: Colour,
    /// It waits unseen while this is negative.
    pub age: f32,
    pub life: f32,
}

impl Particle {
    pub fn new(drawing: &'static str, position: Vec2, life: f32) -> Self {
        Self {
            drawing,
            variant: None,
            depth: Depth::OverPlanes,
            position,
            velocity: Vec2::ZERO,
            glide: 1.0,
            angle: 0.0,
            spin: 0.0,
            scale: [1.0; 2],
            tint: Colour::PLAIN,
            age: 0.0,
            life,
        }
    }

    /// A ring that spreads to this `width` and fades.
    pub fn ring(position: Vec2, width: f32, tint: Colour) -> Self {
        Self {
            variant: Some(0),
            scale: [width / 400.0, width / 100.0],
            tint,
            ..Self::new("fx/ring", position, 16.0)
        }
    }
}

#[derive(Clone, Debug)]
pub enum Words {
    Points(u64),
    /// The id of a message.
    Message(&'static str),
}

#[derive(Clone, Debug)]
struct PopUp {
    words: Words,
    text: Text,
    position: Vec2,
    tilt: f32,
    age: f32,
}

impl PopUp {
    /// It rises quickly at first, and then slows.
    fn place(&self, blend: f32) -> Vec2 {
        let left = 1.0 - (self.age + blend) / POP_UP_LIFE;
        self.position - vec2(0.0, 26.0 * (1.0 - left * left))
    }
}

#[derive(Clone, Debug)]
pub struct Effects {
    /// Never the simulation's generator.
    pub random: Random,
    /// Ticks seen, which keep counting after the game is over.
    pub clock: u32,
    particles: Vec<Particle>,
    pop_ups: Vec<PopUp>,
    /// How far the desk is swinging.
    swing: f32,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed).fork().fork(),
            clock: 0,
            particles: Vec::new(),
            pop_ups: Vec::new(),
            swing: 0.0,
        }
    }

    /// The time that a frame shows: between the last two ticks.
    pub fn time(&self, blend: f32) -> f32 {
        self.clock as f32 - 1.0 + blend
    }

    pub fn step(&mut self) {
        self.clock += 1;
        self.swing = (self.swing * 0.86 - 0.03).max(0.0);
        self.particles.retain_mut(|particle| {
            particle.age += 1.0;
            particle.position += particle.velocity;
            particle.velocity *= particle.glide;
            particle.age < particle.life
        });
        self.pop_ups.retain_mut(|pop_up| {
            pop_up.age += 1.0;
            pop_up.age < POP_UP_LIFE
        });
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.pop_ups.clear();
    }

    /// Carries what lies on the ground down the page.
    pub fn scroll_ground(&mut self, distance: f32) {
        for particle in self
            .particles
            .iter_mut()
            .filter(|particle| particle.depth == Depth::Ground)
        {
            particle.position.y += distance - particle.velocity.y;
            particle.velocity.y = distance;
        }
        self.particles.retain(|particle| {
            particle.depth != Depth::Ground || particle.position.y < FIELD.max.y + 200.0
        });
    }

    pub fn add(&mut self, particle: Particle) {
        if self.particles.len() < MOST_PARTICLES {
            self.particles.push(particle);
        }
    }

    /// Adds it as a random variant, at a random angle.
    pub fn toss(&mut self, particle: Particle) {
        let (variant, angle) = (
            Some(self.random.below(60)),
            self.random.spread(std::f32::consts::PI),
        );
        self.add(Particle {
            variant,
            angle,
            ..particle
        });
    }

    /// Throws `count` spinning copies in all directions, at up to `speed`.
    pub fn scatter(&mut self, particle: Particle, count: usize, speed: f32) {
        for _ in 0..count {
            let velocity = particle.velocity
                + self.random.direction() * speed * self.random.between(0.35, 1.0);
            let (spin, life) = (
                self.random.spread(0.25),
                particle.life * self.random.between(0.7, 1.0),
            );
            self.toss(Particle {
                velocity,
                spin,
                life,
                glide: 0.93,
                ..particle
            });
        }
    }

    pub fn pop_up(&mut self, words: Words, mut position: Vec2, text: Text) {
        if self.pop_ups.len() >= MOST_POP_UPS {
            return;
        }
        // Two numbers side by side would read as one.
        let crowds =
            |other: &PopUp, at: Vec2| (other.place(0.0) - at).abs().cmplt(POP_UP_ROOM).all();
        while self.pop_ups.iter().any(|other| crowds(other, position)) {
            position.y += POP_UP_ROOM.y / 2.0;
        }
        let tilt = self.random.spread(0.14);
        self.pop_ups.push(PopUp {
            words,
            text: text.bold().centred(),
            position,
            tilt,
            age: 0.0,
        });
    }

    /// Sets the desk swinging by at least this many units.
    pub fn shake(&mut self, distance: f32) {
        self.swing = self.swing.max(distance);
    }

    pub fn shake_offset(&self, painter: &Painter, blend: f32) -> Vec2 {
        let time = self.time(blend);
        vec2((time * 1.7).sin(), (time * 2.3).cos()) * self.swing * painter.settings.shake.share()
    }

    pub fn draw(&self, painter: &mut Painter, depth: Depth, blend: f32) {
        for particle in self
            .particles
            .iter()
            .filter(|it| it.depth == depth && it.age >= 0.0)
        {
            let (sheet, age) = (painter.atlas.sheet(particle.drawing), particle.age + blend);
            let spent = age / particle.life;
            let (frame, opacity) = match particle.variant {
                Some(variant) => (sheet.frame(variant), 1.0 - ease(0.5, 1.0, spent)),
                None => (sheet.frame_at(spent), 1.0 - ease(0.85, 1.0, spent)),
            };
            let [born, dying] = particle.scale;
            let sprite = Sprite::from(frame)
                .scaled(dying + (born - dying) * (1.0 - spent) * (1.0 - spent))
                .turned(particle.angle + particle.spin * age)
                .at(particle.position - particle.velocity * (1.0 - blend));
            painter.draw(sprite.tinted(particle.tint.faded(opacity)));
        }
    }

    pub fn draw_pop_ups(&self, painter: &mut Painter, blend: f32) {
        for pop_up @ PopUp {
            words,
            text,
            tilt,
            age,
            ..
        } in &self.pop_ups
        {
            let words = match words {
                Words::Points(points) => format!("+{points}"),
                Words::Message(id) => painter.strings.get(id),
            };
            let age = age + blend;
            let at = pop_up.place(blend);
            painter.faded(
                1.0 - ease(POP_UP_LIFE - 12.0, POP_UP_LIFE, age),
                |painter| {
                    painter.placed(at, super::pop(age), *tilt, |painter| {
                        _ = painter.write(Vec2::ZERO, &words, *text)
                    });
                },
            );
        }
    }
}
