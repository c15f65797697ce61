//! `plane-war pattern`.

use std::io::{BufWriter, Write};
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::arguments::PatternArguments;
use crate::content::Source;
use crate::content::bulletml::Pattern;
use crate::geometry::Rect;
use crate::run::Rig;
use crate::sim::pattern::Launch;
use crate::storage;

const WARM_UP: u32 = 120;
const USUAL_TICKS: u32 = 300;

/// With no window: nothing leaves the page, and the target stands still.
pub fn run(arguments: &PatternArguments) -> Result<()> {
    let (file, text) = (
        arguments.file.display().to_string(),
        storage::read_text(&arguments.file)?,
    );
    let patterns = [Pattern::parse(Source {
        file: &file,
        text: &text,
    })?];
    let mut rig = Rig::new(
        &patterns,
        Launch::default(),
        arguments.rank,
        arguments.rand,
        Rect::EVERYWHERE,
    );
    let ticks = arguments.ticks.unwrap_or(USUAL_TICKS);
    // Returns how many bullets were moved in all.
    let mut run = |ticks: u32| -> Result<usize> {
        let step = |_| {
            rig.step().map_err(|runaway| anyhow!("{file}, {runaway}"))?;
            Ok(rig.barrage.bullets().len())
        };
        (0..ticks).map(step).sum()
    };

    if arguments.bench {
        run(WARM_UP)?;
        let start = Instant::now();
        let moved = run(ticks)?;
        let each = if moved == 0 {
            0.0
        } else {
            start.elapsed().as_nanos() as f64 / moved as f64
        };
        return super::print_json(
            &serde_json::json!({"bullets": rig.barrage.bullets().len(), "ns_per_bullet_tick": (each * 100.0).round() / 100.0}),
        );
    }
    run(ticks)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for bullet in rig.barrage.bullets().iter() {
        writeln!(out, "{},{}", bullet.position.x, bullet.position.y)?;
    }
    Ok(out.flush()?)
}
