//! Loads the atlas, the fonts and the scores on other threads, while the loading bar is drawn.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use anyhow::{Result, bail};

use crate::content::Content;
use crate::scene::Patch;
use crate::scores::{Leaderboards, Progress};
use crate::storage::{Store, Trouble};
use crate::text::SystemFonts;

pub enum Loaded {
    Page(Patch),
    Fonts(Box<SystemFonts>),
    Scores(Leaderboards, Progress, Vec<Trouble>),
}

pub struct Loader {
    arrivals: Receiver<Result<Loaded>>,
    arrived: usize,
    expected: usize,
}

impl Loader {
    pub fn start(content: &Content, store: Store) -> Self {
        // A page waits until the one before is on the GPU, which bounds the memory in flight.
        let (sender, arrivals) = mpsc::sync_channel(0);
        let (atlas, others) = (Arc::clone(&content.atlas), sender.clone());
        let pages = atlas.common_pages;
        thread::spawn(move || {
            (0..pages).try_for_each(|page| {
                sender
                    .send(
                        Patch::atlas_page(&atlas, page)
                            .map(Loaded::Page)
                            .map_err(Into::into),
                    )
                    .ok()
            })
        });
        let glyph_page = content.atlas.glyph_page();
        thread::spawn(move || {
            let mut troubles = Vec::new();
            let (scores, progress) = (
                store.load_scores(&mut troubles),
                store.load_progress(&mut troubles),
            );
            others
                .send(Ok(Loaded::Scores(scores, progress, troubles)))
                .ok()?;
            others
                .send(Ok(Loaded::Fonts(Box::new(SystemFonts::load(glyph_page)))))
                .ok()
        });
        Self {
            arrivals,
            arrived: 0,
            expected: usize::from(pages) + 2,
        }
    }

    /// The next thing that is ready, if any is.
    pub fn poll(&mut self) -> Result<Option<Loaded>> {
        match self.arrivals.try_recv() {
            Ok(loaded) => {
                self.arrived += 1;
                loaded.map(Some)
            }
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => bail!("loading stopped before it was done"),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.arrived as f32 / self.expected as f32
    }
}
