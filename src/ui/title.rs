//! The title screen, with the bot flying behind it.

use std::time::Duration;

use glam::vec2;

use super::Context;
use super::drill::Drill;
use super::hangar::Hangar;
use super::menu::{Choice, Menu};
use super::nickname::NicknameEntry;
use super::options::Options;
use super::scores::ScoreBook;
use super::screen::{Go, Screen};
use super::shelf::Shelf;
use super::stress::StressShow;
use super::widgets::Item;
use crate::audio::Music;
use crate::bot::Skill;
use crate::content::SnakePreset;
use crate::content::Tune;
use crate::input::Intent;
use crate::run::{Mode, Run, Setup, StressRun, Timestep};
use crate::sim::Command;
use crate::view::layout::PAGE;
use crate::view::{Moment, Painter};

/// The demo is run this far before it is seen, so that it opens on a fight.
const HEAD_START: u32 = 420;

#[derive(Clone, Copy, Debug)]
enum Entry {
    Game(Mode),
    Campaign,
    Trainer,
    Replays,
    Stress,
    Scores,
    Settings,
    Quit,
}

pub struct Title {
    menu: Menu,
    demo: Run,
    timestep: Timestep,
}

impl Title {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            menu: Menu::default(),
            demo: new_demo(cx),
            timestep: Timestep::default(),
        }
    }
}

fn new_demo(cx: &mut Context) -> Run {
    let setup = Setup {
        bot: Some(Skill::Expert),
        ..cx.new_setup(Mode::Classic)
    };
    let mut demo = Run::new(&cx.content, setup);
    for _ in 0..HEAD_START {
        demo.step(Command::default());
    }
    demo
}

fn items(cx: &Context) -> Vec<Item<Entry>> {
    let small = [
        (Entry::Game(Mode::Daily(cx.today())), "daily"),
        (Entry::Trainer, "trainer"),
        (Entry::Game(Mode::Snake(SnakePreset::default())), "snake"),
        (Entry::Game(Mode::Catch { timed: true }), "catch"),
        (Entry::Scores, "scores"),
        (Entry::Replays, "replays"),
        (Entry::Stress, "stress"),
        (Entry::Settings, "settings"),
    ];
    let small = small
        .into_iter()
        .enumerate()
        .map(|(place, (entry, label))| {
            let centre = vec2(
                160.0 + 160.0 * (place % 2) as f32,
                456.0 + 44.0 * (place / 2) as f32,
            );
            Item::button(entry, centre, vec2(144.0, 38.0), cx.strings.get(label))
        });
    let start = Item::button(
        Entry::Game(Mode::Classic),
        vec2(240.0, 330.0),
        vec2(304.0, 58.0),
        cx.strings.get("start"),
    );
    let campaign = Item::button(
        Entry::Campaign,
        vec2(240.0, 394.0),
        vec2(304.0, 58.0),
        cx.strings.get("campaign"),
    );
    let quit = Item::button(
        Entry::Quit,
        vec2(240.0, 632.0),
        vec2(110.0, 34.0),
        cx.strings.get("quit"),
    );
    [start, campaign]
        .into_iter()
        .chain(small)
        .chain([quit])
        .collect()
}

impl Screen for Title {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let Some(Choice::Item(entry, _)) = self.menu.handle(&items(cx), intent, cx) else {
            return Go::Stay;
        };
        Go::Open(match entry {
            Entry::Game(mode) => Box::new(NicknameEntry::new(cx, mode)),
            Entry::Campaign => Box::new(Hangar::new(cx)),
            Entry::Trainer => Box::new(Drill::default()),
            Entry::Replays => Box::new(Shelf::new(cx)),
            Entry::Stress => Box::new(StressShow::new(cx, StressRun::USUAL_BULLETS, None)),
            Entry::Scores => Box::new(ScoreBook::default()),
            Entry::Settings => Box::new(Options::default()),
            Entry::Quit => return Go::Quit,
        })
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Go {
        for _ in 0..self.timestep.advance(elapsed) {
            self.demo.step(Command::default());
        }
        if self.demo.is_over() {
            self.demo = new_demo(cx);
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        self.demo.draw(
            &Moment {
                backdrop: true,
                pilot: Some(cx.strings.get("demo-pilot")),
                ..cx.moment(self.timestep.blend(), cx.best(Mode::Classic))
            },
            painter,
        );
        painter.on_page(PAGE, |painter, _| {
            let bob = (cx.time() * 1.4).sin();
            painter.draw(
                painter
                    .sprite("ui/logo")
                    .turned(bob * 0.012)
                    .at(vec2(240.0, 158.0 + bob * 3.0)),
            );
            self.menu.draw(&items(cx), cx, painter);
        });
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        self.demo = new_demo(cx);
        true
    }

    fn music(&self) -> Option<(Music, bool)> {
        Some((Music::Tune(Tune::Title), false))
    }
}
