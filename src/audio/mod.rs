//! Music and effects. The game sends requests, and a thread does whatever could block or fail.
//!
//! ```text
//! Audio ─→ Player ─→ Mixer ─┬─ Voices:  the effects       ─┬─→ limiter ─→ Device
//!   requests                └─ Jukebox: a Theme's Stems   ─┘
//! ```

#![cfg_attr(
    not(feature = "audio"),
    allow(dead_code, reason = "a silent build starts no player")
)]

/// The bytes of a file from `assets/baked/sound/`.
macro_rules! baked {
    ($name:literal) => {
        include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/baked/sound/",
            $name,
            ".ogg"
        ))
    };
}

mod cues;
#[cfg(feature = "audio")]
mod device;
mod effect;
mod jukebox;
mod mixer;
mod player;
mod stem;
#[cfg(test)]
mod tests;
mod theme;
mod voices;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::Instant;

pub use self::effect::{Cue, Effect};
pub use self::jukebox::Music;
pub use self::mixer::Mix;
use self::player::{Output, Player, Request};

/// Far more than any frame asks for. If a hung driver lets it fill, further cues are dropped.
const QUEUE_LENGTH: usize = 1024;

/// The game's handle on sound. Nothing is heard before the first [`Audio::set_mix`].
pub struct Audio {
    requests: Option<SyncSender<Request>>,
    sent_mix: Mix,
}

impl Audio {
    /// Plays on the default device, whenever there is one.
    pub fn open() -> Self {
        cfg_select! {
            feature = "audio" => Self::start::<device::Device>(()),
            _ => Self::muted(),
        }
    }

    /// Never opens a device.
    pub fn muted() -> Self {
        Self {
            requests: None,
            sent_mix: Mix::SILENT,
        }
    }

    pub fn play(&self, cue: Cue) {
        self.send(Request::Play {
            cue,
            at: Instant::now(),
        });
    }

    /// Call this every frame: it does nothing unless the mix has changed.
    pub fn set_mix(&mut self, mix: Mix) {
        if mix != self.sent_mix && self.send(Request::SetMix(mix)) {
            self.sent_mix = mix;
        }
    }

    fn start<O: Output>(settings: O::Settings) -> Self {
        let (sender, receiver) = sync_channel(QUEUE_LENGTH);
        let run = move || Player::<O>::new(settings).run(&receiver);
        if let Err(error) = thread::Builder::new().name("audio".to_owned()).spawn(run) {
            log::warn!("playing without sound: {error}");
        }
        Self {
            requests: Some(sender),
            ..Self::muted()
        }
    }

    fn send(&self, request: Request) -> bool {
        self.requests
            .as_ref()
            .is_some_and(|requests| requests.try_send(request).is_ok())
    }
}
