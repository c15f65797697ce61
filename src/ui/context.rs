//! What all screens share.

use std::time::Duration;

use glam::{UVec2, Vec2};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::notices::Notices;
use super::request::{Errand, Report, Request};
use crate::audio::{Cue, Effect};
use crate::content::Content;
use crate::input::{self, Controls, Press};
use crate::replay::Replay;
use crate::run::{Mode, Run, Setup, day_of, explain};
use crate::scores::{Entry, Leaderboards, Progress, Row};
use crate::settings::{Button, Settings, Size};
use crate::sim::random::Random;
use crate::sim::{Command, Event};
use crate::storage::{Job, Listed};
use crate::text::{Strings, Tongue};
use crate::view::layout::PAGE;
use crate::view::{Moment, Viewport};

pub struct Context {
    pub content: Content,
    /// The application applies and saves whatever changes here.
    pub settings: Settings,
    pub scores: Leaderboards,
    pub window: UVec2,
    pub monitor: Option<Size>,
    pub now: Timestamp,
    pub zone: TimeZone,
    pub progress: Progress,
    /// Newest first.
    pub replays: Vec<Listed>,
    /// Of the run that ended or was left last.
    pub last_replay: Option<Replay>,
    /// The share of an errand that is done.
    pub busy: Option<f32>,
    pub adapter: String,
    /// The share of the loading that is done.
    pub loaded: f32,
    pub requests: Vec<Request>,
    pub report: Option<Report>,
    pub strings: Strings,
    pub(super) controls: Controls,
    pub(super) notices: Notices,
    /// Unknown until the fonts have loaded.
    pub has_chinese_font: Option<bool>,
    /// For what moves in menus.
    pub(super) clock: Duration,
    locale: String,
    /// The language last asked for, which may not be the one shown.
    wanted_tongue: Option<Tongue>,
    seeds: Random,
}

impl Context {
    /// `locale` is the system's, and `entropy` seeds the runs.
    pub fn new(content: Content, settings: Settings, locale: String, entropy: u64) -> Self {
        Self {
            content,
            window: settings.window.into(),
            settings,
            scores: Leaderboards::default(),
            monitor: None,
            now: Timestamp::UNIX_EPOCH,
            zone: TimeZone::UTC,
            progress: Progress::default(),
            replays: Vec::new(),
            last_replay: None,
            busy: None,
            adapter: String::new(),
            loaded: 0.0,
            requests: Vec::new(),
            report: None,
            strings: Strings::new(Tongue::English),
            controls: Controls::default(),
            notices: Notices::default(),
            has_chinese_font: None,
            clock: Duration::ZERO,
            locale,
            wanted_tongue: None,
            seeds: Random::new(entropy),
        }
    }

    pub fn viewport(&self) -> Viewport {
        Viewport {
            pixels: self.window,
            rotation: self.settings.rotation,
        }
    }

    pub(super) fn today(&self) -> Date {
        day_of(self.now)
    }

    /// One at a time, so that an impatient second press does not do it twice.
    pub(super) fn send_for(&mut self, errand: Errand) {
        if self.busy.is_none() {
            self.busy = Some(0.0);
            self.requests.push(Request::Errand(errand));
        } else {
            self.notify("busy", &[]);
        }
    }

    /// Plays the sounds of a tick's `events`, and tells of any pattern that was stopped.
    pub(super) fn announce(&mut self, run: &Run, events: &[Event]) {
        for &event in events {
            self.requests.extend(Cue::of(event).map(Request::Play));
            if let Event::Stopped(runaway) = event {
                let mistake = explain(&run.content.rules, runaway).to_string();
                log::warn!("{mistake}");
                self.notify("pattern-stopped", &[("mistake", &mistake)]);
            }
        }
    }

    /// What the person asks of the `run`'s next tick, which uses it up.
    pub(super) fn take_command(&mut self, run: &Run) -> Command {
        let to_field = run.pixels_to_field(self.viewport());
        self.controls.take(&self.settings.controls, to_field)
    }

    pub(super) fn peek_command(&self, run: &Run) -> Command {
        let to_field = run.pixels_to_field(self.viewport());
        self.controls.peek(&self.settings.controls, to_field)
    }

    pub(super) fn store(&mut self, job: Job) {
        self.requests.push(Request::Store(job));
    }

    /// Says whether it is that nickname's best yet.
    pub(super) fn enter(&mut self, entry: Entry) -> bool {
        let new_best = self.scores.enter(&entry);
        self.store(Job::Score(entry));
        new_best
    }

    pub(super) fn is_on_pause_button(&self, press: Press, page: Vec2) -> bool {
        let layout = self.viewport().layout(page);
        press
            .at
            .is_some_and(|pixel| layout.pause_button().contains(layout.to_page(pixel)))
    }

    /// Shows a message for a while.
    pub fn notify(&mut self, id: &str, values: &[(&str, &str)]) {
        self.notices.add(self.strings.with(id, values));
    }

    /// The message that stands until the mod is mended.
    pub fn mod_mistake(&self) -> Option<&str> {
        self.notices.standing.as_deref()
    }

    /// The messages that are showing or waiting to.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.texts()
    }

    /// Seconds, for animation.
    pub(super) fn time(&self) -> f32 {
        (self.clock.as_secs_f64() % 3600.0) as f32
    }

    /// From a place in the window to the menus' page.
    pub(super) fn to_page(&self, pixel: Vec2) -> Vec2 {
        self.viewport().layout(PAGE).to_page(pixel)
    }

    pub(super) fn play(&mut self, effect: Effect) {
        self.requests.push(Request::Play(Cue::centred(effect)));
    }

    pub(super) fn new_setup(&mut self, mode: Mode) -> Setup {
        Setup {
            mode,
            seed: mode.fixed_seed().unwrap_or_else(|| self.seeds.bits() >> 32),
            bot: None,
        }
    }

    /// A mode's leaderboard, which is empty if it has none.
    pub(super) fn rows(&self, mode: Mode) -> &[Row] {
        mode.board().map_or(&[], |board| self.scores.rows(&board))
    }

    /// The player's own best score.
    pub(super) fn best(&self, mode: Mode) -> u64 {
        let row = mode
            .board()
            .and_then(|board| self.scores.find(&board, &self.settings.nickname));
        row.map_or(0, |(_, row)| row.score)
    }

    pub(super) fn moment(&self, blend: f32, best: u64) -> Moment {
        let prompts = input::prompts(self.controls.device, &self.settings, &self.strings);
        Moment {
            blend,
            best,
            pilot: Some(self.settings.nickname.to_string()),
            prompts,
            ..Moment::default()
        }
    }

    pub(super) fn follow_language(&mut self) {
        let Some(has_chinese_font) = self.has_chinese_font else {
            return;
        };
        let wanted = Tongue::choose(self.settings.language, &self.locale);
        if self.wanted_tongue.replace(wanted) != Some(wanted) {
            let reason;
            (self.strings, reason) = Strings::readable(wanted, has_chinese_font);
            reason
                .into_iter()
                .for_each(|reason| self.notices.add(reason));
        }
    }

    pub(super) fn learn_label(&mut self, key: Button, printed: &str) {
        match key.us_label() {
            Some(usual) if usual != printed => {
                _ = self.settings.key_labels.insert(key, printed.to_owned())
            }
            _ => _ = self.settings.key_labels.remove(&key),
        }
    }
}
