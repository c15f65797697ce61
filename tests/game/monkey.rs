//! Random input on every screen.

use plane_war::bot::Skill;
use plane_war::content::Difficulty;
use plane_war::input::{DeviceEvent, Intent};
use plane_war::replay::{Pilot, Replay, Screening};
use plane_war::run::{Mode, Run, Setup};
use plane_war::scores::Deed;
use plane_war::settings::Button;
use plane_war::sim::Command;
use plane_war::sim::random::Random;
use plane_war::sim::shooter::PhasePlace;
use plane_war::storage::{Drawer, Job, Listed};
use plane_war::ui::{Delivery, Errand, Purpose, Request};
use rayon::prelude::*;

use crate::support::*;

const SEEDS: u64 = 50;
const INPUTS_EACH: u32 = 2000;

/// With everything open, and some replays on the shelf.
fn veteran(replay: &Replay) -> Player {
    let (mut player, rules) = (Player::at_title(), &CONTENT.rules.shooter);
    let cx = &mut player.ui.context;
    for &stage in &rules.campaign.pages {
        cx.progress
            .add(Deed::Reached(stage.name(&rules.cast).to_owned()));
        PhasePlace::all(&rules.cast, stage).for_each(|place| {
            cx.progress
                .add(Deed::Attempted(place.name(&rules.cast), Difficulty::Easy))
        });
    }
    cx.replays = vec![
        Listed {
            path: "a".into(),
            header: replay.header.clone(),
            drawer: Drawer::Own,
            pinned: false,
            best: true
        };
        13
    ];
    player
}

/// Does what the application would with the screens' requests.
fn run_errands(player: &mut Player, shelved: &Replay) {
    player.ui.context.busy = None;
    for request in std::mem::take(&mut player.ui.context.requests) {
        let (replay, purpose) = match request {
            Request::Errand(Errand::Open(_, purpose)) => (shelved.clone(), purpose),
            Request::Errand(Errand::Watch(replay)) => (*replay, Purpose::Watch),
            Request::Store(Job::Replay(replay, _)) => {
                assert_eq!(replay.verify(&CONTENT).err(), None);
                continue;
            }
            _ => continue,
        };
        player.ui.deliver(
            Ok(Delivery::Replay(
                Box::new(Screening::prepare(replay, &CONTENT, |_| {}).unwrap()),
                purpose,
            )),
            false,
        );
    }
}

/// Whatever the buttons have been bound to, Esc and the pause menu's Leave lead back to the title.
fn finds_the_way_out(player: &mut Player) -> bool {
    (0..60).any(|_| {
        player
            .resize(480, 720)
            .ticks(70)
            .tap(&[ESCAPE])
            .ui
            .act(&Intent::Interrupted);
        for (x, y) in [(328.0, 264.0), (240.0, 484.0)] {
            if player.is_paused() {
                player.click(x, y);
            }
        }
        player.ui.is_at_first_screen()
    })
}

/// Also shows that every message and drawing which the screens reach is there, and that every
/// replay which they save verifies.
#[test]
fn random_input_never_panics_sticks_or_draws_the_question_mark() {
    let (missing, buttons) = (
        CONTENT.atlas.frame("no such drawing"),
        Vec::from_iter(Button::all()),
    );
    let mut flown = Run::unseen(
        &CONTENT,
        Setup {
            mode: Mode::Classic,
            seed: 1,
            bot: Some(Skill::Novice),
        },
    );
    (0..400).for_each(|_| _ = flown.step(Command::default()));
    let replay = Replay::of(&flown, Pilot::default());

    (0..SEEDS).into_par_iter().for_each(|seed| {
        let (mut random, mut player) = (Random::new(seed), veteran(&replay));
        for input in 1..=INPUTS_EACH {
            match random.below(12) {
                0..3 => player.click(random.between(0.0, 480.0), random.between(0.0, 720.0)),
                3..7 => player.tap(&[*random
                    .pick(&[UP, DOWN, LEFT, RIGHT, ENTER, ENTER, ESCAPE])
                    .unwrap()]),
                7 if random.coin() => player.press(*random.pick(&buttons).unwrap()),
                7 => player.tap(&[*random.pick(&buttons).unwrap()]),
                8 => player
                    .send(DeviceEvent::Stick(random.direction()))
                    .type_in("é"),
                9 => player
                    .resize(random.below(2000) as u32, random.below(1200) as u32)
                    .send(DeviceEvent::Focused(random.coin())),
                _ => player.ticks(random.below(30) as u32),
            };
            if random.below(700) == 0 {
                player.ui.reload(Ok(CONTENT.clone()));
            }
            run_errands(&mut player, &replay);
            if input % 3 == 0 {
                assert!(
                    player
                        .ui
                        .draw()
                        .quads
                        .iter()
                        .all(|quad| (quad.page, quad.texels[0])
                            != (missing.page, missing.texels.min))
                );
            }
            assert!(
                input % 200 != 0 || finds_the_way_out(&mut player),
                "seed {seed} is stuck at input {input}"
            );
        }
    });
}
