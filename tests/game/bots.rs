//! The bots play as people could, and Classic's length suits them.

use plane_war::bot::{Bot, ShooterBot, Skill};
use plane_war::content::{Difficulty, SnakePreset};
use plane_war::run::{Mode, Run, Setup};
use plane_war::sim::shooter::Route;
use plane_war::sim::{Command, Status};
use rayon::prelude::*;

use crate::support::*;

fn play_out(mode: Mode, skill: Skill, seed: u64) -> Status {
    let mut run = Run::unseen(
        &CONTENT,
        Setup {
            mode,
            seed,
            bot: Some(skill),
        },
    );
    assert!(
        (0..400_000).any(|_| (run.step(Command::default()).len(), run.is_over()).1),
        "{mode:?} never ends"
    );
    run.status()
}

#[test]
fn a_novice_lasts_one_to_three_minutes_and_an_expert_under_ten() {
    for (skill, seconds) in [(Skill::Novice, 60..180), (Skill::Expert, 300..600)] {
        let mut lasted: Vec<_> = (101..108)
            .map(|seed| play_out(Mode::Classic, skill, seed).ticks.0 / 60)
            .collect();
        lasted.sort();
        assert!(seconds.contains(&lasted[3]), "{skill:?} lasted {lasted:?}");
    }
}

#[test]
fn shooter_bots_keep_to_the_keyboards_speed() {
    for skill in [Skill::Novice, Skill::Expert] {
        let (mut game, mut bot) = (classic_with(5, |_| {}), ShooterBot::new(skill, 5));
        for _ in 0..3000 {
            let command = bot.command(&game);
            hold(&mut game, command, 1);
            assert!(game.hero.velocity.length() < 6.001);
        }
    }
}

#[test]
fn in_the_margin_games_both_score_and_the_expert_scores_more() {
    for mode in [Mode::Snake(SnakePreset::Quick), Mode::Catch { timed: true }] {
        let [novice, expert] =
            [Skill::Novice, Skill::Expert].map(|skill| play_out(mode, skill, 1).score);
        assert!(
            0 < novice && novice < expert,
            "{mode:?}: {novice} and {expert}"
        );
    }
}

#[test]
fn a_thousand_runs_across_all_modes_end_with_an_outcome() {
    (0..1000_u64).into_par_iter().for_each(|seed| {
        let page = Route::Page(CONTENT.rules.shooter.campaign.pages[seed as usize / 40 % 6]);
        let mode = match seed % 40 {
            0 => Mode::Campaign(sortie(Difficulty::ALL[seed as usize / 240 % 4], page)),
            1..8 => Mode::Classic,
            8..22 => Mode::Snake(SnakePreset::ALL[usize::from(seed % 40 == 8)]),
            _ => Mode::Catch { timed: true },
        };
        let end = play_out(mode, Skill::Novice, seed);
        assert!(
            end.hero.is_finite() && end.score > 0,
            "{mode:?} {seed}: {end:?}"
        );
    });
}
