//! The tracks that lead to one open device: music and effects, each with a volume, then a limiter.

use std::time::Duration;

use anyhow::{Result, anyhow};
use kira::effect::compressor::CompressorBuilder;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::track::{MainTrackBuilder, TrackBuilder};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};

use super::Music;
use super::jukebox::Jukebox;
use super::player::Output;
use super::voices::Voices;

pub const CEILING: Decibels = Decibels(-1.0);
const LIMITER_RELEASE: Duration = Duration::from_millis(150);
const PAUSED_GAIN: Decibels = Decibels(-7.0);
const PAUSED_CUTOFF_HZ: f64 = 600.0;
/// How long a change of volume or of pause takes.
const GLIDE: Duration = Duration::from_millis(120);
const BLOCK_FRAMES: usize = 128;

/// All that the game wants of the sound, apart from effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub music: Music,
    /// The position of a slider, from 0 to 1.
    pub music_volume: f32,
    /// The position of a slider, from 0 to 1.
    pub effect_volume: f32,
    /// Muffles and lowers the music.
    pub paused: bool,
}

impl Mix {
    pub(super) const SILENT: Self = Self {
        music: Music::Silence,
        music_volume: 0.0,
        effect_volume: 0.0,
        paused: false,
    };
}

pub struct Mixer<O: Output> {
    manager: AudioManager<O>,
    muffler: FilterHandle,
    pub jukebox: Jukebox,
    pub voices: Voices,
}

impl<O: Output> Mixer<O> {
    /// Opens the device, with both tracks turned down.
    pub fn open(settings: O::Settings) -> Result<Self> {
        let mut manager = AudioManager::<O>::new(AudioManagerSettings {
            capacities: Capacities {
                sub_track_capacity: 2,
                ..Capacities::default()
            },
            main_track_builder: MainTrackBuilder::new()
                .sound_capacity(0)
                .with_effect(limiter()),
            internal_buffer_size: BLOCK_FRAMES,
            backend_settings: settings,
        })
        .map_err(|error| anyhow!("{error}"))?;
        // Kira reserves memory for whatever a track might hold.
        let quiet_track = || {
            TrackBuilder::new()
                .sub_track_capacity(0)
                .volume(Decibels::SILENCE)
        };
        let mut music = quiet_track();
        let muffler = music.add_effect(
            FilterBuilder::new()
                .cutoff(PAUSED_CUTOFF_HZ)
                .mix(kira::Mix::DRY),
        );
        let jukebox = Jukebox::new(manager.add_sub_track(music)?);
        let voices = Voices::new(manager.add_sub_track(quiet_track())?);
        Ok(Self {
            manager,
            muffler,
            jukebox,
            voices,
        })
    }

    pub fn is_lost(&mut self) -> bool {
        self.manager.backend_mut().is_lost()
    }

    pub fn apply(&mut self, mix: Mix) -> Result<()> {
        let glide = Tween {
            duration: GLIDE,
            ..Tween::default()
        };
        let (muffling, dip) = if mix.paused {
            (kira::Mix::WET, PAUSED_GAIN)
        } else {
            (kira::Mix::DRY, Decibels::IDENTITY)
        };
        self.muffler.set_mix(muffling, glide);
        self.jukebox
            .track
            .set_volume(slider_gain(mix.music_volume) + dip, glide);
        self.voices
            .track
            .set_volume(slider_gain(mix.effect_volume), glide);
        self.jukebox.select(mix.music)
    }
}

/// A compressor with no attack time lets no sample past its threshold, and adds no delay.
fn limiter() -> CompressorBuilder {
    CompressorBuilder::new()
        .threshold(f64::from(CEILING.0))
        .ratio(f64::MAX)
        .attack_duration(Duration::ZERO)
        .release_duration(LIMITER_RELEASE)
}

/// Amplitude follows the square of the slider, so that half way sounds about half as loud.
fn slider_gain(position: f32) -> Decibels {
    if position > 0.0 {
        Decibels(40.0 * position.min(1.0).log10())
    } else {
        Decibels::SILENCE
    }
}
