//! `plane-war scores`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use crate::content::Content;
use crate::scores::Entry;
use crate::storage::{self, Drawer, Store};
use crate::text::grouped;

/// Enters every replay that can be ranked, names each one that cannot, and then lists the boards.
pub fn run(store: &Store, json: bool, imports: &[PathBuf]) -> Result<()> {
    let mut refused = 0;
    if !imports.is_empty() {
        let (content, bar) = (
            Content::built_in()?,
            super::progress_bar(imports.len() as u64),
        );
        for path in bar.wrap_iter(imports.iter()) {
            let said = match import(store, &content, path) {
                Ok(Entry { board, row }) => format!(
                    "{}: {} scored {} on {board}",
                    path.display(),
                    row.name,
                    grouped(row.score)
                ),
                Err(error) => {
                    refused += 1;
                    format!("refused: {error:#}")
                }
            };
            bar.suspend(|| eprintln!("{}", super::inert(said)));
        }
        bar.finish_and_clear();
    }
    list(store, json)?;
    ensure!(
        refused == 0,
        "{refused} of {} could not be entered",
        imports.len()
    );
    Ok(())
}

fn import(store: &Store, content: &Content, path: &Path) -> Result<Entry> {
    let (mut replay, mut troubles) = (storage::read_replay(path)?, Vec::new());
    let run = replay
        .verify(content)
        .with_context(|| format!("cannot play {}", path.display()))?;
    let entry = replay
        .entry(&run)
        .with_context(|| format!("{} is not ranked", path.display()))?;
    replay.correct(&run);
    store.add_scores(std::slice::from_ref(&entry), &mut troubles)?;
    // It is kept so that its ghost can be raced.
    troubles.extend(store.save_replay(&replay, Drawer::Friends).err());
    troubles.iter().for_each(|trouble| log::warn!("{trouble}"));
    Ok(entry)
}

fn list(store: &Store, json: bool) -> Result<()> {
    let scores = store.read_scores()?;
    if json {
        return super::print_json(&scores);
    }
    if scores.boards().next().is_none() {
        eprintln!("No scores yet.");
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    for (board, rows) in scores.boards() {
        writeln!(out, "{}", super::inert(board))?;
        for (place, row) in (1..).zip(rows) {
            let speed = row
                .speed
                .map(|speed| format!("  (at {speed}% speed)"))
                .unwrap_or_default();
            writeln!(
                out,
                "{place:>5}. {:>11}  {}{speed}",
                grouped(row.score),
                row.name
            )?;
        }
    }
    Ok(out.flush()?)
}
