//! The choices that the campaign's and the trainer's menus share.

use super::Context;
use super::menu::step_among;
use super::widgets::{Item, Look};
use crate::content::{Difficulty, PlaneId, StageId};
use crate::run::Mode;
use crate::sim::shooter::{Route, Sortie};
use crate::view::Painter;
use crate::view::shooter::pages_of;

impl Context {
    /// The campaign's pages, and then any that a mod adds.
    pub(super) fn stages(&self) -> Vec<StageId> {
        let rules = &self.content.rules.shooter;
        let added = StageId::all(&rules.cast).filter(|stage| !rules.campaign.pages.contains(stage));
        rules.campaign.pages.iter().copied().chain(added).collect()
    }

    pub(super) fn is_open(&self, stage: StageId) -> bool {
        let rules = &self.content.rules.shooter;
        !rules.campaign.pages[1..].contains(&stage)
            || self.progress.reached.contains(stage.name(&rules.cast))
    }

    /// With the plane and the difficulty that the campaign was last set to.
    pub(super) fn sortie(&self, route: Route) -> Sortie {
        let rules = &self.content.rules.shooter;
        let planes = &rules.campaign.planes;
        let is_chosen = |plane: &&PlaneId| {
            plane
                .name(&rules.cast)
                .eq_ignore_ascii_case(&self.settings.plane)
        };
        Sortie {
            difficulty: self.settings.difficulty,
            plane: *planes.iter().find(is_chosen).unwrap_or(&planes[0]),
            route,
            gun: None,
        }
    }

    pub(super) fn plane_row<T>(&self, id: T, y: f32, plane: PlaneId) -> Item<T> {
        let name = self
            .strings
            .caption(&self.content.rules.shooter.cast[plane].name);
        Item::row(
            id,
            y,
            38.0,
            self.strings.get("plane"),
            Look::Choice(name.to_owned()),
        )
    }

    pub(super) fn difficulty_row<T>(&self, id: T, y: f32, difficulty: Difficulty) -> Item<T> {
        let name = self.strings.get(difficulty.word());
        Item::row(
            id,
            y,
            38.0,
            self.strings.get("difficulty"),
            Look::Choice(name),
        )
    }

    pub(super) fn plane_after(&self, plane: PlaneId, step: i32) -> PlaneId {
        step_among(&self.content.rules.shooter.campaign.planes, plane, step)
    }

    /// Such as "3 clean clears in 12 tries".
    pub(super) fn tries(&self, phase: &str, difficulty: Difficulty) -> String {
        let tries = self.progress.tries(phase, difficulty).unwrap_or_default();
        self.strings.with(
            "tries",
            &[
                ("clears", &tries.clears.to_string()),
                ("attempts", &tries.attempts.to_string()),
            ],
        )
    }

    /// Has the drawings that a `mode` starts with loaded while a menu is still showing.
    pub(super) fn prepare_for(&self, mode: Mode, painter: &mut Painter) {
        if let Mode::Campaign(Sortie { route, .. }) = mode {
            let rules = &self.content.rules.shooter;
            painter.scene.wanted.extend(pages_of(
                &rules.cast,
                painter.atlas,
                route.first_page(rules),
            ));
            painter.scene.wanted.extend(
                painter
                    .atlas
                    .sheet("story/opening")
                    .pages()
                    .filter(|_| route == Route::Whole),
            );
        }
    }
}
