//! The folder of replays. Pinned ones and friends' lie in folders inside it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::file::StoredFile;
use super::{Store, Trouble};
use crate::replay::{HEAD_BYTES, Header, MOST_BYTES, Replay};

/// In each drawer, besides the bests.
const NEWEST_KEPT: usize = 20;

/// A folder in each drawer.
const PINNED: &str = "pinned";

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub path: PathBuf,
    pub header: Header,
    pub drawer: Drawer,
    pub pinned: bool,
    /// In its drawer, for its nickname on its leaderboard. A pinned one is kept anyway.
    pub best: bool,
}

/// Friends' replays are kept apart, so that none can push out one of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawer {
    Own,
    Friends,
}

pub fn read_replay(path: &Path) -> Result<Replay, Trouble> {
    let file = StoredFile::new(path.to_owned());
    file.must_exist()?;
    Replay::decode(&file.read_bytes(MOST_BYTES)?).map_err(|flaw| file.cannot_read(flaw))
}

/// One run always has the same name, which holds none of the player's text.
fn file_name(header: &Header) -> String {
    let run = xxh3_64_with_seed(
        header.pilot.name.as_str().as_bytes(),
        header.seed ^ header.pilot.began.subsec_nanosecond() as u64,
    ) as u32;
    format!(
        "{}-{run:08x}.replay",
        header.pilot.began.strftime("%Y-%m-%d-%H%M%S")
    )
}

fn read_header(path: &Path) -> Option<Header> {
    let mut head = Vec::with_capacity(HEAD_BYTES as usize);
    fs::File::open(path)
        .ok()?
        .take(HEAD_BYTES)
        .read_to_end(&mut head)
        .ok()?;
    Header::decode(&head).ok()
}

impl Store {
    fn replay_folder(&self, drawer: Drawer, pinned: bool) -> PathBuf {
        let mut folder = self.data.join(match drawer {
            Drawer::Own => "replays",
            Drawer::Friends => "replays/friends",
        });
        folder.extend(pinned.then_some(PINNED));
        folder
    }

    /// Newest first. Only their headers are read, and files that are not replays are left out.
    pub fn list_replays(&self) -> Vec<Listed> {
        let mut listed = Vec::new();
        for (drawer, pinned) in [Drawer::Own, Drawer::Friends]
            .into_iter()
            .flat_map(|drawer| [(drawer, true), (drawer, false)])
        {
            let entries = fs::read_dir(self.replay_folder(drawer, pinned))
                .into_iter()
                .flatten()
                .flatten();
            let paths = entries
                .map(|entry| entry.path())
                .filter(|path| path.is_file());
            listed.extend(paths.filter_map(|path| {
                Some(Listed {
                    header: read_header(&path)?,
                    path,
                    drawer,
                    pinned,
                    best: false,
                })
            }));
        }
        listed.sort_by_key(|it| Reverse(it.header.pilot.began));
        // Of equal scores, the earlier holds the place on the leaderboard.
        let mut bests = HashMap::<_, usize>::new();
        for (index, Listed { header, drawer, .. }) in listed
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.pinned && it.header.board.is_some() && it.header.score > 0)
        {
            let best = bests
                .entry((*drawer, header.board.clone(), header.pilot.name.clone()))
                .or_insert(index);
            if header.score >= listed[*best].header.score {
                *best = index;
            }
        }
        bests
            .into_values()
            .for_each(|index| listed[index].best = true);
        listed
    }

    /// Saves it in place of any shorter record of the same run, and then removes the oldest of
    /// those that are neither pinned nor a best. A file that the player has named is never removed.
    pub fn save_replay(&self, replay: &Replay, drawer: Drawer) -> Result<PathBuf, Trouble> {
        let name = file_name(&replay.header);
        let pinned = self.replay_folder(drawer, true).join(&name);
        let path = if pinned.exists() {
            pinned
        } else {
            self.replay_folder(drawer, false).join(name)
        };
        if read_header(&path)
            .is_none_or(|old| old.ticks <= replay.header.ticks || replay.header.pilot.trainer)
        {
            StoredFile::new(path.clone()).replace(&replay.encode())?;
        }
        let is_spare = |it: &Listed| {
            it.drawer == drawer
                && !it.best
                && !it.pinned
                && it
                    .path
                    .file_name()
                    .is_some_and(|name| *name == *file_name(&it.header))
        };
        for old in self
            .list_replays()
            .into_iter()
            .filter(is_spare)
            .skip(NEWEST_KEPT)
            .filter(|old| old.path != path)
        {
            // One that cannot be removed costs only room.
            _ = fs::remove_file(old.path);
        }
        Ok(path)
    }

    /// It stays in its drawer.
    pub fn pin_replay(&self, path: &Path, pinned: bool) -> Result<(), Trouble> {
        let is_friends = path.starts_with(self.replay_folder(Drawer::Friends, false));
        let folder = self.replay_folder(
            if is_friends {
                Drawer::Friends
            } else {
                Drawer::Own
            },
            pinned,
        );
        let to = folder.join(path.file_name().unwrap_or_default());
        let moved = if to.exists() {
            Err(std::io::ErrorKind::AlreadyExists.into())
        } else {
            fs::create_dir_all(folder).and_then(|()| fs::rename(path, &to))
        };
        moved.map_err(|error| StoredFile::new(to).cannot_save(error))
    }
}
