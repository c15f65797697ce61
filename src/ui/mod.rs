//! A stack of screens. Device events and time go in; a scene and requests come out.

mod arrivals;
mod board;
mod context;
mod drill;
mod hangar;
mod legend;
mod loading;
mod menu;
mod nickname;
mod notices;
mod options;
mod page_turn;
mod paper;
mod play;
mod range;
mod rebinding;
mod request;
mod scores;
mod screen;
mod shelf;
mod sortie;
mod story;
mod stress;
mod title;
mod viewer;
mod widgets;
mod wording;

use std::time::Duration;

use glam::vec2;
use winit::keyboard::KeyCode;

pub use context::Context;
pub use nickname::FIELD as TEXT_FIELD;
pub use range::RangeSetup;
pub use request::{Delivery, Errand, Purpose, Report, Request};
pub use screen::Needs;

use self::page_turn::PageTurn;
use self::screen::{Go, Screen};
use crate::audio::{Effect, Mix, Music};
use crate::geometry::Rect;
use crate::input::{DeviceEvent, Intent, Press};
use crate::replay::Screening;
use crate::run::{Setup, Timings};
use crate::scene::{Colour, Scene};
use crate::settings::{Action, Button};
use crate::text::{SystemFonts, Typesetter};
use crate::ticks::Ticks;
use crate::view::layout::PAGE;
use crate::view::{Align, Painter, Text};

/// A menu that has had neither the focus nor any input for this long is behind other windows.
const IGNORED_AFTER: Duration = Duration::from_secs(30);

/// For this long after the window moves, it may be what moved and not the mouse.
const SETTLING: Duration = Duration::from_millis(200);

/// What opens once everything has loaded. With a `limit`, the game exits after that many ticks.
pub enum Start {
    Title,
    Watch(Box<Screening>),
    Range(RangeSetup),
    Play {
        setup: Setup,
        limit: Option<Ticks>,
    },
    Stress {
        bullets: usize,
        limit: Option<Ticks>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    /// With no window manager it never comes, and the game must still run.
    NeverHeld,
    Held,
    Lost,
}

pub struct Ui {
    pub context: Context,
    /// Never empty.
    stack: Vec<Box<dyn Screen>>,
    turn: Option<PageTurn>,
    typesetter: Typesetter,
    focus: Focus,
    /// By the context's clock.
    last_event: Duration,
    settled_at: Duration,
    frame_times: Timings,
}

impl Ui {
    /// Starts on the loading screen.
    pub fn new(context: Context) -> Self {
        let stack: Vec<Box<dyn Screen>> = vec![Box::new(loading::Loading)];
        Self {
            context,
            stack,
            turn: None,
            typesetter: Typesetter::default(),
            focus: Focus::NeverHeld,
            last_event: Duration::ZERO,
            settled_at: Duration::ZERO,
            frame_times: Timings::default(),
        }
    }

    pub fn give_fonts(&mut self, mut fonts: SystemFonts) {
        self.context.has_chinese_font = Some(fonts.has_chinese());
        self.typesetter.fonts = Some(fonts);
    }

    pub fn open(&mut self, start: Start) {
        let cx = &mut self.context;
        cx.follow_language();
        self.stack = vec![Box::new(title::Title::new(cx))];
        match start {
            Start::Title => {}
            Start::Watch(screening) => self
                .stack
                .push(Box::new(viewer::Viewer::new(*screening, cx))),
            Start::Range(setup) => self.stack.push(Box::new(range::Range::new(cx, setup))),
            Start::Play { setup, limit } => {
                self.stack.push(Box::new(play::Play::new(cx, setup, limit)))
            }
            Start::Stress { bullets, limit } => self
                .stack
                .push(Box::new(stress::StressShow::new(cx, bullets, limit))),
        }
        log::debug!("loaded");
        if self.focus == Focus::Lost {
            self.act(&Intent::Interrupted);
        }
    }

    pub fn handle(&mut self, event: DeviceEvent) {
        self.last_event = self.context.clock;
        match &event {
            DeviceEvent::Focused(true) => self.focus = Focus::Held,
            DeviceEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.act(&Intent::Interrupted);
            }
            DeviceEvent::WindowMoved => self.settled_at = self.context.clock + SETTLING,
            DeviceEvent::PointerMoved(to) if self.context.clock < self.settled_at => {
                return self.context.controls.place_pointer(*to);
            }
            DeviceEvent::Labelled(key, printed) => self.context.learn_label(*key, printed),
            _ => {}
        }
        match self.context.controls.feed(event, &self.context.settings) {
            Some(Intent::Press(press)) if !self.needs().every_button && self.shortcut(press) => {}
            Some(intent) => self.act(&intent),
            None => {}
        }
    }

    /// Gives the top screen an intent.
    pub fn act(&mut self, intent: &Intent) {
        let go = top(&mut self.stack).handle(intent, &mut self.context);
        self.go(go);
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.frame_times.push(elapsed);
        self.context.clock += elapsed;
        self.context.notices.advance(elapsed);
        self.turn.take_if(|turn| turn.advance(elapsed));
        let go = top(&mut self.stack).advance(elapsed, &mut self.context);
        self.go(go);
    }

    /// Ends every screen, so that a run in progress keeps its score.
    pub fn close(&mut self) {
        self.stack
            .iter_mut()
            .for_each(|screen| screen.leave(&mut self.context));
    }

    pub fn needs(&self) -> Needs {
        self.stack
            .last()
            .map(|screen| screen.needs(&self.context))
            .unwrap_or_default()
    }

    /// Nothing moves until the window is used again.
    pub fn is_idle(&self) -> bool {
        let needs = self.needs();
        let ignored = !needs.in_play && self.context.clock > self.last_event + IGNORED_AFTER;
        !needs.runs_unwatched
            && self.context.busy.is_none()
            && (self.focus == Focus::Lost || (self.focus == Focus::NeverHeld && ignored))
    }

    pub fn is_at_first_screen(&self) -> bool {
        self.stack.len() == 1
    }

    pub fn has_lost_focus(&self) -> bool {
        self.focus == Focus::Lost
    }

    pub fn mix(&self) -> Mix {
        let settings = &self.context.settings;
        let (music, paused) = self
            .stack
            .iter()
            .rev()
            .find_map(|screen| screen.music())
            .unwrap_or((Music::Silence, false));
        Mix {
            music,
            paused,
            music_volume: settings.music_volume.share(),
            effect_volume: settings.effect_volume.share(),
        }
    }

    pub fn draw(&mut self) -> Scene<'_> {
        let (cx, in_play) = (&self.context, self.needs().in_play);
        let mut painter = Painter::new(
            &cx.content,
            &cx.settings,
            &cx.strings,
            &mut self.typesetter,
            cx.viewport(),
        );
        if let [below @ .., screen] = &self.stack[..] {
            screen.draw(cx, &mut painter);
            if let Some(turn) = &self.turn {
                turn.draw(
                    &**screen,
                    below.last().map(|below| &**below),
                    cx,
                    &mut painter,
                );
            }
        }
        painter.on_page(PAGE, |painter, layout| {
            cx.notices.draw(painter, layout, in_play);
            if let Some(share) = cx.busy {
                let card = Rect::around(vec2(240.0, 22.0), vec2(280.0, 32.0));
                painter.card(card, Colour::WHITE);
                painter.bar(card.grown(vec2(-14.0, -9.0)), share, Colour::BLUE);
            }
            if cx.settings.frame_counter {
                let rate = format!(
                    "{:.0}",
                    1000.0 / self.frame_times.percentile(30, 50).max(0.1)
                );
                let text = Text::new(10.0, Colour::INK)
                    .outlined(Colour::WHITE)
                    .aligned(Align::Right);
                painter.write(
                    layout.visible.max - vec2(8.0, 11.0),
                    &cx.strings.with("frame-rate", &[("rate", &rate)]),
                    text,
                );
            }
        });
        painter.finish()
    }

    /// Carries out a press that works on every screen, and says whether it was one.
    fn shortcut(&mut self, press: Press) -> bool {
        let needs = self.needs();
        let cx = &mut self.context;
        let alt = [KeyCode::AltLeft, KeyCode::AltRight]
            .into_iter()
            .any(|key| cx.controls.is_held(Button::Key(key)));
        let alt_enter = alt && !press.repeat && press.button == Some(Button::Key(KeyCode::Enter));
        // A button that a menu needs is never taken from it.
        let types = needs.text_input && press.button.is_some_and(|key| key.us_label().is_some());
        let free = needs.in_play || (press.menu.is_none() && press.at.is_none() && !types);
        let does = |action| free && press.does(&cx.settings.controls, action);
        if alt_enter || does(Action::Fullscreen) {
            cx.settings.fullscreen ^= true;
        } else if does(Action::Screenshot) {
            cx.requests.push(Request::Screenshot);
        } else {
            return false;
        }
        true
    }

    fn go(&mut self, go: Go) {
        let cx = &mut self.context;
        cx.follow_language();
        let (turn, next) = match go {
            Go::Stay => return,
            Go::Quit => return cx.requests.push(Request::Quit),
            Go::Open(next) => (PageTurn::away_from(None), Some(next)),
            Go::Replace(next) => (PageTurn::away_from(self.stack.pop()), Some(next)),
            Go::Back => (PageTurn::away_from(self.stack.pop()), None),
        };
        self.stack.extend(next);
        self.turn.insert(turn).leave(cx);
        cx.play(Effect::PageTurn);
        log::debug!("page turned");
    }
}

fn top(stack: &mut [Box<dyn Screen>]) -> &mut dyn Screen {
    &mut **stack.last_mut().expect("the first screen never goes back")
}
