//! A player whose device is a buffer, and whose clock is the number of frames mixed.

use std::sync::atomic::Ordering::Acquire;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use kira::Frame;
use kira::backend::{Backend, Renderer};

use crate::audio::player::{Output, Player, Request};
use crate::audio::stem::CHUNK_FRAMES;
use crate::audio::theme::Controls;
use crate::audio::{Cue, Effect, Mix, Music};

pub const SAMPLE_RATE: usize = 48_000;
/// A sixtieth of a second, as in the game.
const TICK_FRAMES: usize = SAMPLE_RATE / 60;
/// Turns a dead decoder into a failure rather than a hang.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn loud(music: Music) -> Mix {
    Mix {
        music,
        music_volume: 1.0,
        effect_volume: 1.0,
        paused: false,
    }
}

pub fn peak(sound: &[Frame]) -> f32 {
    let samples = sound.iter().flat_map(|frame| [frame.left, frame.right]);
    samples.map(f32::abs).max_by(f32::total_cmp).unwrap()
}

pub fn rms(samples: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = samples.len() as f32;
    (samples.map(|sample| sample * sample).sum::<f32>() / count).sqrt()
}

pub fn level(sound: &[Frame]) -> f32 {
    rms(sound.iter().map(|frame| frame.as_mono().left))
}

/// Where a device can be plugged in.
#[derive(Clone, Default)]
pub struct Socket(Arc<Mutex<SocketState>>);

#[derive(Default)]
pub struct SocketState {
    pub plugged_in: bool,
    pub attempts: usize,
    pub renderer: Option<Renderer>,
}

impl Socket {
    pub fn state(&self) -> MutexGuard<'_, SocketState> {
        self.0.lock().unwrap()
    }

    pub fn unplug(&self) {
        let mut state = self.state();
        (state.plugged_in, state.renderer) = (false, None);
    }
}

impl Backend for Socket {
    type Settings = Self;
    type Error = &'static str;

    fn setup(socket: Self, _: usize) -> Result<(Self, u32), Self::Error> {
        socket.state().attempts += 1;
        let plugged_in = socket.state().plugged_in;
        if plugged_in {
            Ok((socket, SAMPLE_RATE as u32))
        } else {
            Err("unplugged")
        }
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        self.state().renderer = Some(renderer);
        Ok(())
    }
}

impl Output for Socket {
    fn is_lost(&self) -> bool {
        self.state().renderer.is_none()
    }
}

pub struct Rig {
    pub socket: Socket,
    pub player: Player<Socket>,
    pub now: Instant,
    /// The stream that is playing, and how many of its frames have been mixed.
    stream: Option<(Arc<Controls>, usize)>,
}

impl Rig {
    pub fn unplugged() -> Self {
        let socket = Socket::default();
        Self {
            player: Player::new(socket.clone()),
            socket,
            now: Instant::now(),
            stream: None,
        }
    }

    /// Connected, with the volumes of `mix` settled and its music just starting.
    pub fn playing(mix: Mix) -> Self {
        let mut rig = Self::unplugged();
        rig.socket.state().plugged_in = true;
        rig.set_mix(Mix {
            music: Music::Silence,
            ..mix
        });
        rig.listen(0.25);
        rig.set_mix(mix);
        rig
    }

    pub fn set_mix(&mut self, mix: Mix) {
        self.player.serve(Request::SetMix(mix), self.now);
    }

    pub fn play(&mut self, effect: Effect, pan: f32) {
        self.player.serve(
            Request::Play {
                cue: Cue { effect, pan },
                at: self.now,
            },
            self.now,
        );
    }

    pub fn listen(&mut self, seconds: f32) -> Vec<Frame> {
        (0..(seconds * 60.0).round() as usize)
            .flat_map(|_| self.tick())
            .collect()
    }

    pub fn tick(&mut self) -> Vec<Frame> {
        self.player.tend_device(self.now);
        self.wait_for_decoder();
        self.now += Duration::from_secs(1) / 60;
        let mut samples = [[0.0; 2]; TICK_FRAMES];
        if let Some(renderer) = &mut self.socket.state().renderer {
            renderer.on_start_processing();
            renderer.process(samples.as_flattened_mut(), 2);
        }
        samples
            .iter()
            .map(|&[left, right]| Frame::new(left, right))
            .collect()
    }

    /// Mixing faster than real time would outrun kira's decoding thread.
    fn wait_for_decoder(&mut self) {
        let Some(controls) = self
            .player
            .mixer
            .as_ref()
            .and_then(|mixer| mixer.jukebox.controls())
        else {
            return;
        };
        self.stream
            .take_if(|(known, _)| !Arc::ptr_eq(known, &controls));
        let (controls, mixed) = self.stream.get_or_insert((controls, 0));
        *mixed += TICK_FRAMES;
        // The newest chunk may not be in kira's buffer yet, and interpolation reads ahead.
        let started = Instant::now();
        while controls.delivered.load(Acquire) < *mixed + 2 * CHUNK_FRAMES {
            assert!(started.elapsed() < PATIENCE, "the decoder has stopped");
            thread::sleep(Duration::from_micros(200));
        }
    }
}
