//! `plane-war scores`.

use std::io::{BufWriter, Write};

use anyhow::Result;

use crate::storage::Store;
use crate::text::grouped;

pub fn list(store: &Store, json: bool) -> Result<()> {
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
