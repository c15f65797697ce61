//! Does the saving on a thread of its own, so that no frame waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use image::RgbImage;

use super::{Drawer, Listed, Store, Trouble};
use crate::replay::Replay;
use crate::scores::{Deed, Entry, Leaderboards};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Score(Entry),
    Settings(Box<Settings>),
    Screenshot(RgbImage),
    Deed(Deed),
    Replay(Box<Replay>, Drawer),
    Pin(PathBuf, bool),
    ListReplays,
}

#[derive(Debug)]
pub enum Reply {
    /// The leaderboards as saved, with whatever other games have added.
    Scores(Leaderboards),
    Replays(Vec<Listed>),
    ScreenshotSaved(String),
    Trouble(Trouble),
}

pub struct Clerk {
    jobs: Sender<Job>,
    replies: Receiver<Reply>,
    thread: JoinHandle<()>,
}

impl Clerk {
    /// Only later changes to `settings` are saved, so options from the command line never are.
    pub fn start(store: Store, settings: Settings) -> Self {
        let ((jobs, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        let on_disk = store.load_settings(&mut Vec::new());
        let mut desk = Unsaved {
            store,
            outbox,
            entries: Vec::new(),
            deeds: Vec::new(),
            replays: Vec::new(),
            lists: false,
            on_disk,
            saved: settings.clone(),
            settings,
        };
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                std::iter::once(first)
                    .chain(inbox.try_iter())
                    .for_each(|job| desk.take(job));
                desk.save();
            }
            desk.save();
        });
        Self {
            jobs,
            replies,
            thread,
        }
    }

    pub fn send(&self, job: Job) {
        // The thread lives until `finish`.
        _ = self.jobs.send(job);
    }

    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        self.replies.try_iter()
    }

    /// Waits until everything is saved, and returns the replies not yet taken.
    pub fn finish(self) -> Vec<Reply> {
        drop(self.jobs);
        _ = self.thread.join();
        self.replies.into_iter().collect()
    }
}

/// What fails to save is kept, and tried again with the next job and at the end.
struct Unsaved {
    store: Store,
    outbox: Sender<Reply>,
    entries: Vec<Entry>,
    deeds: Vec<Deed>,
    replays: Vec<(Replay, Drawer)>,
    /// The list of replays has been asked for, or has changed.
    lists: bool,
    /// As the file last stood, without the command line's options.
    on_disk: Settings,
    saved: Settings,
    settings: Settings,
}

impl Unsaved {
    fn take(&mut self, job: Job) {
        match job {
            Job::Score(entry) => self.entries.push(entry),
            Job::Deed(deed) => self.deeds.push(deed),
            Job::Replay(replay, drawer) => self.replays.push((*replay, drawer)),
            Job::ListReplays => self.lists = true,
            Job::Pin(path, pinned) => {
                self.store
                    .pin_replay(&path, pinned)
                    .unwrap_or_else(|trouble| self.reply(Reply::Trouble(trouble)));
                self.lists = true;
            }
            Job::Settings(settings) => self.settings = *settings,
            Job::Screenshot(picture) => {
                self.reply(
                    self.store
                        .save_screenshot(&picture)
                        .map_or_else(Reply::Trouble, Reply::ScreenshotSaved),
                );
            }
        }
    }

    fn save(&mut self) {
        let mut troubles = Vec::new();
        if !self.entries.is_empty() {
            match self.store.add_scores(&self.entries, &mut troubles) {
                Ok(boards) => {
                    self.entries.clear();
                    self.reply(Reply::Scores(boards));
                }
                Err(trouble) => troubles.push(trouble),
            }
        }
        if !self.deeds.is_empty() {
            match self.store.add_deeds(&self.deeds, &mut troubles) {
                Ok(()) => self.deeds.clear(),
                Err(trouble) => troubles.push(trouble),
            }
        }
        while let Some((replay, drawer)) = self.replays.first() {
            if let Err(trouble) = self.store.save_replay(replay, *drawer) {
                troubles.push(trouble);
                break;
            }
            self.replays.remove(0);
            self.lists = true;
        }
        if std::mem::take(&mut self.lists) {
            self.reply(Reply::Replays(self.store.list_replays()));
        }
        if self.settings != self.saved {
            match self.store.save_settings(
                &self.on_disk,
                &self.saved,
                &self.settings,
                &mut troubles,
            ) {
                Ok(()) => {
                    self.saved.clone_from(&self.settings);
                    self.on_disk = self.store.load_settings(&mut Vec::new());
                }
                Err(trouble) => troubles.push(trouble),
            }
        }
        troubles
            .into_iter()
            .for_each(|trouble| self.reply(Reply::Trouble(trouble)));
    }

    fn reply(&self, reply: Reply) {
        _ = self.outbox.send(reply);
    }
}
