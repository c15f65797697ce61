//! Work that would hold up a frame, done on other threads one piece at a time.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};

use crate::content::Content;
use crate::replay::Screening;
use crate::settings::Settings;
use crate::storage::{self, Store};
use crate::ui::{Context, Delivery, Errand, Purpose};

pub struct Errands {
    store: Store,
    waiting: VecDeque<Errand>,
    running: Option<JoinHandle<Result<Delivery>>>,
    running_is_kept: bool,
    /// The bits of the share that is done.
    progress: Arc<AtomicU32>,
}

impl Errands {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            waiting: VecDeque::new(),
            running: None,
            running_is_kept: false,
            progress: Arc::default(),
        }
    }

    pub fn add(&mut self, errand: Errand) {
        self.waiting.push_back(errand);
    }

    /// Nothing while there is no work.
    pub fn progress(&self) -> Option<f32> {
        self.running
            .as_ref()
            .map(|_| f32::from_bits(self.progress.load(Relaxed)))
            .or(self.waiting.front().map(|_| 0.0))
    }

    /// Starts the next, and returns what the last one brought once it is done.
    pub fn poll(&mut self, cx: &Context) -> Option<Result<Delivery>> {
        let done = self.running.take_if(|thread| thread.is_finished());
        if self.running.is_none()
            && let Some(errand) = self.waiting.pop_front()
        {
            let (content, settings, store, progress) = (
                cx.content.clone(),
                cx.settings.clone(),
                self.store.clone(),
                Arc::clone(&self.progress),
            );
            progress.store(0, Relaxed);
            self.running_is_kept = is_kept(&errand);
            self.running = Some(thread::spawn(move || {
                run(errand, &content, settings, &store, |share| {
                    progress.store(share.to_bits(), Relaxed)
                })
            }));
        }
        done.map(outcome)
    }

    /// A clip or a friend's score that was asked for is not lost by closing the window.
    pub fn finish(&mut self, cx: &Context) -> Vec<Result<Delivery>> {
        self.running.take_if(|_| !self.running_is_kept);
        let rest = self.waiting.drain(..).filter(is_kept).map(|errand| {
            run(
                errand,
                &cx.content,
                cx.settings.clone(),
                &self.store,
                |_| {},
            )
        });
        self.running
            .take()
            .map(outcome)
            .into_iter()
            .chain(rest)
            .collect()
    }
}

/// Whether it leaves anything behind.
fn is_kept(errand: &Errand) -> bool {
    matches!(errand, Errand::Film(_) | Errand::Open(_, Purpose::Import))
}

fn outcome(thread: JoinHandle<Result<Delivery>>) -> Result<Delivery> {
    thread
        .join()
        .unwrap_or_else(|_| Err(anyhow!("a bug stopped the work")))
}

fn run(
    errand: Errand,
    content: &Content,
    settings: Settings,
    store: &Store,
    progress: impl FnMut(f32) + Send,
) -> Result<Delivery> {
    Ok(match errand {
        Errand::Open(path, purpose) => {
            let screening = Screening::prepare(storage::read_replay(&path)?, content, progress);
            Delivery::Replay(
                Box::new(
                    screening.map_err(|flaw| anyhow!("cannot play {}: {flaw}", path.display()))?,
                ),
                purpose,
            )
        }
        Errand::Watch(replay) => Delivery::Replay(
            Box::new(Screening::prepare(*replay, content, progress)?),
            Purpose::Watch,
        ),
        // The main thread is one of the usual pool's workers, and may be its only one.
        Errand::Film(clip) => {
            let gif = rayon::ThreadPoolBuilder::new()
                .build()?
                .install(|| clip.film(content, settings, progress))?;
            Delivery::Saved(store.save_dated("clips", "gif", &gif)?)
        }
    })
}
