//! A replay as bytes. `docs/files.md` lays them out.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use xxhash_rust::xxh3::xxh3_64;

use super::{Flaw, Header, Replay};
use crate::content::File;
use crate::run::Tape;
use crate::sim::{Command, Spot, Steer, Stick};
use crate::ticks::Ticks;

const MAGIC: &[u8] = b"PLANEWAR";
const VERSION: u32 = 1;

/// The header always lies within this many bytes of the start.
pub const HEAD_BYTES: u64 = 4096;
pub const MOST_BYTES: u64 = 32 << 20;
const MOST_TICKS: usize = 24 * 3600 * Ticks::SECOND.0 as usize;
/// JSON can spend six bytes on one, but real text takes little more than its own size.
const MOST_RULES_BYTES: usize = 2 * File::MOST_BYTES_IN_ALL as usize;

const FOCUS: u8 = 1 << 2;
const BOMB: u8 = 1 << 3;
const CARRY_ON: u8 = 1 << 4;

/// The flags, then the low and high bytes of the changes in x and y.
const COLUMNS: usize = 5;

impl Replay {
    pub fn encode(&self) -> Vec<u8> {
        let mut body = ZlibEncoder::new(Vec::new(), Compression::default());
        let digests: Vec<_> = self
            .tape
            .digests
            .iter()
            .flat_map(|digest| digest.to_le_bytes())
            .collect();
        for section in [
            to_json(&self.files),
            pack_commands(&self.tape.commands),
            digests,
        ] {
            body.write_all(&sized(&section))
                .expect("memory can be written to");
        }
        let body = body.finish().expect("memory can be written to");
        let sealed = [
            MAGIC,
            &VERSION.to_le_bytes(),
            &sized(&to_json(&self.header)),
            &sized(&body),
        ]
        .concat();
        [&sealed[..], &xxh3_64(&sealed).to_le_bytes()].concat()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let mut rest = bytes;
        let header = read_header(&mut rest);
        // A header that does not parse is first a sign that the seal is broken.
        if let Err(flaw @ (Flaw::Foreign | Flaw::Newer(_) | Flaw::CutOff | Flaw::TooLarge(_))) =
            header
        {
            return Err(flaw);
        }
        let body = read_section(
            &mut rest,
            MOST_BYTES as usize,
            "a replay has at most 32 MiB",
        )?;
        let (seal, sealed) = (
            rest.first_chunk().ok_or(Flaw::CutOff)?,
            &bytes[..bytes.len() - rest.len()],
        );
        if rest.len() > seal.len() || xxh3_64(sealed) != u64::from_le_bytes(*seal) {
            return Err(damaged("its bytes do not match their checksum"));
        }

        let mut body = ZlibDecoder::new(&body[..]);
        let files: Vec<File> = serde_json::from_slice(&read_section(
            &mut body,
            MOST_RULES_BYTES,
            "its rules have at most 16 MiB",
        )?)
        .map_err(damaged)?;
        if files
            .iter()
            .any(|file| file.text.len() as u64 > File::MOST_BYTES)
        {
            return Err(Flaw::TooLarge("a file of its rules has at most 1 MiB"));
        }
        let too_long = "a replay lasts at most 24 hours";
        let commands = unpack_commands(&read_section(&mut body, MOST_TICKS * COLUMNS, too_long)?)?;
        let digests = read_section(&mut body, MOST_TICKS, too_long)?
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_le_bytes(bytes))
            .collect();
        Ok(Self {
            header: header?,
            files,
            tape: Tape { commands, digests },
        })
    }
}

impl Header {
    /// From the first [`HEAD_BYTES`] of a file.
    pub fn decode(mut head: &[u8]) -> Result<Self, Flaw> {
        read_header(&mut head)
    }
}

fn damaged(cause: impl ToString) -> Flaw {
    Flaw::Damaged(cause.to_string())
}

fn to_json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("it is plain data")
}

fn sized(section: &[u8]) -> Vec<u8> {
    [&(section.len() as u32).to_le_bytes(), section].concat()
}

fn read_header(rest: &mut &[u8]) -> Result<Header, Flaw> {
    *rest = rest.strip_prefix(MAGIC).ok_or(if MAGIC.starts_with(rest) {
        Flaw::CutOff
    } else {
        Flaw::Foreign
    })?;
    match read_number(rest)? {
        VERSION => serde_json::from_slice(&read_section(
            rest,
            HEAD_BYTES as usize - 16,
            "its header has at most 4 KiB",
        )?)
        .map_err(damaged),
        0 => Err(Flaw::Foreign),
        newer => Err(Flaw::Newer(newer)),
    }
}

fn read_number(from: &mut impl Read) -> Result<u32, Flaw> {
    let mut bytes = [0; 4];
    from.read_exact(&mut bytes).map_err(|_| Flaw::CutOff)?;
    Ok(u32::from_le_bytes(bytes))
}

/// Memory is taken only as bytes arrive, whatever length is claimed.
fn read_section(from: &mut impl Read, most: usize, limit: &'static str) -> Result<Vec<u8>, Flaw> {
    let (length, mut section) = (read_number(from)? as usize, Vec::new());
    if length > most {
        return Err(Flaw::TooLarge(limit));
    }
    from.take(length as u64)
        .read_to_end(&mut section)
        .map_err(damaged)?;
    if section.len() == length {
        Ok(section)
    } else {
        Err(Flaw::CutOff)
    }
}

/// Small changes either way become small numbers, so that the high bytes are nearly all zero.
fn zigzag(change: i16) -> u16 {
    ((change << 1) ^ (change >> 15)).cast_unsigned()
}

fn unzigzag(code: u16) -> i16 {
    (code >> 1).cast_signed() ^ -(code & 1).cast_signed()
}

fn pack_commands(commands: &[Command]) -> Vec<u8> {
    let (mut columns, mut last) = ([const { Vec::new() }; COLUMNS], [0_i16; 2]);
    for command in commands {
        let (kind, place) = match command.steer {
            Steer::Stick(Stick { x, y }) => (0, [x.into(), y.into()]),
            Steer::Point(Spot { x, y }) => (1, [x, y]),
            Steer::Drag(Spot { x, y }) => (2, [x, y]),
        };
        let flags = kind
            | (FOCUS * u8::from(command.focus))
            | (BOMB * u8::from(command.bomb))
            | (CARRY_ON * u8::from(command.carry_on));
        let [[x_low, x_high], [y_low, y_high]] =
            [0, 1].map(|axis| zigzag(place[axis].wrapping_sub(last[axis])).to_le_bytes());
        columns
            .iter_mut()
            .zip([flags, x_low, x_high, y_low, y_high])
            .for_each(|(column, byte)| column.push(byte));
        last = place;
    }
    columns.concat()
}

fn unpack_commands(bytes: &[u8]) -> Result<Vec<Command>, Flaw> {
    let (count, [mut x, mut y]) = (bytes.len() / COLUMNS, [0_i16; 2]);
    let unpack = |tick: usize| {
        let [flags, x_low, x_high, y_low, y_high] =
            std::array::from_fn(|column| bytes[column * count + tick]);
        x = x.wrapping_add(unzigzag(u16::from_le_bytes([x_low, x_high])));
        y = y.wrapping_add(unzigzag(u16::from_le_bytes([y_low, y_high])));
        let steer = match flags & !(FOCUS | BOMB | CARRY_ON) {
            0 => Steer::Stick(Stick {
                x: x.try_into().ok()?,
                y: y.try_into().ok()?,
            }),
            1 => Steer::Point(Spot { x, y }),
            2 => Steer::Drag(Spot { x, y }),
            _ => return None,
        };
        Some(Command {
            steer,
            focus: flags & FOCUS != 0,
            bomb: flags & BOMB != 0,
            carry_on: flags & CARRY_ON != 0,
        })
    };
    let commands = (0..count)
        .map(unpack)
        .collect::<Option<_>>()
        .filter(|_| bytes.len().is_multiple_of(COLUMNS));
    commands.ok_or_else(|| damaged("it holds a command that no player could give"))
}
