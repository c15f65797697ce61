//! Chooses what to practise in the trainer.

use glam::vec2;

use super::Context;
use super::menu::{Choice, Gesture, Menu, step_among, step_round};
use super::paper::menu_page;
use super::play::Play;
use super::screen::{Go, Screen};
use super::widgets::{Item, Look};
use crate::content::{Difficulty, PlaneId, ShooterRules, StageId};
use crate::geometry::Rect;
use crate::input::Intent;
use crate::run::{Mode, Run};
use crate::scene::Colour;
use crate::sim::shooter::{PhasePlace, Route, Sortie};
use crate::view::shooter::{LEVEL_FLIGHT, draw_portrait};
use crate::view::{Painter, Text};

#[derive(Clone, Copy, Debug)]
enum Control {
    Go,
    Page,
    Start,
    Plane,
    Gun,
    Difficulty,
    Back,
}

/// The places in the lists of open pages and of their starts.
#[derive(Default)]
pub struct Drill {
    menu: Menu,
    page: usize,
    start: usize,
    /// With none, they are the campaign's.
    plane: Option<PlaneId>,
    difficulty: Option<Difficulty>,
    /// With none, it is what a good run would have there.
    gun: Option<u32>,
}

fn open_pages(cx: &Context) -> Vec<StageId> {
    cx.stages()
        .into_iter()
        .filter(|&stage| cx.is_open(stage))
        .collect()
}

/// It rises from fight to fight, to the level that the next page starts with.
fn usual_gun(rules: &ShooterRules, route: Route) -> u32 {
    let stage = route.first_page(rules);
    let (page, next) = (&rules.cast[stage], rules.campaign.page_after(stage));
    let (Route::From(place), Some(next)) = (route, next) else {
        return page.gun;
    };
    let gain = rules.cast[next].gun.saturating_sub(page.gun);
    page.gun + gain * (place.fight as u32 + 1) / page.fights.len() as u32
}

impl Drill {
    /// The top of the page, and each phase on it that has been reached. A mod's are all open.
    fn starts(&self, cx: &Context) -> Vec<Route> {
        let (rules, stage) = (&cx.content.rules.shooter, open_pages(cx)[self.page]);
        let is_reached = |place: &PhasePlace| {
            !rules.campaign.pages.contains(&stage)
                || cx
                    .progress
                    .tries(&place.name(&rules.cast), cx.settings.difficulty)
                    .is_some()
        };
        [Route::Page(stage)]
            .into_iter()
            .chain(
                PhasePlace::all(&rules.cast, stage)
                    .filter(is_reached)
                    .map(Route::From),
            )
            .collect()
    }

    fn sortie(&self, cx: &Context) -> Sortie {
        let (rules, route) = (&cx.content.rules.shooter, self.starts(cx)[self.start]);
        let usual = cx.sortie(route);
        let plane = self.plane.unwrap_or(usual.plane);
        let level = self.gun.unwrap_or(usual_gun(rules, route));
        Sortie {
            plane,
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
            gun: Some(level.min(rules.cast[plane].levels.len() as u32)),
            route,
        }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let (rules, sortie) = (&cx.content.rules.shooter, self.sortie(cx));
        let start = match sortie.route {
            Route::From(place) => cx.strings.join(
                "with-colon",
                cx.strings.caption(&place.boss(&rules.cast).name),
                cx.strings.caption(&place.rules(&rules.cast).name),
            ),
            Route::Whole | Route::Page(_) => cx.strings.get("top-of-page"),
        };
        let wide = |id, y, value| Item::row(id, y, 38.0, String::new(), Look::Choice(value));
        vec![
            Item::button(
                Control::Go,
                vec2(240.0, 112.0),
                vec2(260.0, 54.0),
                cx.strings.get("go"),
            ),
            wide(
                Control::Page,
                176.0,
                cx.strings.page_title(rules, sortie.route.first_page(rules)),
            ),
            wide(Control::Start, 218.0, start),
            cx.plane_row(Control::Plane, 420.0, sortie.plane),
            Item::row(
                Control::Gun,
                462.0,
                38.0,
                cx.strings.get("gun-level"),
                Look::Choice(sortie.gun.unwrap_or(1).to_string()),
            ),
            cx.difficulty_row(Control::Difficulty, 504.0, sortie.difficulty),
            Item::back(Control::Back, cx),
        ]
    }
}

impl Screen for Drill {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let (control, step) = match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(control, Gesture::Step(step))) => (control, step),
            Some(Choice::Back) => return Go::Back,
            _ => return Go::Stay,
        };
        let sortie = self.sortie(cx);
        match control {
            Control::Go => {
                let setup = cx.new_setup(Mode::Campaign(sortie));
                return Go::Open(Box::new(Play::training(
                    cx,
                    Run::new(&cx.content, setup).with_history(),
                )));
            }
            Control::Page => {
                (self.page, self.start) = (step_round(self.page, step, open_pages(cx).len()), 0)
            }
            Control::Start => self.start = step_round(self.start, step, self.starts(cx).len()),
            Control::Plane => self.plane = Some(cx.plane_after(sortie.plane, step)),
            Control::Gun => {
                let levels = cx.content.rules.shooter.cast[sortie.plane].levels.len();
                self.gun =
                    Some(step_round(sortie.gun.unwrap_or(1) as usize - 1, step, levels) as u32 + 1);
            }
            Control::Difficulty => {
                self.difficulty = Some(step_among(&Difficulty::ALL, sortie.difficulty, step))
            }
            Control::Back => return Go::Back,
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let (cast, sortie) = (&cx.content.rules.shooter.cast, self.sortie(cx));
        cx.prepare_for(Mode::Campaign(sortie), painter);
        menu_page(
            cx,
            painter,
            "trainer",
            Mode::Campaign(cx.sortie(Route::Whole)),
            |painter| {
                self.menu.draw(&self.items(cx), cx, painter);
                let note = Text::new(12.0, Colour::PENCIL).centred().within(400.0);
                if let Route::From(place) = sortie.route {
                    draw_portrait(
                        painter,
                        cast,
                        place.boss(cast),
                        Rect::around(vec2(240.0, 305.0), vec2(220.0, 120.0)),
                    );
                    painter.write(
                        vec2(240.0, 380.0),
                        &cx.tries(&place.name(cast), sortie.difficulty),
                        note,
                    );
                } else {
                    painter.draw(
                        painter
                            .frame(&cast[sortie.plane].sprite, LEVEL_FLIGHT)
                            .scaled(1.3)
                            .at(vec2(240.0, 305.0)),
                    );
                    painter.say(vec2(240.0, 380.0), "phases-open-as-reached", note);
                }
                painter.paragraph(vec2(240.0, 566.0), &cx.strings.get("trainer-about"), note);
            },
        );
    }

    fn reload(&mut self, _: &mut Context) -> bool {
        *self = Self::default();
        true
    }
}
