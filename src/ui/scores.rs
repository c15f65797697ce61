//! The leaderboards, a page at a time.

use glam::vec2;

use super::menu::{Choice, Gesture, Menu, step_round};
use super::paper::menu_page;
use super::screen::{Go, Screen};
use super::widgets::{Item, Look};
use super::{Context, board};
use crate::content::{Difficulty, SnakePreset};
use crate::geometry::Rect;
use crate::input::Intent;
use crate::run::Mode;
use crate::scene::Colour;
use crate::sim::shooter::{Route, Sortie};
use crate::view::{Painter, Text};

const ROWS_PER_PAGE: usize = 12;

#[derive(Clone, Copy, Debug)]
enum Control {
    Board,
    Page,
    Back,
}

#[derive(Default)]
pub struct ScoreBook {
    menu: Menu,
    board: usize,
    page: usize,
}

fn boards(cx: &Context) -> Vec<Mode> {
    let campaigns = Difficulty::ALL.map(|difficulty| {
        Mode::Campaign(Sortie {
            difficulty,
            ..cx.sortie(Route::Whole)
        })
    });
    [
        &[Mode::Classic, Mode::Daily(cx.today())][..],
        &campaigns,
        &SnakePreset::ALL.map(Mode::Snake),
        &[Mode::Catch { timed: true }],
    ]
    .concat()
}

impl ScoreBook {
    fn pages(&self, cx: &Context) -> usize {
        cx.rows(boards(cx)[self.board])
            .len()
            .div_ceil(ROWS_PER_PAGE)
            .max(1)
    }

    fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let title = cx.title_of(boards(cx)[self.board]);
        let page = format!("{} / {}", self.page + 1, self.pages(cx));
        vec![
            Item::row(
                Control::Board,
                104.0,
                38.0,
                String::new(),
                Look::Choice(title),
            ),
            Item::row(
                Control::Page,
                626.0,
                34.0,
                String::new(),
                Look::Choice(page),
            ),
            Item::back(Control::Back, cx),
        ]
    }
}

impl Screen for ScoreBook {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(Control::Board, Gesture::Step(step))) => {
                (self.board, self.page) = (step_round(self.board, step, boards(cx).len()), 0);
            }
            Some(Choice::Item(Control::Page, Gesture::Step(step))) => {
                self.page = step_round(self.page, step, self.pages(cx))
            }
            Some(_) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let (mode, player) = (boards(cx)[self.board], &cx.settings.nickname);
        menu_page(cx, painter, "scores", mode, |painter| {
            self.menu.draw(&self.items(cx), cx, painter);

            let (rows, first) = (cx.rows(mode), self.page * ROWS_PER_PAGE);
            let (shown, line) = (
                first..first + ROWS_PER_PAGE,
                Rect::new(40.0, 136.0, 440.0, 171.0),
            );
            board::draw_rows(painter, rows, shown.clone(), line, player);
            if let Some(own) = rows
                .iter()
                .position(|row| row.name == *player)
                .filter(|own| !shown.contains(own))
            {
                board::draw_rows(
                    painter,
                    rows,
                    own..own + 1,
                    line.shifted(vec2(0.0, 432.0)),
                    player,
                );
            }
            if rows.is_empty() {
                painter.draw(
                    painter
                        .sprite("scenery/cat")
                        .scaled(1.6)
                        .at(vec2(240.0, 310.0)),
                );
                painter.say(
                    vec2(240.0, 390.0),
                    "empty-board",
                    Text::new(15.0, Colour::PENCIL).centred().within(400.0),
                );
            }
        });
    }
}
