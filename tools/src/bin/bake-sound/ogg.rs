//! Encodes a tape as Ogg Vorbis.

use std::num::NonZero;

use anyhow::Result;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::tape::Tape;
use crate::units::SAMPLE_RATE;

/// About 90 kbit/s, which keeps thirteen themes within the budget for baked files.
const QUALITY: f32 = 0.2;
/// The encoder would pick this at random, and no two bakes would match.
const STREAM_SERIAL: i32 = 1;
const BLOCK_FRAMES: usize = 1024;

pub fn encode(tape: &Tape) -> Result<Vec<u8>> {
    let rate = const { NonZero::new(SAMPLE_RATE).unwrap() };
    let channels = const { NonZero::new(2).unwrap() };
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, channels, vec![], STREAM_SERIAL)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
            target_quality: QUALITY,
        })
        .build()?;
    for block in tape.frames.chunks(BLOCK_FRAMES) {
        let side = |side: usize| block.iter().map(|frame| frame[side]).collect::<Vec<_>>();
        encoder.encode_audio_block([side(0), side(1)])?;
    }
    Ok(encoder.finish()?)
}
