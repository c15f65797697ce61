//! The winit loop: it keeps the clock, feeds the screens, and carries out their requests.

mod crash;
mod display;
mod errands;
mod game;
mod loader;
mod pacer;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use anyhow::{Context as _, Result};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::window::WindowId;

pub use game::{Ending, Launch};

use self::game::Game;

const NO_DISPLAY: &str = cfg_select! {
    target_os = "linux" => "cannot open a window. Run the game in a desktop session, with DISPLAY or \
        WAYLAND_DISPLAY set; on Debian or Ubuntu it needs libxkbcommon-x11-0, libxcursor1 and libxi6. \
        `plane-war sim` and `plane-war bench` need no window",
    _ => "cannot open a window",
};

/// Runs until the window closes. Everything is saved by the time that it returns, even an error.
pub fn run(launch: Launch) -> Result<Ending> {
    let event_loop = EventLoop::new().context(NO_DISPLAY)?;
    close_on_signal(event_loop.create_proxy())?;
    let store = launch.store.clone();
    crash::start_listening();
    let mut app = App {
        launch: Some(launch),
        game: None,
        ending: None,
        outcome: Ok(()),
    };
    let looped = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app)));
    // A panic leaves the game open.
    _ = catch_unwind(AssertUnwindSafe(|| app.close()));
    // wgpu panics if its device is lost during a wait, which is no bug of the game's.
    if let Some(fault) = app.ending.as_mut().and_then(|ending| ending.fault.take()) {
        return Err(fault.into());
    }
    // Any thread's panic counts.
    crash::report(&store, app.ending.as_ref())?;
    app.outcome?;
    looped.unwrap_or(Ok(()))?;
    app.ending.context(NO_DISPLAY)
}

/// Ctrl+C and logging out close the window as usual, so the run is saved.
fn close_on_signal(event_loop: EventLoopProxy<()>) -> Result<()> {
    const PATIENCE: Duration = Duration::from_secs(10);
    ctrlc::set_handler(move || {
        _ = event_loop.send_event(());
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    })
    .context("cannot listen for signals")
}

struct App {
    launch: Option<Launch>,
    game: Option<Game>,
    ending: Option<Ending>,
    outcome: Result<()>,
}

impl App {
    fn close(&mut self) {
        if let Some(game) = self.game.take() {
            self.ending = Some(game.close());
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self
            .launch
            .take()
            .map(|launch| Game::open(event_loop, launch))
        {
            Some(Ok(game)) => self.game = Some(game),
            Some(Err(error)) => self.fail(event_loop, error),
            None => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(game) = self.game.as_mut().filter(|_| !event_loop.exiting())
            && let Err(error) = game.handle(event_loop, &event)
        {
            self.fail(event_loop, error);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(game) = &mut self.game {
            event_loop.set_control_flow(game.schedule());
        }
    }

    /// Quitting from the menu on macOS ends the process here, without returning from the loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
