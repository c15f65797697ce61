//! A length of stereo sound, whose ends may be joined into a loop.

use fundsp::audiounit::AudioUnit;

use crate::units::{SAMPLE_RATE, Seconds};

/// A left and a right sample.
pub type Frame = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Played once: the tape grows to hold whatever rings on.
    Open,
    /// Looped: whatever rings past the end sounds over the beginning.
    Joined,
}

pub struct Tape {
    pub frames: Vec<Frame>,
    pub ends: Ends,
}

impl Tape {
    pub fn blank(length: Seconds, ends: Ends) -> Self {
        Self {
            frames: vec![[0.0; 2]; length.frames()],
            ends,
        }
    }

    /// Records `sound` over what is there, from the frame `start`, with a gain for each side.
    pub fn add(&mut self, sound: &[Frame], start: usize, gains: [f64; 2]) {
        if self.ends == Ends::Open {
            self.frames
                .resize(self.frames.len().max(start + sound.len()), [0.0; 2]);
        }
        let gains = gains.map(|gain| gain as f32);
        let positions = (0..self.frames.len()).cycle().skip(start);
        for (position, [left, right]) in positions.zip(sound) {
            self.frames[position][0] += left * gains[0];
            self.frames[position][1] += right * gains[1];
        }
    }

    pub fn amplify(&mut self, gain: f64) {
        for sample in self.frames.as_flattened_mut() {
            *sample *= gain as f32;
        }
    }

    /// Plays the tape through a stereo effect whose output depends on the last `memory` of input.
    pub fn pass_through(&mut self, mut effect: impl AudioUnit, memory: Seconds) {
        effect.set_sample_rate(SAMPLE_RATE.into());
        if self.ends == Ends::Open {
            self.frames
                .resize(self.frames.len() + memory.frames(), [0.0; 2]);
        }
        // Lead in with the end of the tape, so that the effect crosses the join as it would
        // any other point. On an open tape that is the silence added above.
        let length = self.frames.len();
        let lead_in_start = length - memory.frames() % length;
        for frame in self
            .frames
            .iter()
            .cycle()
            .skip(lead_in_start)
            .take(memory.frames())
        {
            effect.tick(frame, &mut [0.0; 2]);
        }
        for frame in &mut self.frames {
            let input = *frame;
            effect.tick(&input, frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use fundsp::prelude64::tick;

    use super::*;

    fn left_side_after_ringing_past_the_end(ends: Ends) -> Vec<f32> {
        let mut tape = Tape::blank(Seconds::of_frames(4), ends);
        tape.add(&[[3.0; 2], [2.0; 2], [1.0; 2]], 3, [1.0; 2]);
        tape.pass_through(tick() | tick(), Seconds::of_frames(1));
        tape.frames.iter().map(|frame| frame[0]).collect()
    }

    #[test]
    fn tails_wrap_round_a_loop() {
        assert_eq!(
            left_side_after_ringing_past_the_end(Ends::Joined),
            [3.0, 2.0, 1.0, 0.0]
        );
    }

    #[test]
    fn tails_lengthen_an_open_tape() {
        let expected = [0.0, 0.0, 0.0, 0.0, 3.0, 2.0, 1.0];
        assert_eq!(left_side_after_ringing_past_the_end(Ends::Open), expected);
    }
}
