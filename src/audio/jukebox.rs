//! Loops one theme at a time, and fades from one to the next.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::TrackHandle;
use kira::{Easing, StartTime, Tween};

use super::theme::{Controls, ThemeDecoder};
use crate::content::Tune;
use crate::run::{Mode, Run};
use crate::sim::shooter::{Act, Director};

// Kira fades in decibels. These curves linger near full volume, so the two leave no hole between.
const FADE_IN: Tween = fade(Duration::from_millis(300), Easing::OutPowi(4));
const FADE_OUT: Tween = fade(Duration::from_millis(800), Easing::InPowi(2));

const fn fade(duration: Duration, easing: Easing) -> Tween {
    Tween {
        start_time: StartTime::Immediate,
        duration,
        easing,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Silence,
    Tune(Tune),
    /// Classic, carrying on where it is, with the layer that joins at the speed-up.
    ClassicRush,
}

impl Music {
    /// What goes with a `run` as it stands.
    pub fn of(run: &Run) -> Self {
        let Some(game) = run.shooter() else {
            return Self::Tune(if matches!(run.setup.mode, Mode::Snake(_)) {
                Tune::Snake
            } else {
                Tune::Catch
            });
        };
        let cast = &game.rules().cast;
        match &game.director {
            Director::Classic(classic) if classic.rush_began.is_some() => Self::ClassicRush,
            Director::Classic(_) => Self::Tune(Tune::Classic),
            Director::Campaign(campaign) => match campaign.act {
                Act::Flying => Self::Tune(cast[campaign.stage].music),
                Act::Fight(fight) => Self::Tune(
                    fight
                        .place
                        .boss(cast)
                        .music
                        .unwrap_or(cast[campaign.stage].music),
                ),
                Act::Card(_) | Act::Ended => Self::Silence,
            },
        }
    }

    fn theme(self) -> Option<Tune> {
        match self {
            Self::Silence => None,
            Self::Tune(tune) => Some(tune),
            Self::ClassicRush => Some(Tune::Classic),
        }
    }

    fn has_layer(self) -> bool {
        self == Self::ClassicRush
    }
}

pub struct Jukebox {
    pub track: TrackHandle,
    playing: Option<Playing>,
}

struct Playing {
    theme: Tune,
    stream: StreamingSoundHandle<Error>,
    controls: Arc<Controls>,
}

impl Jukebox {
    pub fn new(track: TrackHandle) -> Self {
        Self {
            track,
            playing: None,
        }
    }

    pub fn select(&mut self, music: Music) -> Result<()> {
        if let Some(mut old) = self.playing.take_if(|old| Some(old.theme) != music.theme()) {
            old.stream.stop(FADE_OUT);
        }
        if let Some(playing) = &self.playing {
            playing
                .controls
                .wants_layer
                .store(music.has_layer(), Relaxed);
        } else if let Some(theme) = music.theme() {
            self.playing = Some(self.start(theme, music.has_layer())?);
        }
        Ok(())
    }

    fn start(&mut self, theme: Tune, with_layer: bool) -> Result<Playing> {
        let controls = Arc::new(Controls {
            wants_layer: with_layer.into(),
            ..Controls::default()
        });
        let decoder = ThemeDecoder::open(theme, Arc::clone(&controls))?;
        let sound = StreamingSoundData::from_decoder(decoder)
            .loop_region(..)
            .fade_in_tween(FADE_IN);
        let stream = self
            .track
            .play(sound)
            .map_err(|error| anyhow!("{error:?}"))?;
        Ok(Playing {
            theme,
            stream,
            controls,
        })
    }

    #[cfg(test)]
    pub fn controls(&self) -> Option<Arc<Controls>> {
        self.playing
            .as_ref()
            .map(|playing| Arc::clone(&playing.controls))
    }
}
