//! One of the player's files.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use super::Trouble;
use crate::content::{Mistake, Source};

pub struct StoredFile {
    path: PathBuf,
    /// The path, for messages.
    pub name: String,
}

impl StoredFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            name: path.display().to_string(),
            path,
        }
    }

    pub fn source<'a>(&'a self, text: &'a str) -> Source<'a> {
        Source {
            file: &self.name,
            text,
        }
    }

    pub fn cannot_save(&self, cause: impl ToString) -> Trouble {
        Trouble::CannotSave {
            file: self.name.clone(),
            cause: cause.to_string(),
        }
    }

    pub fn cannot_read(&self, cause: impl ToString) -> Trouble {
        Trouble::CannotRead {
            file: self.name.clone(),
            cause: cause.to_string(),
        }
    }

    pub fn must_exist(&self) -> Result<(), Trouble> {
        self.path
            .metadata()
            .map(drop)
            .map_err(|error| self.cannot_read(error))
    }

    /// Empty if there is no such file.
    pub fn read_bytes(&self, most: u64) -> Result<Vec<u8>, Trouble> {
        let mut bytes = Vec::new();
        match File::open(&self.path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(self.cannot_read(error)),
            Ok(length) if length as u64 > most => {
                Err(self.cannot_read(format_args!("it is larger than {} KiB", most / 1024)))
            }
            _ => Ok(bytes),
        }
    }

    /// Its text, which is empty if there is no such file.
    pub fn read(&self, most_bytes: u64) -> Result<String, Trouble> {
        let bytes = self.read_bytes(most_bytes)?;
        match str::from_utf8(&bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
            Err(error) => {
                let readable = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
                Err(Trouble::Damaged(
                    self.source(&readable)
                        .mistake(readable.len(), "this is not UTF-8 text"),
                ))
            }
        }
    }

    fn make_folder(&self) -> std::io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)
    }

    /// Keeps other games from changing the file until the result is dropped. The lock is a file of
    /// its own, because replacing this one would drop a lock held on it.
    pub fn lock(&self) -> Result<File, Trouble> {
        let lock = self
            .make_folder()
            .and_then(|()| File::create(self.path.with_added_extension("lock")));
        lock.and_then(|lock| lock.lock().map(|()| lock))
            .map_err(|error| self.cannot_save(error))
    }

    pub fn replace(&self, contents: &[u8]) -> Result<(), Trouble> {
        let write = || {
            self.make_folder()?;
            // A link to the file stays a link.
            let mut file = AtomicWriteFile::open(
                fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone()),
            )?;
            file.write_all(contents)?;
            file.commit()
        };
        write().map_err(|error| self.cannot_save(error))
    }

    /// What was `read` under the lock. A damaged file is moved aside, and counts as nothing.
    pub fn or_set_aside<T>(
        &self,
        read: Result<T, Trouble>,
        troubles: &mut Vec<Trouble>,
    ) -> Result<Option<T>, Trouble> {
        match read {
            Err(Trouble::Damaged(mistake)) => {
                troubles.push(self.set_aside(mistake)?);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn set_aside(&self, mistake: Mistake) -> Result<Trouble, Trouble> {
        let mut names =
            (1..).map(|number| self.path.with_added_extension(format!("damaged-{number}")));
        let free = names
            .find(|name| !name.exists())
            .expect("the numbers never end");
        fs::rename(&self.path, &free).map_err(|error| self.cannot_save(error))?;
        Ok(Trouble::SetAside {
            mistake,
            kept_as: free.file_name().unwrap_or_default().display().to_string(),
        })
    }
}
