//! What becomes of a run's score.

use plane_war::audio::Music;
use plane_war::bot::Skill;
use plane_war::content::Tune;
use plane_war::input::DeviceEvent;
use plane_war::run::{Mode, Setup};
use plane_war::scores::Leaderboards;
use plane_war::settings::Settings;
use plane_war::sim::Outcome;
use plane_war::ticks::Ticks;
use plane_war::ui::Start;

use crate::support::*;

#[test]
fn pausing_or_retrying_on_the_last_tick_gives_one_result_saved_once() {
    let mut player = Player::flying();
    player
        .lose()
        .tap(&[ESCAPE, ENTER])
        .send(DeviceEvent::Focused(false))
        .send(DeviceEvent::Focused(true))
        .ticks(10);
    assert!(!player.is_paused());
    let summary = player.quit();
    assert_eq!(summary.status.outcome, Outcome::Lost);
    assert_eq!(
        player.saved(),
        [entry("classic", "Player", summary.status.score)]
    );
}

#[test]
fn retry_takes_one_press_within_a_second() {
    let mut player = Player::flying();
    let status = player.lose().ticks(45).tap(&[ENTER]).ticks(3).quit().status;
    assert_eq!(
        (status.outcome, status.ticks, player.saved().len()),
        (Outcome::Running, Ticks(3), 1)
    );
}

#[test]
fn a_run_that_is_given_up_keeps_its_score() {
    let mut player = Player::flying();
    player
        .ticks(1200)
        .tap(&[ESCAPE, DOWN, ENTER])
        .ticks(1200)
        .tap(&[ESCAPE, UP, ENTER])
        .ui
        .close();
    assert_eq!(
        (player.ui.mix().music, player.saved().len()),
        (Music::Tune(Tune::Title), 2)
    );
}

#[test]
fn a_lower_score_leaves_the_best_and_a_tie_ranks_second() {
    let mut boards = Leaderboards::default();
    let entries = [
        ("Ann", 500),
        ("Bo", 900),
        ("Ann", 300),
        ("Cy", 900),
        ("Ann", 700),
    ];
    assert_eq!(
        entries.map(|(name, score)| boards.enter(&entry("classic", name, score))),
        [true, true, false, true, true]
    );
    let rows: Vec<_> = boards
        .rows("classic")
        .iter()
        .map(|row| (row.name.as_str(), row.score))
        .collect();
    assert_eq!(rows, [("Bo", 900), ("Cy", 900), ("Ann", 700)]);
}

#[test]
fn bots_never_enter_a_leaderboard() {
    let setup = Setup {
        mode: Mode::Catch { timed: true },
        seed: 1,
        bot: Some(Skill::Expert),
    };
    let mut player = Player::with(Settings::default(), Start::Play { setup, limit: None });
    assert!(player.ticks(3700).quit().status.score > 0);
    assert_eq!(player.saved(), []);
}

#[test]
fn the_daily_run_has_the_dates_seed_and_its_own_board() {
    let mut player = Player::at_title();
    player.click(160.0, 456.0).tap(&[ENTER]).lose();
    assert_eq!(
        (player.saved()[0].board.as_str(), player.quit().seed),
        ("daily-2027-01-05", 20_270_105)
    );
}

#[test]
fn playing_the_daily_run_again_after_midnight_takes_the_new_date() {
    let mut player = Player::playing(
        Mode::Daily(jiff::civil::date(2027, 1, 4)),
        Settings::default(),
    );
    assert_eq!(player.tap(&[ESCAPE, DOWN, ENTER]).quit().seed, 20_270_105);
}
