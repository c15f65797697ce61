//! Any bytes as a replay, and as the header and body of one whose seal is sound.

#![no_main]

use std::io::Write;
use std::sync::LazyLock;

use flate2::{Compression, write::ZlibEncoder};
use plane_war::content::Content;
use plane_war::replay::Replay;

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::built_in().unwrap());

fn sized(section: &[u8]) -> Vec<u8> {
    [&(section.len() as u32).to_le_bytes(), section].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Replay::decode(bytes);

    let mut parts = bytes.splitn(4, |&byte| byte == b'\n');
    let mut next = || sized(parts.next().unwrap_or_default());
    let (header, mut body) = (next(), ZlibEncoder::new(Vec::new(), Compression::none()));
    body.write_all(&[next(), next(), next()].concat()).unwrap();
    let sealed = [
        &b"PLANEWAR\x01\0\0\0"[..],
        &header,
        &sized(&body.finish().unwrap()),
    ]
    .concat();
    let Ok(mut replay) = Replay::decode(
        &[
            &sealed[..],
            &xxhash_rust::xxh3::xxh3_64(&sealed).to_le_bytes(),
        ]
        .concat(),
    ) else {
        return;
    };
    assert_eq!(
        Replay::decode(&replay.encode()).map(|again| again.tape),
        Ok(replay.tape.clone())
    );
    if replay.files.is_empty() {
        replay.files.clone_from(&CONTENT.rules.files);
    }
    _ = replay.verify(&CONTENT).map(|run| replay.entry(&run));
});
