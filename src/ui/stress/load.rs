//! How well the machine is keeping up.

use std::collections::VecDeque;
use std::time::Duration;

use crate::run::{TICK, Timings};

/// Drawing slower than this would leave the window deaf to input, so fewer bullets are drawn.
const SLOWEST_DRAW: Duration = Duration::from_millis(330);

/// Any adapter draws this many within that time, so the first frame starts here.
const FIRST_DRAWN: usize = 1 << 17;

/// The speed is averaged over about this long.
const MEMORY: Duration = Duration::from_secs(1);

pub struct Load {
    pub ticks: Timings,
    pub frames: Timings,
    /// In this frame.
    pub spent_on_ticks: Duration,
    /// The most bullets that a frame may draw.
    pub drawable: usize,
    /// Recent frames, each with its length and the ticks that it ran.
    recent: VecDeque<(Duration, u32)>,
}

impl Default for Load {
    fn default() -> Self {
        let (ticks, frames, spent_on_ticks, recent) = Default::default();
        Self {
            ticks,
            frames,
            spent_on_ticks,
            drawable: FIRST_DRAWN,
            recent,
        }
    }
}

impl Load {
    /// Forgets the times, but not what the adapter can draw.
    pub fn start_again(&mut self) {
        *self = Self {
            drawable: self.drawable,
            ..Self::default()
        };
    }

    pub fn begin_frame(&mut self, last_frame: Duration, bullets: usize) {
        let drawing = last_frame.saturating_sub(std::mem::take(&mut self.spent_on_ticks));
        // The first frame's length is that of setting the arena up.
        if !self.recent.is_empty() {
            self.frames.push(last_frame);
            if drawing > SLOWEST_DRAW {
                self.drawable = (self.drawable.min(bullets) * 2 / 3).max(FIRST_DRAWN / 8);
            } else if drawing < SLOWEST_DRAW / 3 && self.drawable < bullets {
                self.drawable = self.drawable * 3 / 2;
            }
        }
        self.recent.push_back((last_frame, 0));
        while self
            .recent
            .iter()
            .skip(1)
            .map(|(length, _)| length)
            .sum::<Duration>()
            > MEMORY
        {
            self.recent.pop_front();
        }
    }

    pub fn add_tick(&mut self, took: Duration) {
        self.ticks.push(took);
        self.spent_on_ticks += took;
        if let Some((_, ticks)) = self.recent.back_mut() {
            *ticks += 1;
        }
    }

    /// The simulation's speed, where 1 is real time. A tick that is not yet due is not late.
    pub fn speed(&self) -> f32 {
        let (time, ticks) = self.recent.iter().fold((Duration::ZERO, 1), |sum, frame| {
            (sum.0 + frame.0, sum.1 + frame.1)
        });
        (TICK * ticks).div_duration_f32(time).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays frames on a machine with these costs.
    fn settle(bullets: usize, tick: Duration, per_bullet: Duration) -> Load {
        let (mut load, mut frame) = (Load::default(), TICK);
        for _ in 0..100 {
            load.begin_frame(frame, bullets);
            load.add_tick(tick);
            frame = (tick + per_bullet * load.drawable.min(bullets) as u32).max(TICK);
        }
        load
    }

    #[test]
    fn a_fast_machine_draws_everything_at_full_speed() {
        let load = settle(
            10_000_000,
            Duration::from_millis(5),
            Duration::from_nanos(1),
        );
        assert!(load.drawable >= 10_000_000);
        assert_eq!(load.speed(), 1.0);
    }

    #[test]
    fn a_slow_machine_draws_what_keeps_the_window_alive_and_knows_its_speed() {
        let load = settle(
            10_000_000,
            Duration::from_millis(100),
            Duration::from_micros(2),
        );
        assert_eq!(load.drawable, FIRST_DRAWN);
        assert!((0.04..0.07).contains(&load.speed()), "{}", load.speed());
    }
}
