//! The campaign's menus, continues and saved progress, as a player meets them.

use plane_war::audio::Music;
use plane_war::content::{Difficulty, Tune};
use plane_war::scores::{Deed, Progress, Tries};
use plane_war::sim::Outcome;
use plane_war::storage::Store;

use crate::support::*;

#[test]
fn the_campaign_opens_with_its_comic_and_a_continue_plays_on_from_zero() {
    let mut player = Player::at_title();
    player.tap(&[DOWN, ENTER, DOWN, RIGHT, DOWN, RIGHT, UP, UP, ENTER, ENTER]);
    assert_eq!(player.ui.mix().music, Music::Tune(Tune::Title));
    assert_eq!(
        player.tap(&[ENTER]).ticks(1).ui.mix().music,
        Music::Tune(Tune::Coast)
    );
    let lost = player.lose().saved()[0].clone();
    let after = player.ticks(60).tap(&[ENTER]).ticks(1).quit().status;
    assert_eq!(
        (
            &*lost.board,
            after.outcome,
            after.score,
            &*player.ui.context.settings.plane
        ),
        ("campaign-hard", Outcome::Running, 0, "lance")
    );
    let replay = player.replays().pop().unwrap();
    assert_eq!(replay.entry(&replay.verify(&CONTENT).unwrap()), Ok(lost));
}

#[test]
fn hammering_the_bomb_never_gives_up_a_run_that_could_be_continued() {
    let mut player = Player::at_title();
    player.tap(&[DOWN, ENTER, ENTER, ENTER, ENTER]).lose();
    for _ in 0..20 {
        player.ticks(15).click(324.0, 566.0);
    }
    assert_eq!(player.ui.mix().music, Music::Silence);
    player.ticks(40).tap(&[ESCAPE]);
    assert_eq!(player.ui.mix().music, Music::Tune(Tune::Title));
}

#[test]
fn a_page_opens_once_it_is_reached() {
    let mut player = Player::at_title();
    player.tap(&[DOWN, ENTER]).click(240.0, 392.0);
    assert_eq!(
        player.ui.context.notices().collect::<Vec<_>>(),
        ["Clear the page before it to open this one."]
    );
    player
        .ui
        .context
        .progress
        .add(Deed::Reached("canyon".to_owned()));
    assert_eq!(
        player
            .click(240.0, 392.0)
            .tap(&[ENTER])
            .ticks(1)
            .ui
            .mix()
            .music,
        Music::Tune(Tune::Canyon)
    );
}

#[test]
fn progress_from_two_games_adds_up_and_the_first_format_still_opens() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("progress.json"),
        include_str!("../reference/progress-1.json"),
    )
    .unwrap();
    let (store, mut troubles) = (Store::in_folder(home.path().to_owned()), Vec::new());
    for won in [[false, true, false], [false; 3]] {
        let deeds = [
            Deed::Attempted("headmaster/2".to_owned(), Difficulty::Hard),
            Deed::Won("coast".to_owned(), Difficulty::Hard, won),
        ];
        store.add_deeds(&deeds, &mut troubles).unwrap();
    }
    let progress: Progress = store.load_progress(&mut troubles);
    assert_eq!(
        progress.tries("headmaster/2", Difficulty::Hard),
        Some(Tries {
            attempts: 7,
            clears: 1
        })
    );
    assert_eq!(
        (
            progress.medals("coast", Difficulty::Hard),
            progress.reached.len(),
            troubles
        ),
        (Some([true, true, false]), 2, vec![])
    );
}
