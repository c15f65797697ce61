//! What reaches the screens from outside: replays that are ready, and a mod that was saved.

use super::notices::fit_to_show;
use super::play::{Play, Rival};
use super::request::{Delivery, Purpose};
use super::screen::Go;
use super::viewer::Viewer;
use super::{Context, Ui};
use crate::content::{Content, Mistakes};
use crate::replay::Screening;
use crate::run::Setup;
use crate::storage::{Drawer, Job};
use crate::text::grouped;

impl Ui {
    /// With `more` to come, a replay is entered but not opened.
    pub fn deliver(&mut self, delivery: anyhow::Result<Delivery>, more: bool) {
        let (in_play, cx) = (self.needs().in_play, &mut self.context);
        let go = match delivery {
            Ok(Delivery::Replay(screening, purpose)) => {
                if purpose == Purpose::Import {
                    import(&screening, cx);
                }
                match purpose {
                    // The player has gone on to something else.
                    _ if in_play || more => Go::Stay,
                    Purpose::Race => race(&screening, cx),
                    Purpose::Watch | Purpose::Import => {
                        Go::Open(Box::new(Viewer::new(*screening, cx)))
                    }
                }
            }
            Ok(Delivery::Saved(file)) => return cx.notify("screenshot-saved", &[("file", &file)]),
            Err(error) => {
                log::warn!("{error:#}");
                return cx.notices.add(format!("{error:#}"));
            }
        };
        self.go(go);
    }

    /// After a mistake, the last good content plays on.
    pub fn reload(&mut self, content: Result<Content, Mistakes>) {
        let cx = &mut self.context;
        match content {
            Ok(content) => {
                (cx.content, cx.notices.standing, self.turn) = (content, None, None);
                // The first screen always stays.
                let mut is_first = true;
                self.stack.retain_mut(|screen| {
                    let stays = screen.reload(cx) | std::mem::take(&mut is_first);
                    if !stays {
                        screen.leave(cx);
                    }
                    stays
                });
                log::debug!("reloaded");
            }
            Err(Mistakes(mistakes)) => {
                mistakes.iter().for_each(|mistake| log::warn!("{mistake}"));
                let mut words = cx
                    .strings
                    .with("mod-mistake", &[("mistake", &mistakes[0].to_string())]);
                if mistakes.len() > 1 {
                    words += &cx
                        .strings
                        .with("mod-mistakes", &[("count", &mistakes.len().to_string())]);
                }
                cx.notices.standing = Some(fit_to_show(&words));
            }
        }
    }
}

fn import(screening: &Screening, cx: &mut Context) {
    cx.store(Job::Replay(
        Box::new(screening.replay.clone()),
        Drawer::Friends,
    ));
    match &screening.entry {
        Ok(entry) => {
            cx.notify(
                "imported",
                &[
                    ("name", entry.row.name.as_str()),
                    ("score", &grouped(entry.row.score)),
                ],
            );
            cx.enter(entry.clone());
        }
        Err(why) => cx.notices.add(cx.why_unranked(*why)),
    }
}

/// The same game on the same seed, by the player's own rules.
fn race(screening: &Screening, cx: &mut Context) -> Go {
    let header = &screening.replay.header;
    let Some(mode) = header.played.mode(&cx.content.rules.shooter) else {
        cx.notify("cannot-race", &[]);
        return Go::Stay;
    };
    let name = cx.pilot_of(header);
    Go::Open(Box::new(Play::racing(
        cx,
        Setup {
            mode,
            seed: header.seed,
            bot: None,
        },
        Rival::new(name, header.score, &screening.run),
    )))
}
