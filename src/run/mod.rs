//! One run of one game: its commands, simulation and effects. The window, the title's demo and the
//! command line all step this.

mod mode;
mod stress;
mod timestep;

use std::sync::Arc;

use glam::{Affine2, Vec2};
use serde::Serialize;

pub use mode::{Mode, today};
pub use stress::{StressRun, StressSummary, Timings};
pub use timestep::{TICK, Timestep};

use crate::bot::{Bot, CatchBot, ShooterBot, Skill, SnakeBot};
use crate::content::Content;
use crate::sim::catch::Catch;
use crate::sim::shooter::Shooter;
use crate::sim::snake::Snake;
use crate::sim::{Checksum, Command, Event, Outcome, Simulation, Status};
use crate::view::catch::CatchView;
use crate::view::shooter::ShooterView;
use crate::view::snake::SnakeView;
use crate::view::{Moment, Painter, View, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    /// A bot plays in place of a person.
    pub bot: Option<Skill>,
}

/// What `--json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub mode: &'static str,
    pub seed: u64,
    #[serde(flatten)]
    pub status: Status,
    pub checksum: Checksum,
}

pub struct Run {
    pub setup: Setup,
    game: Box<dyn Game>,
    events: Vec<Event>,
}

impl Run {
    pub fn new(content: &Arc<Content>, setup: Setup) -> Self {
        let Setup { mode, seed, bot } = setup;
        let game: Box<dyn Game> = match mode {
            Mode::Classic | Mode::Daily(_) => Box::new(Parts {
                view: ShooterView::new(Arc::clone(content), seed),
                bot: bot.map(|skill| ShooterBot::new(skill, seed)),
                simulation: Shooter::new(Arc::clone(&content.shooter), seed),
            }),
            Mode::Snake(preset) => {
                let simulation = Snake::new(content.snake(preset), seed);
                Box::new(Parts {
                    view: SnakeView::new(&simulation, seed),
                    bot: bot.map(SnakeBot::new),
                    simulation,
                })
            }
            Mode::Catch { timed } => {
                let simulation = Catch::new(content.catch, timed, seed);
                Box::new(Parts {
                    view: CatchView::new(&simulation, seed),
                    bot: bot.map(CatchBot::new),
                    simulation,
                })
            }
        };
        Self {
            setup,
            game,
            events: Vec::new(),
        }
    }

    /// Runs one tick and returns what happened. A bot ignores the `person`'s command.
    pub fn step(&mut self, person: Command) -> &[Event] {
        self.events.clear();
        self.game.step(person, &mut self.events);
        &self.events
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Running
    }

    pub fn summary(&self) -> Summary {
        let Setup { mode, seed, .. } = self.setup;
        Summary {
            mode: mode.name(),
            seed,
            status: self.status(),
            checksum: self.game.checksum(),
        }
    }

    /// The size of the page that it is drawn on.
    pub fn page(&self) -> Vec2 {
        self.game.page().0
    }

    /// Takes a pointer's place to the game's own units.
    pub fn pixels_to_field(&self, viewport: Viewport) -> Affine2 {
        let (page, field_to_page) = self.game.page();
        (viewport.layout(page).to_pixels * field_to_page).inverse()
    }

    pub fn draw<'g>(&'g self, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        self.game.draw(moment, painter);
    }
}

struct Parts<S, V, B> {
    simulation: S,
    view: V,
    bot: Option<B>,
}

/// [`Parts`] with its types forgotten.
trait Game {
    fn step(&mut self, person: Command, events: &mut Vec<Event>);
    fn status(&self) -> Status;
    fn checksum(&self) -> Checksum;
    /// The page's size, and the field's place on it.
    fn page(&self) -> (Vec2, Affine2);
    fn draw<'g>(&'g self, moment: &Moment, painter: &mut Painter<'_, 'g>);
}

impl<S: Simulation, V: View<S>, B: Bot<S>> Game for Parts<S, V, B> {
    fn step(&mut self, person: Command, events: &mut Vec<Event>) {
        let command = self
            .bot
            .as_mut()
            .map_or(person, |bot| bot.command(&self.simulation));
        self.simulation.step(command, events);
        self.view.observe(&self.simulation, events);
    }

    fn status(&self) -> Status {
        self.simulation.status()
    }

    fn checksum(&self) -> Checksum {
        self.simulation.checksum()
    }

    fn page(&self) -> (Vec2, Affine2) {
        (self.view.page(), self.view.field_to_page())
    }

    fn draw<'g>(&'g self, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        self.view.draw(&self.simulation, moment, painter);
    }
}
