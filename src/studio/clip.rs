//! A span of a replay as a GIF.

use std::ops::Range;

use anyhow::{Result, ensure};
use gif::{Encoder, Frame, Repeat};
use glam::UVec2;
use image::{Pixel, RgbImage, Rgba, RgbaImage};

use super::Studio;
use crate::content::Content;
use crate::replay::Replay;
use crate::run::Run;
use crate::settings::Settings;
use crate::ticks::Ticks;

/// Twenty frames a second, which a GIF's hundredths of a second can count exactly.
const TICKS_PER_FRAME: usize = 3;
const HUNDREDTHS_PER_FRAME: u16 = 5;

/// Other threads give each frame its palette while the next is drawn, up to this many behind.
const BATCH: usize = 16;
/// A palette is learnt from one pixel in this many.
const SAMPLING: i32 = 20;
/// A pixel whose channels all change by no more than this is not stored again, which saves the
/// desk and most of the paper.
const UNNOTICED: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub replay: Replay,
    pub span: Range<Ticks>,
    /// With none, it shows just the page.
    pub size: Option<UVec2>,
}

impl Clip {
    pub const USUAL: Ticks = Ticks::seconds(10);
    pub const LONGEST: Ticks = Ticks::seconds(60);
    const LONGEST_SIDE: u32 = 2000;
    const HEIGHT: f32 = 480.0;

    /// Tells `progress` the share that is done.
    pub fn film(
        &self,
        content: &Content,
        settings: Settings,
        mut progress: impl FnMut(f32),
    ) -> Result<Vec<u8>> {
        let (Range { start, end }, length) = (self.span.clone(), self.replay.tape.length());
        ensure!(
            start < end && end <= length,
            "the clip must lie within the replay's {:.2} seconds",
            length.as_seconds()
        );
        ensure!(
            end - start <= Self::LONGEST,
            "a clip lasts at most 60 seconds"
        );
        let mut run = self.replay.cue(content, Run::new)?;
        let size = self
            .size
            .unwrap_or((run.page() * Self::HEIGHT / run.page().y).as_uvec2());
        ensure!(
            size.max_element() <= Self::LONGEST_SIDE,
            "a clip has at most {} pixels a side",
            Self::LONGEST_SIDE
        );
        let mut studio = Studio::open(
            content.clone(),
            Settings {
                nickname: self.replay.header.pilot.name.clone(),
                ..settings
            },
            size,
        )?;

        let mut gif = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        gif.set_repeat(Repeat::Infinite)?;
        let ticks: Vec<_> = (start.0 + 1..=end.0)
            .step_by(TICKS_PER_FRAME)
            .map(Ticks)
            .collect();
        let mut shown = RgbaImage::new(size.x, size.y);
        for batch in ticks.chunks(BATCH) {
            let mut frames = vec![Frame::default(); batch.len()];
            rayon::in_place_scope(|scope| {
                for (&tick, frame) in batch.iter().zip(&mut frames) {
                    run.seek(tick);
                    let picture = changes(&mut shown, &studio.photograph_run(&run)?);
                    scope.spawn(|_| *frame = develop(picture));
                }
                anyhow::Ok(())
            })?;
            for frame in frames {
                gif.write_lzw_pre_encoded_frame(&frame)?;
            }
            progress((run.now() - start).share_of(end - start));
        }
        Ok(gif.into_inner()?)
    }
}

/// Gives a picture its palette, and compresses it.
fn develop(mut picture: RgbaImage) -> Frame<'static> {
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    let mut frame = Frame {
        delay: HUNDREDTHS_PER_FRAME,
        ..Frame::from_rgba_speed(width, height, &mut picture, SAMPLING)
    };
    frame.make_lzw_pre_encoded();
    frame
}

/// The `picture`, left clear wherever what is `shown` will do, which is then brought up to date.
fn changes(shown: &mut RgbaImage, picture: &RgbImage) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let (old, new) = (&mut shown[(x, y)], picture[(x, y)].to_rgba());
        if (0..4).all(|channel| old[channel].abs_diff(new[channel]) <= UNNOTICED) {
            return Rgba([0; 4]);
        }
        *old = new;
        new
    })
}
