//! A piece of music, as one stream for kira.
//!
//! Kira decodes each stream on a thread of its own and holds back one whose thread is late, so
//! stems played as separate streams could slip apart for good. Summed here, they cannot.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use include_dir::{Dir, File, include_dir};
use kira::Frame;
use kira::sound::streaming::Decoder;

use super::stem::{CHUNK_FRAMES, Stem};
use crate::content::Tune;

const LAYER_FADE: Duration = Duration::from_millis(1500);

/// What a decoder shares with those outside its thread.
#[derive(Default)]
pub struct Controls {
    pub wants_layer: AtomicBool,
    /// How many frames kira has been given, through every loop.
    pub delivered: AtomicUsize,
}

pub struct ThemeDecoder {
    main: Stem,
    layer: Option<Stem>,
    layer_gain: f32,
    controls: Arc<Controls>,
}

/// The main stem, and a layer of the same length that can join it.
pub fn stems(tune: Tune) -> (&'static [u8], Option<&'static [u8]>) {
    static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/baked/sound/music");
    let stem = |suffix| {
        MUSIC
            .get_file(format!("{}{suffix}.ogg", tune.word()))
            .map(File::contents)
    };
    (stem("").unwrap_or_default(), stem(".rush"))
}

impl ThemeDecoder {
    pub fn open(theme: Tune, controls: Arc<Controls>) -> Result<Self> {
        let (main, layer) = stems(theme);
        Ok(Self {
            main: Stem::open(main)?,
            layer: layer.map(Stem::open).transpose()?,
            layer_gain: f32::from(controls.wants_layer.load(Relaxed)),
            controls,
        })
    }
}

impl Decoder for ThemeDecoder {
    type Error = Error;

    fn sample_rate(&self) -> u32 {
        self.main.sample_rate
    }

    fn num_frames(&self) -> usize {
        self.main.length
    }

    fn decode(&mut self) -> Result<Vec<Frame>> {
        let mut chunk: Vec<_> = self.main.read(CHUNK_FRAMES)?.collect();
        // Kira would ask again for ever.
        ensure!(!chunk.is_empty(), "a stem ended early");
        if let Some(layer) = &mut self.layer {
            let target = f32::from(self.controls.wants_layer.load(Relaxed));
            let step = 1.0 / (LAYER_FADE.as_secs_f32() * layer.sample_rate as f32);
            for (frame, added) in chunk.iter_mut().zip(layer.read(CHUNK_FRAMES)?) {
                self.layer_gain += (target - self.layer_gain).clamp(-step, step);
                *frame += added * self.layer_gain;
            }
        }
        self.controls.delivered.fetch_add(chunk.len(), Release);
        Ok(chunk)
    }

    /// Kira seeks only to start or to loop, and accepts any point before the one it asks for.
    fn seek(&mut self, _: usize) -> Result<usize> {
        self.layer
            .iter_mut()
            .chain([&mut self.main])
            .try_for_each(Stem::rewind)?;
        Ok(0)
    }
}
