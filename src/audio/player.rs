//! The audio thread: carries out requests, and follows the device as it comes and goes.

use std::fmt::Display;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use kira::backend::Backend;
use log::Level;

use super::mixer::Mixer;
use super::{Cue, Mix};

pub const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// How often the device is checked when no request comes.
const IDLE_INTERVAL: Duration = Duration::from_millis(500);
/// A cue that waited this long, behind a device that was slow to open, is better not played.
pub const STALE_AFTER: Duration = Duration::from_millis(250);

/// A kira backend that can tell when its device has gone.
pub trait Output: Backend<Settings: Clone + Send, Error: Display> + 'static {
    fn is_lost(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Play { cue: Cue, at: Instant },
    SetMix(Mix),
}

pub struct Player<O: Output> {
    settings: O::Settings,
    mix: Mix,
    /// Exists only while there is a device, so that without one nothing is decoded or queued.
    pub mixer: Option<Mixer<O>>,
    last_attempt: Option<Instant>,
    /// Only the first trouble is a warning: the same one may come back at every attempt.
    log_level: Level,
}

impl<O: Output> Player<O> {
    pub fn new(settings: O::Settings) -> Self {
        Self {
            settings,
            mix: Mix::SILENT,
            mixer: None,
            last_attempt: None,
            log_level: Level::Warn,
        }
    }

    /// Serves requests until the game drops its end.
    pub fn run(mut self, requests: &Receiver<Request>) {
        loop {
            self.tend_device(Instant::now());
            match requests.recv_timeout(IDLE_INTERVAL) {
                Ok(request) => self.serve(request, Instant::now()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    pub fn tend_device(&mut self, now: Instant) {
        if self.mixer.take_if(Mixer::is_lost).is_some() {
            self.report("the device was lost");
        }
        let is_due = self
            .last_attempt
            .is_none_or(|attempt| now >= attempt + RETRY_INTERVAL);
        if self.mixer.is_none() && is_due {
            self.last_attempt = Some(now);
            match Mixer::open(self.settings.clone()) {
                Ok(mixer) => {
                    self.mixer = Some(mixer);
                    self.serve(Request::SetMix(self.mix), now);
                }
                Err(error) => self.report(format_args!("waiting for a device ({error})")),
            }
        }
    }

    pub fn serve(&mut self, request: Request, now: Instant) {
        if let Request::SetMix(mix) = request {
            self.mix = mix;
        }
        let Some(mixer) = &mut self.mixer else { return };
        let outcome = match request {
            Request::SetMix(mix) => mixer.apply(mix),
            Request::Play { at, .. } if now > at + STALE_AFTER => Ok(()),
            Request::Play { cue, at } => mixer.voices.play(cue, at),
        };
        if let Err(error) = outcome {
            self.report(error);
        }
    }

    fn report(&mut self, trouble: impl Display) {
        log::log!(self.log_level, "sound: {trouble}");
        self.log_level = Level::Debug;
    }
}
