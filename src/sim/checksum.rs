//! A hash of all that a simulation serialises.

use std::fmt;
use std::io::{self, BufWriter, Write};

use postcard::ser_flavors::Flavor;
use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::Xxh3Default;

/// It is shown as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    pub fn of(state: &impl Serialize) -> Self {
        postcard::serialize_with_flavor(state, Hashing(BufWriter::new(Xxh3Default::new())))
            .expect("state is plain data")
    }
}

/// Hashes bytes as they come, so a large state is never copied.
struct Hashing(BufWriter<Xxh3Default>);

impl Flavor for Hashing {
    type Output = Checksum;
    type PushError = io::Error;
    type FinalizeError = io::Error;

    fn try_extend(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn try_push(&mut self, byte: u8) -> io::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> io::Result<Checksum> {
        Ok(Checksum(self.0.into_inner()?.digest()))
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
