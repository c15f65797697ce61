//! Runs, actions and troubles, in the player's language.

use super::Context;
use crate::content::{SnakePreset, StageId};
use crate::replay::{Header, Played, Unranked};
use crate::run::Mode;
use crate::settings::Action;
use crate::storage::Trouble;

impl Context {
    pub(super) fn pilot_of(&self, header: &Header) -> String {
        header.bot.map_or_else(
            || header.pilot.name.to_string(),
            |_| self.strings.get("demo-pilot"),
        )
    }

    pub(super) fn why_unranked(&self, why: Unranked) -> String {
        self.strings.get(&format!("unranked-{why:?}"))
    }

    /// What a replay is of, whether or not these rules have it.
    pub(super) fn describe(&self, played: &Played) -> String {
        let rules = &self.content.rules.shooter;
        match played {
            Played::Campaign {
                difficulty,
                stage: Some(stage),
                ..
            } => {
                let page = StageId::named(&rules.cast, stage).map_or_else(
                    || stage.clone(),
                    |stage| self.strings.page_title(rules, stage),
                );
                self.strings
                    .join("with-comma", &page, &self.strings.get(difficulty.word()))
            }
            Played::Campaign { difficulty, .. } => self.strings.with(
                "board-campaign",
                &[("difficulty", &self.strings.get(difficulty.word()))],
            ),
            _ => played
                .mode(rules)
                .map(|mode| self.title_of(mode))
                .unwrap_or_default(),
        }
    }

    pub(super) fn title_of(&self, mode: Mode) -> String {
        self.strings.get(match mode {
            Mode::Classic => "classic",
            Mode::Campaign(_) => {
                return self.describe(&Played::of(mode, &self.content.rules.shooter));
            }
            Mode::Daily(date) => {
                return self
                    .strings
                    .with("board-daily", &[("date", &date.to_string())]);
            }
            Mode::Snake(SnakePreset::Quick) => "board-snake-quick",
            Mode::Snake(SnakePreset::Original) => "board-snake-original",
            Mode::Catch { timed: true } => "catch-timed",
            Mode::Catch { timed: false } => "catch-untimed",
        })
    }

    pub fn report_trouble(&mut self, trouble: &Trouble) {
        match trouble {
            Trouble::CannotRead { file, cause } => {
                self.notify("cannot-read", &[("file", file), ("cause", cause)])
            }
            Trouble::CannotSave { file, cause } => {
                self.notify("cannot-save", &[("file", file), ("cause", cause)])
            }
            Trouble::Newer { file } => self.notify("newer-file", &[("file", file)]),
            Trouble::Damaged(mistake) => self.notices.add(mistake.to_string()),
            Trouble::BadSetting(mistake) => {
                self.notify("bad-setting", &[("mistake", &mistake.to_string())])
            }
            Trouble::SetAside { mistake, kept_as } => {
                self.notify(
                    "set-aside",
                    &[("mistake", &mistake.to_string()), ("name", kept_as)],
                );
            }
        }
    }

    pub(super) fn action_name(&self, action: Action) -> String {
        self.strings.get(&format!("action-{action:?}"))
    }
}
