//! The system's default sound device, through cpal.
//!
//! Kira's own cpal backend cannot be used: it stops looking if no other device is there at the
//! moment one is lost, panics if the replacement will not open, and plays only 32-bit floats.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{
    self, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, SupportedStreamConfig,
};
use kira::backend::{Backend, Renderer};

use super::player::Output;

const ERROR_PAUSE: Duration = Duration::from_millis(50);

pub struct Device {
    device: cpal::Device,
    config: SupportedStreamConfig,
    block_frames: usize,
    /// Plays until it is dropped.
    stream: Option<Stream>,
    lost: Arc<AtomicBool>,
}

impl Backend for Device {
    type Settings = ();
    type Error = Error;

    fn setup((): (), block_frames: usize) -> Result<(Self, u32)> {
        hush_this_thread();
        let device = cpal::default_host()
            .default_output_device()
            .context("there is none")?;
        let config = device.default_output_config()?;
        let sample_rate = config.sample_rate();
        Ok((
            Self {
                device,
                config,
                block_frames,
                stream: None,
                lost: Arc::default(),
            },
            sample_rate,
        ))
    }

    fn start(&mut self, renderer: Renderer) -> Result<()> {
        let stream = match self.config.sample_format() {
            SampleFormat::F32 => self.build_stream::<f32>(renderer),
            SampleFormat::F64 => self.build_stream::<f64>(renderer),
            SampleFormat::I16 => self.build_stream::<i16>(renderer),
            SampleFormat::I24 => self.build_stream::<cpal::I24>(renderer),
            SampleFormat::I32 => self.build_stream::<i32>(renderer),
            format => bail!("it wants {format} samples"),
        }?;
        Ok(self.stream.insert(stream).play()?)
    }
}

impl Output for Device {
    fn is_lost(&self) -> bool {
        self.lost.load(Relaxed)
    }
}

impl Device {
    fn build_stream<S>(&self, mut renderer: Renderer) -> Result<Stream>
    where
        S: SizedSample + FromSample<f32>,
    {
        let channels = self.config.channels();
        let mut block = vec![0.0; self.block_frames * usize::from(channels)];
        let fill = move |output: &mut [S], _: &_| {
            renderer.on_start_processing();
            for output in output.chunks_mut(block.len()) {
                renderer.process(&mut block[..output.len()], channels);
                for (sample, mixed) in output.iter_mut().zip(&block) {
                    *sample = S::from_sample(*mixed);
                }
            }
        };
        let lost = Arc::clone(&self.lost);
        let on_error = move |error: cpal::Error| {
            let plays_on = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            if !plays_on {
                lost.store(true, Relaxed);
                // Until the stream is dropped, cpal retries a dead device as fast as it can.
                hush_this_thread();
                thread::sleep(ERROR_PAUSE);
            }
        };
        Ok(self
            .device
            .build_output_stream(self.config.config(), fill, on_error, None)?)
    }
}

/// ALSA prints several lines for every failure. This sends them to a buffer, and drops the last.
fn hush_this_thread() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}
