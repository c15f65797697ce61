//! Stress mode as a show: zoom, pan, more and fewer bullets, and what it all costs.

mod camera;
mod load;
mod overlay;

use std::time::Duration;

use glam::{Affine2, Vec2, vec2};

use self::camera::Camera;
use self::load::Load;
use super::Context;
use super::request::Report;
use super::screen::{Go, Needs, Screen};
use super::widgets::Item;
use crate::geometry::Rect;
use crate::input::{self, Clicks, Intent, MenuAction, Press};
use crate::run::{StressRun, Timestep};
use crate::settings::Action;
use crate::sim::stress::{MOST_BULLETS, Placement};
use crate::ticks::Ticks;
use crate::view::stress::Framing;
use crate::view::{Layout, Painter, desk, layout};

const PAGE: Vec2 = Vec2::splat(720.0);
const FEWEST_BULLETS: usize = 100;

/// Once a frame has spent this long on ticks, it drops the rest and gets drawn.
const TICK_BUDGET: Duration = Duration::from_millis(16);

/// Page units a second.
const PAN_SPEED: f32 = 700.0;

/// Each with the id of its label.
const BUTTONS: [(Action, &str); 6] = [
    (Action::FewerBullets, "halve"),
    (Action::MoreBullets, "double"),
    (Action::ZoomOut, "action-ZoomOut"),
    (Action::ZoomIn, "action-ZoomIn"),
    (Action::ShowGrid, "grid"),
    (Action::Pause, "back"),
];

pub struct StressShow {
    run: StressRun,
    timestep: Timestep,
    limit: Option<Ticks>,
    camera: Camera,
    load: Load,
    show_grid: bool,
}

impl StressShow {
    pub fn new(cx: &mut Context, bullets: usize, limit: Option<Ticks>) -> Self {
        cx.controls.hand_over(Clicks::AsBound);
        let run = StressRun::new(&cx.content, bullets, Placement::Spirals);
        let camera = Camera::new(run.simulation.arena(), PAGE);
        Self {
            run,
            timestep: Timestep::default(),
            limit,
            camera,
            load: Load::default(),
            show_grid: false,
        }
    }

    fn is_at_limit(&self) -> bool {
        self.limit
            .is_some_and(|limit| self.run.simulation.now >= limit)
    }

    fn refill(&mut self, cx: &Context, bullets: usize) {
        let bullets = bullets.clamp(FEWEST_BULLETS, MOST_BULLETS);
        if bullets != self.run.simulation.bullets.len() {
            self.run = StressRun::new(&cx.content, bullets, Placement::Spirals);
            self.load.start_again();
        }
    }

    /// On the page. The middle of the view may well be empty.
    fn nearest_emitter(&self) -> Vec2 {
        let places = self
            .run
            .simulation
            .emitters()
            .iter()
            .map(|it| self.camera.arena_to_page().transform_point2(it.position));
        let seen = places.filter(|&place| Rect::sized(PAGE).contains(place));
        seen.min_by_key(|place| place.distance(PAGE / 2.0) as u32)
            .unwrap_or(PAGE / 2.0)
    }

    fn press(&mut self, press: Press, cx: &Context) -> Go {
        let clicked = |item: &Item<Action>| {
            press
                .at
                .is_some_and(|pixel| item.area.contains(cx.to_page(pixel)))
        };
        let chosen = items(cx)
            .into_iter()
            .find(|item| clicked(item) || press.does(&cx.settings.controls, item.id));
        let count = self.run.simulation.bullets.len();
        match chosen.map(|item| item.id) {
            Some(Action::FewerBullets) => self.refill(cx, count / 2),
            Some(Action::MoreBullets) => self.refill(cx, count * 2),
            Some(Action::ZoomOut) => self.camera.zoom(-2.0, PAGE / 2.0),
            Some(Action::ZoomIn) => self.camera.zoom(2.0, self.nearest_emitter()),
            Some(Action::ShowGrid) => self.show_grid ^= true,
            Some(_) => return Go::Back,
            None if press.menu == Some(MenuAction::Back) => return Go::Back,
            None => {}
        }
        Go::Stay
    }
}

/// In the window's bottom right corner.
fn items(cx: &Context) -> Vec<Item<Action>> {
    let corner = cx.viewport().layout(layout::PAGE).visible.max;
    let button = |(place, (action, label)): (usize, (Action, &str))| {
        let key = input::prompt(action, cx.controls.device, &cx.settings, &cx.strings);
        let label = if key.is_empty() {
            cx.strings.get(label)
        } else {
            format!("{} ({key})", cx.strings.get(label))
        };
        let centre = corner
            + vec2(
                -186.0 + 120.0 * (place % 2) as f32,
                -104.0 + 39.0 * (place / 2) as f32,
            );
        Item::button(action, centre, vec2(116.0, 34.0), label)
    };
    BUTTONS.into_iter().enumerate().map(button).collect()
}

impl Screen for StressShow {
    /// No mod changes it.
    fn reload(&mut self, _: &mut Context) -> bool {
        true
    }

    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let layout = cx.viewport().layout(PAGE);
        match *intent {
            Intent::Press(press) => return self.press(press, cx),
            Intent::Drag { to, by } => self
                .camera
                .pan(layout.to_page(to - by) - layout.to_page(to)),
            Intent::Wheel(notches) => self.camera.zoom(
                notches,
                cx.controls
                    .pointer()
                    .map_or(PAGE / 2.0, |at| layout.to_page(at)),
            ),
            _ => {}
        }
        Go::Stay
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Go {
        self.camera.pan(
            cx.controls.direction(&cx.settings.controls)
                * PAN_SPEED
                * elapsed.as_secs_f32().min(0.1),
        );
        cx.controls.take(&cx.settings.controls, Affine2::IDENTITY);

        self.load
            .begin_frame(elapsed, self.run.simulation.bullets.len());
        for _ in 0..self.timestep.advance(elapsed) {
            if self.load.spent_on_ticks < TICK_BUDGET && !self.is_at_limit() {
                self.load.add_tick(self.run.step());
            }
        }
        if self.is_at_limit() {
            Go::Quit
        } else {
            Go::Stay
        }
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let stress = &self.run.simulation;
        let page = |painter: &mut Painter<'_, 'g>, layout: &Layout| {
            let framing = Framing {
                window: layout.page,
                arena_to_page: self.camera.arena_to_page(),
                show_grid: self.show_grid,
                bullets: self.load.drawable,
                blend: self.timestep.blend(),
            };
            self.run.view.draw_show(stress, framing, painter);
        };
        desk::notebook(painter, PAGE, Vec2::ZERO, page, |_, _| {});
        painter.on_page(layout::PAGE, |painter, layout| {
            painter.placed(layout.visible.min + vec2(10.0, 18.0), 1.0, 0.0, |painter| {
                overlay::draw(painter, stress, &self.load, &cx.adapter)
            });
            items(cx)
                .iter()
                .for_each(|item| item.draw(painter, false, 0.0));
        });
    }

    fn page(&self) -> Vec2 {
        PAGE
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            runs_unwatched: true,
            ..Needs::default()
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        let summary = self.run.summary(
            self.load.ticks.clone(),
            self.load.frames.clone(),
            Some(cx.adapter.clone()),
        );
        cx.report = Some(Report::Stress {
            drawn: self.load.drawable.min(summary.bullets),
            summary,
        });
    }
}
