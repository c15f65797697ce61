//! A replay made ready to watch: verified, with snapshots to seek by and its moments marked.

use super::{Flaw, Replay, Unranked};
use crate::content::Content;
use crate::run::Run;
use crate::scores::Entry;
use crate::sim::Event;
use crate::ticks::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Hit,
    Bomb,
    Boss,
    Page,
}

pub struct Screening {
    pub replay: Replay,
    /// At its start.
    pub run: Run,
    pub marks: Vec<(Ticks, Mark)>,
    pub entry: Result<Entry, Unranked>,
}

impl Screening {
    /// Tells `progress` the share that is done.
    pub fn prepare(
        mut replay: Replay,
        content: &Content,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, Flaw> {
        let (mut run, mut marks) = (replay.cue(content, Run::new)?.with_history(), Vec::new());
        replay.play_through(&mut run, |tick, events| {
            marks.extend(events.iter().filter_map(mark).map(|mark| (tick, mark)));
            progress(tick.share_of(replay.tape.length()));
        })?;
        replay.correct(&run);
        let entry = replay.entry(&run);
        run.seek(Ticks::ZERO);
        Ok(Self {
            replay,
            run,
            marks,
            entry,
        })
    }
}

fn mark(event: &Event) -> Option<Mark> {
    match event {
        Event::Hurt { .. } | Event::Crashed { .. } => Some(Mark::Hit),
        Event::Bombed => Some(Mark::Bomb),
        Event::BossArrived => Some(Mark::Boss),
        Event::PageBegan(_) => Some(Mark::Page),
        _ => None,
    }
}
