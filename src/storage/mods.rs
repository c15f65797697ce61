//! Reads a player's mod, and notices when it is saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};

use super::Trouble;
use super::file::StoredFile;
use crate::content::{Content, File, Mistake, Mistakes, Mod, Origin, Picture, Rules};
use crate::run::rehearse;

const MOST_ENTRIES: usize = 10_000;
const DEEPEST: usize = 16;
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// What a player has given the game besides its own content.
#[derive(Clone, Debug, Default)]
pub struct Workshop {
    pub folder: Option<PathBuf>,
    /// A BulletML file to fly against.
    pub pattern: Option<PathBuf>,
}

impl Workshop {
    pub fn load(&self) -> Result<Content, Mistakes> {
        self.load_unless(|_| Vec::new())
    }

    /// Content that compiles is still refused if it has `faults`.
    fn load_unless(
        &self,
        faults: impl FnOnce(&Rules) -> Vec<Mistake>,
    ) -> Result<Content, Mistakes> {
        let mut added = self.read();
        let mut names = self.names(&added);
        if let Some(path) = &self.pattern {
            match read_text(path) {
                Ok(text) => added.files.extend(File::range(text)),
                Err(mistake) => added.mistakes.push(Mistake {
                    file: File::RANGE_PATTERN.to_owned(),
                    ..mistake
                }),
            }
            names.push((File::RANGE_PATTERN.to_owned(), path.clone()));
        }
        let judge = |content: Content| match faults(&content.rules) {
            faults if faults.is_empty() => Ok(content),
            faults => Err(Mistakes(faults)),
        };
        Content::with_mod(added)
            .and_then(judge)
            .map_err(|mistakes| locate(mistakes, &names))
    }

    /// Only the mod's own folder is read: a link in it is never followed.
    pub fn read(&self) -> Mod {
        let Some(folder) = &self.folder else {
            return Mod::default();
        };
        let (mut added, mut text_bytes, mut picture_bytes) = (Mod::default(), 0, 0);
        let whole = |cause: String| Mistake::in_file(folder.display(), cause);
        if !folder.is_dir() {
            added
                .mistakes
                .push(whole("there is no such folder".to_owned()));
            return added;
        }
        for (count, entry) in entries(folder).enumerate() {
            match entry
                .map_err(|error| whole(error.to_string()))
                .and_then(|entry| read_entry(folder, &entry, &mut added))
            {
                Ok([text, picture]) => {
                    (text_bytes, picture_bytes) = (text_bytes + text, picture_bytes + picture)
                }
                Err(mistake) => added.mistakes.push(mistake),
            }
            if count == MOST_ENTRIES
                || text_bytes > File::MOST_BYTES_IN_ALL
                || picture_bytes > Picture::MOST_BYTES_IN_ALL
            {
                let (text, pictures) = (
                    File::MOST_BYTES_IN_ALL >> 20,
                    Picture::MOST_BYTES_IN_ALL >> 20,
                );
                added.mistakes.push(whole(format!("a mod has at most {MOST_ENTRIES} files, {text} MiB of text and {pictures} MiB of PNG")));
                break;
            }
        }
        added
    }

    /// Each of the mod's files, by its name in the mod and as the player would find it.
    pub fn names(&self, added: &Mod) -> Vec<(String, PathBuf)> {
        let paths = added
            .files
            .iter()
            .map(|file| &file.path)
            .chain(added.pictures.iter().map(|picture| &picture.path));
        paths
            .filter_map(|path| Some((path.clone(), self.folder.as_ref()?.join(path))))
            .collect()
    }

    /// Loads everything again, on another thread, whenever a file has changed and then held still.
    /// Patterns are rehearsed first, so one that would run away never replaces one that works.
    pub fn watch(self) -> Option<Receiver<Result<Content, Mistakes>>> {
        self.folder.as_ref().or(self.pattern.as_ref())?;
        let (sender, receiver) = mpsc::channel();
        let mut loaded = self.fingerprint();
        let mut last = loaded.clone();
        // The main thread is one of the usual pool's workers, and may be its only one.
        let pool = rayon::ThreadPoolBuilder::new().build().ok()?;
        let faults = move |rules: &Rules| pool.install(|| rehearse(rules, Origin::Mod));
        thread::spawn(move || -> Option<()> {
            loop {
                thread::sleep(LOOK_EVERY);
                if std::mem::replace(&mut last, self.fingerprint()) == last && last != loaded {
                    loaded.clone_from(&last);
                    sender.send(self.load_unless(&faults)).ok()?;
                }
            }
        });
        Some(receiver)
    }

    fn fingerprint(&self) -> Vec<(PathBuf, Option<(u64, SystemTime)>)> {
        let files = self.folder.iter().flat_map(|folder| {
            entries(folder)
                .take(MOST_ENTRIES)
                .flatten()
                .map(DirEntry::into_path)
        });
        let stamp = |path: &Path| {
            path.symlink_metadata()
                .and_then(|about| Ok((about.len(), about.modified()?)))
                .ok()
        };
        let pattern = self
            .pattern
            .iter()
            .map(|path| path.canonicalize().unwrap_or_default());
        files
            .filter(|path| kind_of(path).is_some())
            .chain(pattern)
            .map(|path| (path.clone(), stamp(&path)))
            .collect()
    }
}

/// Gives mistakes in a mod's files their whole paths.
pub fn locate(mut mistakes: Mistakes, names: &[(String, PathBuf)]) -> Mistakes {
    for mistake in &mut mistakes.0 {
        if let Some((_, path)) = names.iter().find(|(name, _)| *name == mistake.file) {
            mistake.file = path.display().to_string();
        }
    }
    mistakes
}

/// Leaves out what is hidden, such as `.git` and the files that editors and macOS keep.
fn entries(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let is_shown = |entry: &DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.file_name() != "__MACOSX"
    };
    let walk = WalkDir::new(folder)
        .max_depth(DEEPEST)
        .sort_by_file_name()
        .into_iter();
    walk.filter_entry(move |entry| entry.depth() == 0 || is_shown(entry))
        .skip(1)
}

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Picture,
}

fn kind_of(path: &Path) -> Option<Kind> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "toml" | "xml" => Some(Kind::Text),
        "png" => Some(Kind::Picture),
        _ => None,
    }
}

/// Returns how many bytes of text and of pictures it added.
fn read_entry(folder: &Path, entry: &DirEntry, added: &mut Mod) -> Result<[u64; 2], Mistake> {
    let refuse = |cause: &str| Err(Mistake::in_file(entry.path().display(), cause));
    let parts: Vec<_> = entry
        .path()
        .strip_prefix(folder)
        .unwrap_or(entry.path())
        .iter()
        .map(|part| part.to_string_lossy())
        .collect();
    match kind_of(entry.path()) {
        _ if entry.path_is_symlink() => {
            refuse("this is a link, and a mod reads nothing outside its folder")
        }
        _ if entry.file_type().is_dir() && entry.depth() == DEEPEST => {
            refuse(&format!("folders nest less than {DEEPEST} deep"))
        }
        Some(_) if entry.file_type().is_dir() => Ok([0, 0]),
        Some(_) if !entry.file_type().is_file() => refuse("this is not a plain file"),
        Some(Kind::Text) => {
            let file = added.files.push_mut(File::new(
                Origin::Mod,
                parts.join("/"),
                read_text(entry.path())?,
            ));
            Ok([file.text.len() as u64, 0])
        }
        Some(Kind::Picture) => {
            let png = StoredFile::new(entry.path().to_owned())
                .read_bytes(Picture::MOST_BYTES)
                .map_err(as_mistake)?;
            Ok([
                0,
                added
                    .pictures
                    .push_mut(Picture {
                        path: parts.join("/"),
                        png,
                    })
                    .png
                    .len() as u64,
            ])
        }
        None => Ok([0, 0]),
    }
}

/// The text of a file that the player has named.
pub fn read_text(path: &Path) -> Result<String, Mistake> {
    let file = StoredFile::new(path.to_owned());
    file.must_exist()
        .and_then(|()| file.read(File::MOST_BYTES))
        .map_err(as_mistake)
}

fn as_mistake(trouble: Trouble) -> Mistake {
    match trouble {
        Trouble::Damaged(mistake) => mistake,
        Trouble::CannotRead { file, cause } => Mistake::in_file(file, cause),
        other => Mistake::in_file(String::new(), other),
    }
}
