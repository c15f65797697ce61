//! The same content, seed and commands give the same checksum, and anything else changes it.

use glam::vec2;
use plane_war::bot::Skill;
use plane_war::content::{Difficulty, SnakePreset};
use plane_war::run::{Mode, Run, Setup, StressRun};
use plane_war::settings::{Percent, Settings};
use plane_war::sim::random::Random;
use plane_war::sim::shooter::Route;
use plane_war::sim::stress::Placement;
use plane_war::sim::{Command, Simulation, Steer};
use proptest::prelude::*;

use crate::support::*;

/// `.ci/run` runs this in both the debug and the release profile. A change of rules changes it.
#[test]
fn pinned_runs_have_their_checksums() {
    let run = |mode| {
        let mut run = Run::new(
            &CONTENT,
            Setup {
                mode,
                seed: 7,
                bot: Some(Skill::Expert),
            },
        );
        (0..9000).for_each(|_| _ = run.step(Command::default()));
        run.summary().checksum.to_string()
    };
    let stress = |placement| {
        let mut run = StressRun::new(&CONTENT, 70_000, placement);
        (0..40).for_each(|_| _ = run.step());
        run.simulation.checksum().to_string()
    };
    let games = [
        Mode::Classic,
        Mode::Campaign(sortie(Difficulty::Hard, Route::Whole)),
        Mode::Snake(SnakePreset::Quick),
        Mode::Catch { timed: true },
    ]
    .map(run);
    assert_eq!(
        games,
        [
            "b47964cc93d5e526",
            "a988902216413a22",
            "3b69c266c1fdc056",
            "defa0234f295c698"
        ]
    );
    assert_eq!(
        [Placement::Scattered, Placement::Spirals].map(stress),
        ["b95c7fbfeff4c560", "a2220b9d85c93785"]
    );
}

#[test]
fn the_generator_gives_its_pinned_sequence() {
    let mut random = Random::new(1);
    assert_eq!(
        (random.bits(), random.unit(), random.below(1000)),
        (14_971_601_782_005_023_387, 0.7471047, 100)
    );
}

#[test]
fn effects_sound_and_window_size_change_no_checksum() {
    let mut bare = classic_with(1, |_| {});
    wait(&mut bare, 900);

    let plain = Settings {
        shake: Percent::clamped(0),
        effect_volume: Percent::clamped(0),
        ..Settings::default()
    };
    for (settings, width, height) in [(Settings::default(), 3840, 2160), (plain, 300, 900)] {
        let mut player = Player::playing(Mode::Classic, settings);
        for _ in 0..90 {
            player.resize(width, height).ticks(10).ui.draw();
        }
        assert_eq!(player.quit().checksum, bare.checksum());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn one_changed_command_changes_the_checksum(seed: u64, changed in 0..300) {
        let fly = |changed| {
            let mut game = classic_with(seed, |_| {});
            for tick in 0..300 {
                let sway = vec2(if tick % 40 < 20 { 1.0 } else { -1.0 }, 0.0);
                hold(&mut game, Steer::towards(if tick == changed { vec2(0.0, -1.0) } else { sway }), 1);
            }
            game.checksum()
        };
        prop_assert_eq!(fly(-1), fly(-1));
        prop_assert_ne!(fly(-1), fly(changed));
    }
}
