//! One run of one game: its commands, simulation and effects. The window, the title's demo, the
//! viewer, ghosts, the trainer and the command line all step this.

mod game;
mod history;
mod mode;
mod rehearsal;
mod rig;
mod stress;
mod timestep;
mod timings;

use glam::{Affine2, Vec2};
use serde::Serialize;

pub use mode::{Mode, day_of};
pub use rehearsal::{explain, rehearse};
pub use rig::Rig;
pub use stress::{StressRun, StressSummary};
pub use timestep::{TICK, Timestep};
pub use timings::Timings;

use self::game::Game;
use self::history::History;
use crate::bot::Skill;
use crate::content::Content;
use crate::sim::shooter::Shooter;
use crate::sim::{Checksum, Command, Event, Outcome, Status};
use crate::ticks::Ticks;
use crate::view::{Moment, Painter, Viewport};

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

/// The record of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// One for each tick.
    pub commands: Vec<Command>,
    /// One after each whole second.
    pub digests: Vec<u32>,
}

impl Tape {
    pub fn length(&self) -> Ticks {
        Ticks(self.commands.len() as u32)
    }

    fn cut(&mut self, length: Ticks) {
        self.commands.truncate(length.0 as usize);
        self.digests
            .truncate(length.periods(Ticks::SECOND) as usize);
    }

    pub fn up_to(&self, length: Ticks) -> Self {
        let mut tape = self.clone();
        tape.cut(length);
        tape
    }
}

pub struct Run {
    pub setup: Setup,
    pub content: Content,
    /// It goes on past the present after a seek back, and in a replay.
    pub tape: Tape,
    game: Box<dyn Game>,
    /// The bot that is flying now.
    autopilot: Option<Skill>,
    history: Option<History>,
    events: Vec<Event>,
}

impl Run {
    pub fn new(content: &Content, setup: Setup) -> Self {
        Self::start(content, setup, true)
    }

    /// A run that cannot be drawn, and is quicker for it.
    pub fn unseen(content: &Content, setup: Setup) -> Self {
        Self::start(content, setup, false)
    }

    fn start(content: &Content, setup: Setup, seen: bool) -> Self {
        let game = game::start(content, setup, seen);
        let mut run = Self {
            setup,
            content: content.clone(),
            tape: Tape::default(),
            game,
            autopilot: None,
            history: None,
            events: Vec::new(),
        };
        run.hand_to(setup.bot);
        run
    }

    /// Keeps snapshots from now on, so that [`Self::seek`] can go back.
    pub fn with_history(mut self) -> Self {
        self.history = Some(History::new(&*self.game));
        self
    }

    /// A copy that can go its own way from here, and be rewound to the start.
    pub fn fork(&self) -> Self {
        let (content, tape, history) = (
            self.content.clone(),
            self.tape.clone(),
            self.history.clone(),
        );
        Self {
            content,
            tape,
            history,
            game: self.game.snapshot(),
            events: Vec::new(),
            ..*self
        }
    }

    /// Lets a bot fly from now on, or with none a person.
    pub fn hand_to(&mut self, bot: Option<Skill>) {
        self.autopilot = bot;
        self.game.hand_to(bot, self.setup.seed);
    }

    /// Runs one tick and returns what happened. A bot ignores all of the `person`'s command but a
    /// continue. Whatever the tape held from here on is recorded over.
    pub fn step(&mut self, person: Command) -> &[Event] {
        let command = self.game.bot_command().map_or(person, |command| Command {
            carry_on: person.carry_on,
            ..command
        });
        let before = self.now();
        if before < self.tape.length() && (!self.is_over() || command.carry_on) {
            self.cut_tape();
        }
        // It is recorded first, so that a command which finds a bug is in the replay.
        self.tape.commands.push(command);
        self.obey(command);
        if self.now() == before {
            self.tape.commands.pop();
        } else if self.now().is_on(Ticks::SECOND) {
            self.tape.digests.push(self.game.digest());
        }
        &self.events
    }

    /// Forgets the future.
    pub fn cut_tape(&mut self) {
        let now = self.now();
        self.tape.cut(now);
        self.history
            .iter_mut()
            .for_each(|history| history.forget_after(now));
    }

    /// Runs the tape's next tick. At its end only the effects of a finished run go on.
    pub fn play_on(&mut self) -> &[Event] {
        match self.tape.commands.get(self.now().0 as usize) {
            Some(&command) => self.obey(command),
            None if self.is_over() => self.obey(Command::default()),
            None => self.events.clear(),
        }
        &self.events
    }

    fn obey(&mut self, command: Command) {
        self.events.clear();
        self.game.step(command, &mut self.events);
        self.history
            .iter_mut()
            .for_each(|history| history.note(&*self.game));
    }

    /// Goes to a tick of the tape.
    pub fn seek(&mut self, to: Ticks) {
        let (to, now) = (to.min(self.tape.length()), self.now());
        let snapshot = self.history.as_ref().map(|history| history.latest_by(to));
        if let Some(snapshot) =
            snapshot.filter(|snapshot| to < now || snapshot.status().ticks > now)
        {
            self.game = snapshot.snapshot();
            self.hand_to(self.autopilot);
        }
        for _ in self.now().0..to.0 {
            self.play_on();
        }
    }

    pub fn now(&self) -> Ticks {
        self.status().ticks
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn digest(&self) -> u32 {
        self.game.digest()
    }

    pub fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Running
    }

    /// What the run is ranked by. A continue starts the score again, and the best stretch counts.
    pub fn ranked_score(&self) -> u64 {
        self.shooter()
            .map_or(self.status().score, |game| game.score.best())
    }

    pub fn shooter(&self) -> Option<&Shooter> {
        self.game.simulation().downcast_ref()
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
