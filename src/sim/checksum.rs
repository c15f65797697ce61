//! A hash of all that a simulation serialises.

use std::fmt;
use std::io::BufWriter;

use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::Xxh3Default;

/// It is shown as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    pub fn of(state: &impl Serialize) -> Self {
        let mut hasher = Xxh3Default::new();
        postcard::to_io(state, BufWriter::new(&mut hasher)).expect("state is plain data");
        Self(hasher.digest())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for Checksum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
