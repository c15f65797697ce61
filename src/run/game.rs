//! A simulation with its view and its bot, behind one trait for all the games.

use std::any::Any;
use std::sync::Arc;

use glam::{Affine2, Vec2};

use super::{Mode, Setup};
use crate::bot::{Bot, CatchBot, ShooterBot, Skill, SnakeBot};
use crate::content::Content;
use crate::sim::catch::Catch;
use crate::sim::shooter::Shooter;
use crate::sim::snake::Snake;
use crate::sim::{Checksum, Command, Event, Simulation, Status};
use crate::view::catch::CatchView;
use crate::view::layout::PAGE;
use crate::view::shooter::ShooterView;
use crate::view::snake::SnakeView;
use crate::view::{Moment, Painter, View};

/// [`Parts`] with its types forgotten.
pub trait Game: Send + Sync {
    fn hand_to(&mut self, bot: Option<Skill>, seed: u64);
    fn bot_command(&mut self) -> Option<Command>;
    fn step(&mut self, command: Command, events: &mut Vec<Event>);
    fn simulation(&self) -> &dyn Any;
    fn status(&self) -> Status;
    fn digest(&self) -> u32;
    fn checksum(&self) -> Checksum;
    fn snapshot(&self) -> Box<dyn Game>;
    /// The page's size, and the field's place on it.
    fn page(&self) -> (Vec2, Affine2);
    fn draw<'g>(&'g self, moment: &Moment, painter: &mut Painter<'_, 'g>);
}

pub fn start(content: &Content, Setup { mode, seed, .. }: Setup, seen: bool) -> Box<dyn Game> {
    let rules = &content.rules;
    let flown = |game: Shooter| {
        Parts::<_, _, ShooterBot>::boxed(
            seen.then(|| ShooterView::new(&game, Arc::clone(&content.atlas), seed)),
            game,
        )
    };
    match mode {
        Mode::Classic | Mode::Daily(_) => flown(Shooter::classic(Arc::clone(&rules.shooter), seed)),
        Mode::Campaign(sortie) => flown(Shooter::sortie(Arc::clone(&rules.shooter), sortie, seed)),
        Mode::Snake(preset) => {
            let game = Snake::new(rules.snake(preset), seed);
            Parts::<_, _, SnakeBot>::boxed(seen.then(|| SnakeView::new(&game, seed)), game)
        }
        Mode::Catch { timed } => {
            let game = Catch::new(rules.catch, timed, seed);
            Parts::<_, _, CatchBot>::boxed(seen.then(|| CatchView::new(&game, seed)), game)
        }
    }
}

#[derive(Clone)]
struct Parts<S, V, B> {
    simulation: S,
    view: Option<V>,
    bot: Option<B>,
}

impl<S, V, B> Parts<S, V, B>
where
    Self: Game + 'static,
{
    fn boxed(view: Option<V>, simulation: S) -> Box<dyn Game> {
        Box::new(Self {
            simulation,
            view,
            bot: None,
        })
    }
}

impl<S, V, B> Game for Parts<S, V, B>
where
    S: Simulation + Send + Sync + 'static,
    V: View<S> + Send + Sync + 'static,
    B: Bot<S> + Send + Sync + 'static,
{
    fn hand_to(&mut self, bot: Option<Skill>, seed: u64) {
        self.bot = bot.map(|skill| B::new(skill, seed));
    }

    fn bot_command(&mut self) -> Option<Command> {
        Some(self.bot.as_mut()?.command(&self.simulation))
    }

    fn step(&mut self, command: Command, events: &mut Vec<Event>) {
        self.simulation.step(command, events);
        self.view
            .iter_mut()
            .for_each(|view| view.observe(&self.simulation, events));
    }

    fn simulation(&self) -> &dyn Any {
        &self.simulation
    }

    fn status(&self) -> Status {
        self.simulation.status()
    }

    fn digest(&self) -> u32 {
        self.simulation.digest()
    }

    fn checksum(&self) -> Checksum {
        self.simulation.checksum()
    }

    fn snapshot(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn page(&self) -> (Vec2, Affine2) {
        self.view
            .as_ref()
            .map_or((PAGE, Affine2::IDENTITY), |view| {
                (view.page(), view.field_to_page())
            })
    }

    fn draw<'g>(&'g self, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        self.view
            .iter()
            .for_each(|view| view.draw(&self.simulation, moment, painter));
    }
}
