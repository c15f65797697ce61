//! Plays effects, and keeps a crowd of them from becoming a roar.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use anyhow::Result;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Panning, Semitones, Tween};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::stem::Stem;
use super::{Cue, Effect};

/// The pan at the edge of the page. Sound in one ear alone is tiring on headphones.
const WIDEST_PAN: f32 = 0.6;
/// Effects longer than this are rare and large, so they are decoded afresh each time.
const LONGEST_KEPT: Duration = Duration::from_millis(1500);

pub struct Voices {
    pub track: TrackHandle,
    /// Each effect is decoded when it is first wanted, which takes a few milliseconds.
    pools: HashMap<Effect, Pool>,
    random: Xoshiro256PlusPlus,
}

struct Pool {
    sound: StaticSoundData,
    /// Oldest first.
    playing: VecDeque<StaticSoundHandle>,
    last_start: Option<Instant>,
}

impl Voices {
    pub fn new(track: TrackHandle) -> Self {
        Self {
            track,
            pools: HashMap::new(),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    pub fn play(&mut self, Cue { effect, pan }: Cue, at: Instant) -> Result<()> {
        self.forget_finished();
        let voicing = effect.voicing();
        let pool = match self.pools.entry(effect) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Pool::decode(effect)?),
        };
        if pool
            .last_start
            .is_some_and(|start| at < start + voicing.spacing)
        {
            return Ok(());
        }
        pool.last_start = Some(at);
        if pool.playing.len() >= voicing.voices
            && let Some(mut oldest) = pool.playing.pop_front()
        {
            oldest.stop(Tween::default());
        }

        let detune = Semitones(voicing.variation.0 * self.random.random_range(-1.0..1.0));
        let sound = pool.sound.playback_rate(detune).panning(panning(pan));
        pool.playing.push_back(self.track.play(sound)?);
        Ok(())
    }

    fn forget_finished(&mut self) {
        self.pools.retain(|_, pool| {
            pool.playing
                .retain(|voice| voice.state() != PlaybackState::Stopped);
            !pool.playing.is_empty() || pool.sound.duration() <= LONGEST_KEPT
        });
    }
}

impl Pool {
    fn decode(effect: Effect) -> Result<Self> {
        Ok(Self {
            sound: Stem::load(effect.ogg())?,
            playing: VecDeque::new(),
            last_start: None,
        })
    }
}

fn panning(pan: f32) -> Panning {
    // One NaN would lodge in the limiter and silence everything after it.
    if pan.is_nan() {
        Panning::CENTER
    } else {
        Panning(pan.clamp(-1.0, 1.0) * WIDEST_PAN)
    }
}
