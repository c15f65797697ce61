//! The open game: one frame, from devices to the screen.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};

use super::display::Display;
use super::errands::Errands;
use super::loader::{Loaded, Loader};
use super::pacer::Pacer;
use crate::audio::Audio;
use crate::content::{Content, Mistakes};
use crate::input::{self, DeviceEvent, Intent, Pads};
use crate::render::{GpuError, Offscreen, Renderer, WindowSurface};
use crate::replay::Replay;
use crate::run::Timings;
use crate::settings::Settings;
use crate::storage::{Clerk, Job, Reply, Store, Trouble};
use crate::ui::{Context, Errand, Purpose, Report, Request, Start, Ui};
use crate::view::Viewport;

const IDLE_POLL: Duration = Duration::from_millis(200);

pub struct Launch {
    pub content: Content,
    /// The content again, whenever a mod is saved.
    pub reloads: Option<Receiver<Result<Content, Mistakes>>>,
    pub store: Store,
    pub settings: Settings,
    /// What went wrong in reading the settings.
    pub troubles: Vec<Trouble>,
    pub mute: bool,
    pub start: Start,
}

/// What `--json` prints when the window closes.
#[derive(Serialize)]
pub struct Ending {
    #[serde(flatten)]
    pub report: Option<Report>,
    #[serde(skip)]
    pub replay: Option<Replay>,
    #[serde(skip)]
    pub adapter: String,
    #[serde(skip)]
    pub(super) fault: Option<GpuError>,
    /// Drawn since loading ended.
    frames: u64,
    seconds: f64,
    /// From each frame to the next, where a dropped one shows.
    gap_ms: Timings,
}

enum Stage {
    /// Troubles wait until the player's language can be shown.
    Loading {
        loader: Loader,
        start: Start,
        troubles: Vec<Trouble>,
    },
    Open {
        since: Instant,
        frames: u64,
        gaps: Timings,
    },
}

pub struct Game {
    ui: Ui,
    stage: Stage,
    renderer: Renderer,
    surface: WindowSurface,
    display: Display,
    pacer: Pacer,
    audio: Audio,
    pads: Option<Pads>,
    clerk: Clerk,
    errands: Errands,
    reloads: Option<Receiver<Result<Content, Mistakes>>>,
    /// The settings that the clerk has been given.
    filed: Settings,
    /// Something has happened that an idle window should show.
    stale: bool,
}

impl Game {
    pub fn open(event_loop: &ActiveEventLoop, launch: Launch) -> Result<Self> {
        let Launch {
            content,
            reloads,
            store,
            settings,
            troubles,
            mute,
            start,
        } = launch;
        let loader = Loader::start(&content, store.clone());
        let display = Display::open(event_loop, &settings)?;
        let detail = Viewport {
            pixels: display.size(),
            rotation: settings.rotation,
        }
        .detail();
        let (surface, renderer) = WindowSurface::open(
            display.window(),
            event_loop.owned_display_handle(),
            &content.atlas,
            detail,
        )?;
        let mut context = Context::new(
            content,
            settings.clone(),
            sys_locale::get_locale().unwrap_or_default(),
            rand::random(),
        );
        context.monitor = display.monitor_size();
        context.zone = jiff::tz::TimeZone::system();
        context.adapter = renderer.gpu().name();
        Ok(Self {
            ui: Ui::new(context),
            stage: Stage::Loading {
                loader,
                start,
                troubles,
            },
            renderer,
            surface,
            display,
            pacer: Pacer::new(Instant::now()),
            audio: if mute { Audio::muted() } else { Audio::open() },
            pads: None,
            errands: Errands::new(store.clone()),
            reloads,
            clerk: Clerk::start(store, settings.clone()),
            filed: settings,
            stale: true,
        })
    }

    pub fn handle(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.frame(event_loop)?,
            WindowEvent::DroppedFile(path) => {
                self.errands
                    .add(Errand::Open(path.clone(), Purpose::Import));
                self.stale = true;
            }
            _ => {
                self.stale = true;
                if self.display.observe(event, &mut self.ui.context.settings) {
                    self.ui.act(&Intent::Interrupted);
                }
                input::translate(event, |event| self.ui.handle(event));
                // A hidden window draws no frame, and must still let go of the pointer.
                self.display.follow(&self.ui.context, self.ui.needs());
            }
        }
        Ok(())
    }

    /// Asks for the next frame if it is due, and says how long the loop may sleep.
    pub fn schedule(&mut self) -> ControlFlow {
        let now = Instant::now();
        let reloads = self
            .reloads
            .iter()
            .filter(|_| matches!(self.stage, Stage::Open { .. }));
        for content in reloads.flat_map(Receiver::try_iter) {
            self.ui.reload(content);
            self.stale = true;
        }
        if self.display.is_hidden(self.ui.has_lost_focus()) || (self.ui.is_idle() && !self.stale) {
            self.audio.set_mix(self.ui.mix());
            self.pacer.rest();
            self.poll_pads();
            // A mod is saved while its editor has the focus, and gilrs overlooks a pad that is
            // plugged in again unless it hears of each change in turn.
            if self.reloads.is_some() || self.pads.as_ref().is_some_and(Pads::has_met_one) {
                ControlFlow::wait_duration(IDLE_POLL)
            } else {
                ControlFlow::Wait
            }
        } else if now < self.pacer.next_frame() {
            ControlFlow::WaitUntil(self.pacer.next_frame())
        } else {
            self.display.window().request_redraw();
            ControlFlow::Wait
        }
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        self.stale = false;
        let elapsed = self.pacer.begin_frame(
            Instant::now(),
            self.display.refresh_rate(),
            self.ui.context.settings.vsync,
        );
        self.ui.context.window = self.display.size();
        self.ui.context.now = jiff::Timestamp::now();
        self.load()?;
        self.poll_pads();
        self.clerk
            .replies()
            .for_each(|reply| hear(&mut self.ui.context, reply));

        if let Stage::Open { gaps, .. } = &mut self.stage {
            gaps.push(elapsed);
            self.errands
                .poll(&self.ui.context)
                .into_iter()
                .for_each(|delivery| self.ui.deliver(delivery, self.errands.progress().is_some()));
        }
        self.ui.advance(elapsed);

        let requests = std::mem::take(&mut self.ui.context.requests);
        if requests.contains(&Request::Quit) {
            event_loop.exit();
        }
        let photograph = requests.contains(&Request::Screenshot);
        self.carry_out(requests);
        self.ui.context.busy = self.errands.progress();
        self.audio.set_mix(self.ui.mix());
        self.display.follow(&self.ui.context, self.ui.needs());
        if self.ui.context.window.min_element() > 0 {
            self.draw(photograph)
        } else {
            Ok(())
        }
    }

    fn draw(&mut self, photograph: bool) -> Result<()> {
        let context = &self.ui.context;
        let vsync = context.settings.vsync;
        self.renderer
            .use_atlas(&context.content.atlas, context.viewport().detail());
        let scene = self.ui.draw();
        let shown = self.surface.show(&mut self.renderer, &scene, vsync)?;
        if photograph {
            match Offscreen::photograph(&mut self.renderer, &scene) {
                Ok(picture) => self.clerk.send(Job::Screenshot(picture)),
                Err(error) => self.ui.deliver(Err(error.into()), false),
            }
        }
        match &mut self.stage {
            Stage::Open { frames, .. } => *frames += u64::from(shown),
            Stage::Loading { .. } => log::debug!("loading frame drawn"),
        }
        Ok(())
    }

    /// Takes in one loaded thing, and opens the first screen after the last.
    fn load(&mut self) -> Result<()> {
        let Stage::Loading {
            loader,
            start,
            troubles,
        } = &mut self.stage
        else {
            return Ok(());
        };
        match loader.poll()? {
            Some(Loaded::Page(page)) => self.renderer.load(&page)?,
            Some(Loaded::Fonts(fonts)) => self.ui.give_fonts(*fonts),
            Some(Loaded::Scores(scores, progress, more)) => {
                (self.ui.context.scores, self.ui.context.progress) = (scores, progress);
                troubles.splice(..0, more);
            }
            None => {}
        }
        self.ui.context.loaded = loader.progress();
        if loader.progress() == 1.0 {
            self.pads = Pads::open();
            self.ui.open(std::mem::replace(start, Start::Title));
            troubles
                .drain(..)
                .for_each(|trouble| hear(&mut self.ui.context, Reply::Trouble(trouble)));
            self.pacer.rest();
            self.stage = Stage::Open {
                since: Instant::now(),
                frames: 0,
                gaps: Timings::default(),
            };
        }
        Ok(())
    }

    /// Pads report whichever window has the focus, so presses meant for another are dropped.
    fn poll_pads(&mut self) {
        let Some(pads) = &mut self.pads else { return };
        let ours = !self.ui.has_lost_focus() && !self.pacer.has_just_woken();
        pads.poll(|event| {
            if ours || !matches!(event, DeviceEvent::Pressed(_) | DeviceEvent::Stick(_)) {
                self.ui.handle(event);
            }
        });
    }

    fn carry_out(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Play(cue) => self.audio.play(cue),
                Request::Rumble(strength) => {
                    self.pads.iter_mut().for_each(|pads| pads.rumble(strength))
                }
                Request::Store(job) => self.clerk.send(job),
                Request::Errand(errand) => self.errands.add(errand),
                Request::Screenshot | Request::Quit => {}
            }
        }
        if self.filed != self.ui.context.settings {
            self.filed.clone_from(&self.ui.context.settings);
            self.clerk.send(Job::Settings(Box::new(self.filed.clone())));
        }
    }

    pub fn close(mut self) -> Ending {
        let (frames, seconds, gap_ms) = match &mut self.stage {
            Stage::Open {
                since,
                frames,
                gaps,
            } => (*frames, since.elapsed().as_secs_f64(), std::mem::take(gaps)),
            Stage::Loading { .. } => Default::default(),
        };
        self.ui.close();
        // The run is saved first, since an errand can take a while.
        let requests = std::mem::take(&mut self.ui.context.requests);
        self.carry_out(requests);
        self.display.window().set_visible(false);
        for delivery in self.errands.finish(&self.ui.context) {
            self.ui.deliver(delivery, true);
        }
        let requests = std::mem::take(&mut self.ui.context.requests);
        self.carry_out(requests);
        self.clerk
            .finish()
            .into_iter()
            .for_each(|reply| hear(&mut self.ui.context, reply));
        Ending {
            report: self.ui.context.report,
            replay: self.ui.context.last_replay,
            adapter: self.ui.context.adapter,
            fault: self.renderer.gpu().check().err(),
            frames,
            seconds,
            gap_ms,
        }
    }
}

fn hear(context: &mut Context, reply: Reply) {
    match reply {
        Reply::Scores(scores) => context.scores = scores,
        Reply::Replays(replays) => context.replays = replays,
        Reply::ScreenshotSaved(file) => context.notify("screenshot-saved", &[("file", &file)]),
        Reply::Trouble(trouble) => {
            log::warn!("{trouble}");
            context.report_trouble(&trouble);
        }
    }
}
