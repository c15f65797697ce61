//! The run that follows this one.

use super::{Phase, Play, Rival};
use crate::replay::Played;
use crate::run::{Mode, Run, Setup};
use crate::sim::shooter::{Route, Sortie};
use crate::ui::Context;
use crate::ui::menu::Menu;
use crate::ui::screen::Screen;

impl Play {
    /// A new run of the same sort as this one.
    pub(super) fn another(&mut self, run: Run, cx: &mut Context) -> Self {
        let mut next = if self.trainer.is_some() {
            Self::training(cx, run.with_history())
        } else {
            Self::of(run, cx)
        };
        next.trainer
            .iter_mut()
            .zip(&self.trainer)
            .for_each(|(new, old)| new.switches = old.switches);
        Self {
            limit: self.limit,
            ..next
        }
    }

    pub(super) fn again(&mut self, cx: &mut Context) -> Self {
        let mode = match self.run.setup.mode {
            Mode::Daily(_) => Mode::Daily(cx.today()),
            mode => mode,
        };
        let setup = if self.rival.is_some() {
            self.run.setup
        } else {
            Setup {
                bot: self.run.setup.bot,
                ..cx.new_setup(mode)
            }
        };
        let mut again = self.another(Run::new(&self.run.content, setup), cx);
        again.rival = self.rival.as_ref().map(Rival::again);
        // A run that is given up here is entered only as it leaves.
        if self.logbook.unranked(&self.run).is_none() {
            again.best = again.best.max(self.run.ranked_score());
        }
        again
    }

    /// Starts the phase or the page again, or as much of it as the new content still has.
    pub(super) fn restart_with_new_content(&mut self, cx: &mut Context) -> bool {
        let (old, new) = (&self.run.content.rules.shooter, &cx.content.rules.shooter);
        let places = self
            .run
            .shooter()
            .and_then(|game| game.campaign())
            .into_iter()
            .flat_map(|campaign| {
                let routes = campaign
                    .fight()
                    .map(|fight| Route::From(fight.place))
                    .into_iter()
                    .chain([Route::Page(campaign.stage)]);
                routes.map(|route| {
                    Mode::Campaign(Sortie {
                        route,
                        ..campaign.sortie
                    })
                })
            });
        let Some(mode) = places
            .chain([self.run.setup.mode])
            .find_map(|mode| Played::of(mode, old).mode(new))
        else {
            return false;
        };
        self.leave(cx);
        let was_paused = matches!(self.phase, Phase::Paused(_));
        let next = self.another(
            Run::new(
                &cx.content,
                Setup {
                    mode,
                    ..self.run.setup
                },
            ),
            cx,
        );
        *self = next;
        if was_paused {
            self.phase = Phase::Paused(Menu::default());
        }
        true
    }
}
