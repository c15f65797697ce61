//! Decodes one embedded Ogg Vorbis file, a little at a time.

use std::collections::VecDeque;
use std::io::Cursor;
use std::iter::repeat_n;
use std::sync::Arc;

use anyhow::{Context, Result};
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::codecs::VorbisDecoder;
use symphonia::default::formats::OggReader;

/// How much to read at a time.
pub const CHUNK_FRAMES: usize = 1024;

pub struct Stem {
    ogg: &'static [u8],
    reader: OggReader<'static>,
    decoder: VorbisDecoder,
    /// Decoded and not yet read. Packets differ in length, and from stem to stem.
    waiting: VecDeque<Frame>,
    pub sample_rate: u32,
    pub length: usize,
}

impl Stem {
    pub fn open(ogg: &'static [u8]) -> Result<Self> {
        let reader = reader(ogg)?;
        let track = reader
            .default_track(TrackType::Audio)
            .context("a stem has no track")?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio());
        let codec = codec.context("a stem has no codec")?;
        Ok(Self {
            ogg,
            decoder: VorbisDecoder::try_new(codec, &Default::default())?,
            waiting: VecDeque::new(),
            sample_rate: codec.sample_rate.context("a stem has no sample rate")?,
            length: track
                .num_frames
                .context("a stem has no length")?
                .try_into()?,
            reader,
        })
    }

    /// Decodes a whole file in place. Kira's own loader briefly takes up to three times the memory.
    pub fn load(ogg: &'static [u8]) -> Result<StaticSoundData> {
        let mut stem = Self::open(ogg)?;
        let mut frames: Arc<[Frame]> = repeat_n(Frame::ZERO, stem.length).collect();
        for chunk in Arc::make_mut(&mut frames).chunks_mut(CHUNK_FRAMES) {
            for (decoded, frame) in stem.read(chunk.len())?.zip(chunk) {
                *frame = decoded;
            }
        }
        let sample_rate = stem.sample_rate;
        Ok(StaticSoundData {
            sample_rate,
            frames,
            settings: Default::default(),
            slice: None,
        })
    }

    pub fn rewind(&mut self) -> Result<()> {
        self.reader = reader(self.ogg)?;
        self.decoder.reset();
        self.waiting.clear();
        Ok(())
    }

    /// The next `count` frames, or all that are left.
    pub fn read(&mut self, count: usize) -> Result<impl Iterator<Item = Frame>> {
        let mut samples = Vec::<f32>::new();
        while self.waiting.len() < count
            && let Some(packet) = self.reader.next_packet()?
        {
            self.decoder
                .decode(&packet)?
                .copy_to_vec_interleaved(&mut samples);
            let (frames, _) = samples.as_chunks();
            self.waiting
                .extend(frames.iter().map(|&[left, right]| Frame::new(left, right)));
        }
        Ok(self.waiting.drain(..count.min(self.waiting.len())))
    }
}

fn reader(ogg: &'static [u8]) -> Result<OggReader<'static>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(ogg)), Default::default());
    Ok(OggReader::try_new(source, Default::default())?)
}
