//! Setting scenes, and playing the screens with no window.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use glam::{UVec2, Vec2};
use plane_war::bot::Skill;
use plane_war::content::{
    Content, Difficulty, EnemyKind, File, Mistakes, Mod, Origin, ShooterRules,
};
use plane_war::input::DeviceEvent;
use plane_war::replay::{Pilot, Replay, Screening};
use plane_war::run::{Mode, Run, Setup, Summary, TICK};
use plane_war::scores::{Entry, Row};
use plane_war::settings::{Button, MouseButton, Settings};
use plane_war::sim::shooter::{Motion, Pose, Route, Shooter, Sortie};
use plane_war::sim::{Command, Event, Simulation};
use plane_war::storage::Job;
use plane_war::ticks::Ticks;
use plane_war::ui::{Context, Report, Request, Start, Ui};
use plane_war::view::layout::PAGE;
use proptest::test_runner::{Config, RngSeed};
use winit::keyboard::KeyCode;

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::built_in().unwrap());

pub const CLICK: Button = Button::Mouse(MouseButton::Left);
pub const ENTER: Button = Button::Key(KeyCode::Enter);
pub const ESCAPE: Button = Button::Key(KeyCode::Escape);
pub const UP: Button = Button::Key(KeyCode::ArrowUp);
pub const DOWN: Button = Button::Key(KeyCode::ArrowDown);
pub const LEFT: Button = Button::Key(KeyCode::ArrowLeft);
pub const RIGHT: Button = Button::Key(KeyCode::ArrowRight);

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn entry(board: &str, name: &str, score: u64) -> Entry {
    Entry {
        board: board.to_owned(),
        row: Row {
            name: name.parse().unwrap(),
            score,
            speed: None,
        },
    }
}

pub fn binary() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_plane-war"))
}

/// Runs `ticks` ticks of one command, and returns the events.
pub fn hold(game: &mut impl Simulation, command: impl Into<Command>, ticks: u32) -> Vec<Event> {
    let (command, mut events) = (command.into(), Vec::new());
    (0..ticks).for_each(|_| game.step(command, &mut events));
    events
}

pub fn wait(game: &mut impl Simulation, ticks: u32) -> Vec<Event> {
    hold(game, Command::default(), ticks)
}

pub fn classic_with(seed: u64, change: impl FnOnce(&mut ShooterRules)) -> Shooter {
    let mut rules = ShooterRules::clone(&CONTENT.rules.shooter);
    change(&mut rules);
    Shooter::classic(Arc::new(rules), seed)
}

/// Classic with nothing entering the page.
pub fn empty_page_with(change: impl FnOnce(&mut ShooterRules)) -> Shooter {
    classic_with(1, |rules| {
        rules.classic.timers.clear();
        rules.classic.top_up.minimum = 0;
        rules.classic.supply_every = Ticks(u32::MAX);
        change(rules);
    })
}

/// An empty page, and a hero who holds fire.
pub fn quiet_page() -> Shooter {
    empty_page_with(disarm)
}

/// The built-in content, with these files as a mod.
pub fn modded(files: &[(&str, &str)]) -> Result<Content, Mistakes> {
    let files = files
        .iter()
        .map(|&(path, text)| File::new(Origin::Mod, path.to_owned(), text.to_owned()))
        .collect();
    Content::with_mod(Mod {
        files,
        ..Mod::default()
    })
}

pub fn sortie(difficulty: Difficulty, route: Route) -> Sortie {
    Sortie {
        difficulty,
        plane: CONTENT.rules.shooter.campaign.planes[0],
        route,
        gun: None,
    }
}

pub fn disarm(rules: &mut ShooterRules) {
    rules
        .cast
        .planes
        .iter_mut()
        .flat_map(|plane| &mut plane.levels)
        .for_each(Vec::clear);
}

pub fn kind(name: &str) -> EnemyKind {
    EnemyKind::named(&CONTENT.rules.shooter.cast, name).unwrap()
}

pub fn place(game: &mut Shooter, name: &str, at: Vec2, velocity: Vec2) {
    game.enemies.add(
        &CONTENT.rules.shooter.cast,
        kind(name),
        Pose::upright(at, false),
        Motion::Cruise(velocity),
    );
}

/// Somebody at the devices.
pub struct Player {
    pub ui: Ui,
}

impl Player {
    pub fn with(settings: Settings, start: Start) -> Self {
        Self::of(CONTENT.clone(), settings, start)
    }

    pub fn of(content: Content, settings: Settings, start: Start) -> Self {
        let mut context = Context::new(content, settings, "en-GB".to_owned(), 1);
        context.has_chinese_font = Some(true);
        context.now = "2027-01-05T12:00:00Z".parse().unwrap();
        let mut ui = Ui::new(context);
        ui.handle(DeviceEvent::Focused(true));
        ui.open(start);
        Self { ui }
    }

    pub fn at_title() -> Self {
        Self::with(Settings::default(), Start::Title)
    }

    pub fn playing(mode: Mode, settings: Settings) -> Self {
        Self::with(
            settings,
            Start::Play {
                setup: Setup {
                    mode,
                    seed: 1,
                    bot: None,
                },
                limit: None,
            },
        )
    }

    pub fn flying() -> Self {
        Self::playing(Mode::Classic, Settings::default())
    }

    pub fn send(&mut self, event: DeviceEvent) -> &mut Self {
        self.ui.handle(event);
        self
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.send(DeviceEvent::Pressed(button))
    }

    pub fn release(&mut self, button: Button) -> &mut Self {
        self.send(DeviceEvent::Released(button))
    }

    pub fn tap(&mut self, buttons: &[Button]) -> &mut Self {
        buttons
            .iter()
            .fold(self, |player, &button| player.press(button).release(button))
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(DeviceEvent::Typed(text.to_owned()))
    }

    pub fn pixel(&self, on_page: Vec2) -> Vec2 {
        self.ui
            .context
            .viewport()
            .layout(PAGE)
            .to_pixels
            .transform_point2(on_page)
    }

    pub fn point(&mut self, x: f32, y: f32) -> &mut Self {
        self.send(DeviceEvent::PointerMoved(self.pixel(Vec2::new(x, y))))
    }

    pub fn click(&mut self, x: f32, y: f32) -> &mut Self {
        self.point(x, y).tap(&[CLICK])
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.ui.context.window = UVec2::new(width, height);
        self
    }

    pub fn frame(&mut self, length: Duration) -> &mut Self {
        self.ui.advance(length);
        self
    }

    pub fn ticks(&mut self, count: u32) -> &mut Self {
        (0..count).fold(self, |player, _| player.frame(TICK))
    }

    /// Lets the run go on by itself, up to and including the tick on which it ends.
    pub fn lose(&mut self) -> &mut Self {
        let saved = self.saved().len();
        let ended = (0..60_000).any(|_| self.ticks(1).saved().len() > saved);
        assert!(ended);
        self
    }

    pub fn is_paused(&self) -> bool {
        self.ui.mix().paused
    }

    pub fn saved(&self) -> Vec<Entry> {
        let saved = |request: &Request| match request {
            Request::Store(Job::Score(entry)) => Some(entry.clone()),
            _ => None,
        };
        self.ui.context.requests.iter().filter_map(saved).collect()
    }

    pub fn replays(&self) -> Vec<Replay> {
        let saved = |request: &Request| {
            if let Request::Store(Job::Replay(replay, _)) = request {
                Some(*replay.clone())
            } else {
                None
            }
        };
        self.ui.context.requests.iter().filter_map(saved).collect()
    }

    /// Closes the game, and returns how its run stood.
    pub fn quit(&mut self) -> Summary {
        self.ui.close();
        match self.ui.context.report.take() {
            Some(Report::Run(summary)) => summary,
            other => panic!("expected a run, not {other:?}"),
        }
    }

    /// The pixel at which the hero's origin is drawn.
    pub fn hero_pixel(&mut self) -> Vec2 {
        let frames: Vec<_> = (0..15)
            .map(|index| CONTENT.atlas.sheet("cast/hero").frame(index))
            .collect();
        let scene = self.ui.draw();
        let origin = scene.quads.iter().find_map(|quad| {
            let frame = frames
                .iter()
                .find(|it| it.page == quad.page && it.texels.min == quad.texels[0])?;
            let share = -frame.bounds.min / frame.bounds.size();
            Some(quad.corner + quad.across * share.x + quad.down * share.y)
        });
        origin.expect("the hero is drawn")
    }
}

pub fn keys(player: &mut Player, codes: &[KeyCode]) {
    codes
        .iter()
        .for_each(|&code| _ = player.tap(&[Button::Key(code)]));
}

pub fn screening(ticks: u32, bot: Option<Skill>) -> Box<Screening> {
    let mut run = Run::unseen(
        &CONTENT,
        Setup {
            mode: Mode::Classic,
            seed: 4,
            bot,
        },
    );
    (0..ticks).for_each(|_| _ = run.step(Command::default()));
    Box::new(
        Screening::prepare(
            Replay::of(
                &run,
                Pilot {
                    name: "Zoë".parse().unwrap(),
                    ..Pilot::default()
                },
            ),
            &CONTENT,
            |_| {},
        )
        .unwrap(),
    )
}
