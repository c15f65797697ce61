//! The campaign's menus, the trainer, the viewer and ghosts, as a player meets them.

use plane_war::audio::Music;
use plane_war::bot::Skill;
use plane_war::content::{Difficulty, Tune};
use plane_war::replay::{Pilot, Replay, Screening};
use plane_war::run::{Mode, Run, Setup};
use plane_war::scores::{Deed, Progress, Tries};
use plane_war::settings::{Button, Settings};
use plane_war::sim::{Command, Outcome};
use plane_war::storage::Store;
use plane_war::ticks::Ticks;
use plane_war::ui::{Delivery, Errand, Purpose, RangeSetup, Request, Start};
use winit::keyboard::KeyCode::{self, *};

use crate::support::*;

fn keys(player: &mut Player, codes: &[KeyCode]) {
    codes
        .iter()
        .for_each(|&code| _ = player.tap(&[Button::Key(code)]));
}

fn training(phase: Option<&str>) -> Player {
    let mut player = Player::at_title();
    phase.inspect(|phase| {
        player
            .ui
            .context
            .progress
            .add(Deed::Attempted((*phase).to_owned(), Difficulty::Easy))
    });
    player
        .click(320.0, 456.0)
        .click(400.0, 218.0)
        .click(240.0, 112.0);
    player
}

fn screening(ticks: u32, bot: Option<Skill>) -> Box<Screening> {
    let mut run = Run::unseen(
        &CONTENT,
        Setup {
            mode: Mode::Classic,
            seed: 4,
            bot,
        },
    );
    (0..ticks).for_each(|_| _ = run.step(Command::default()));
    Box::new(
        Screening::prepare(
            Replay::of(
                &run,
                Pilot {
                    name: "Zoë".parse().unwrap(),
                    ..Pilot::default()
                },
            ),
            &CONTENT,
            |_| {},
        )
        .unwrap(),
    )
}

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
fn the_trainer_has_its_own_choices_and_the_gun_of_a_good_run() {
    let mut player = Player::at_title();
    let reached = Deed::Attempted("headmaster/5".to_owned(), Difficulty::Easy);
    player.ui.context.progress.add(reached);
    player.click(320.0, 456.0);
    for y in [218.0, 420.0, 504.0] {
        player.click(400.0, y);
    }
    player.click(240.0, 112.0).ticks(5).quit();
    let header = serde_json::to_value(&player.replays()[0].header).unwrap();
    assert_eq!(
        serde_json::json!([header["plane"], header["difficulty"], header["gun"]]),
        serde_json::json!(["lance", "hard", 3])
    );
    let settings = &player.ui.context.settings;
    assert_eq!(
        (&*settings.plane, settings.difficulty),
        ("spread", Difficulty::Normal)
    );
}

#[test]
fn a_retry_never_returns_to_the_moment_of_death() {
    let mut player = training(None);
    keys(player.ticks(50), &[KeyM]);
    keys(player.ticks(20_000), &[KeyM, KeyT]);
    assert_eq!(player.quit().status.ticks, Ticks(50));

    let lost = screening(20_000, None);
    let end = lost.replay.header.ticks;
    let mut player = Player::with(Settings::default(), Start::Watch(lost));
    keys(player.ticks(end.0), &[KeyT, KeyT]);
    player.quit();
    assert_eq!(player.replays()[0].header.ticks, end - Ticks::seconds(3));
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

#[test]
fn holding_rewind_goes_back_and_practice_is_never_ranked() {
    let mut player = training(None);
    player
        .ticks(900)
        .press(Button::Key(KeyR))
        .ticks(100)
        .release(Button::Key(KeyR))
        .ticks(10);
    let status = player.quit().status;
    assert_eq!(
        (status.ticks, status.score > 0, player.saved()),
        (Ticks(710), true, vec![])
    );
    let replay = player.replays().remove(0);
    assert!(replay.entry(&replay.verify(&CONTENT).unwrap()).is_err());
}

#[test]
fn a_retry_returns_to_the_mark_and_slow_time_halves_the_pace() {
    let mut player = training(None);
    keys(player.ticks(50), &[KeyM]);
    keys(player.ticks(200), &[KeyT, KeyF]);
    assert_eq!(player.ticks(40).quit().status.ticks, Ticks(70));
}

#[test]
fn a_retry_during_an_entrance_stays_with_that_boss() {
    let stage = "[stage.s]\nname = ''\nscenery = 'countryside'\n\
        fights = [{ time = 0, boss = 'a' }, { time = 0.1, boss = 'b' }]\n\
        [boss.a]\nname = ''\nenemy = 'scout'\nphase = { name = '', health = 900, time = 0.1 }\n\
        [boss.b]\nlike = 'a'";
    let content = modded(&[("a.toml", stage)]).unwrap();
    let mut player = Player::of(content, Settings::default(), Start::Title);
    player
        .click(320.0, 456.0)
        .click(400.0, 176.0)
        .click(240.0, 112.0);
    let rules = &CONTENT.rules.shooter.campaign;
    let second_entrance = rules.entrance + rules.death;
    keys(player.ticks(second_entrance.0 + 60), &[KeyT]);
    assert_eq!(player.quit().status.ticks, second_entrance + Ticks(15));
}

#[test]
fn a_loop_starts_the_phase_again_and_each_start_is_an_attempt() {
    let mut player = training(Some("lifeguard/2"));
    keys(&mut player, &[KeyL]);
    assert!(player.ticks(4500).quit().status.ticks < Ticks(1900));
    let tries = player
        .ui
        .context
        .progress
        .tries("lifeguard/2", Difficulty::Normal)
        .unwrap();
    assert!(tries.attempts >= 3 && tries.clears == 0, "{tries:?}");
}

#[test]
fn show_me_lends_the_plane_to_the_expert_for_five_seconds() {
    let mut player = training(Some("lifeguard/2"));
    keys(&mut player, &[KeyB]);
    player.ticks(400).quit();
    let commands = player.replays().remove(0).tape.commands;
    assert_eq!(
        [&commands[..300], &commands[300..]]
            .map(|span| span.iter().any(|command| *command != Command::default())),
        [true, false]
    );
}

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed() {
    let after = |codes: &[KeyCode]| {
        let mut player = Player::with(
            Settings::default(),
            Start::Watch(screening(1200, Some(Skill::Expert))),
        );
        keys(player.ticks(100), codes);
        player.ticks(41).quit().status.ticks.0
    };
    assert_eq!(after(&[]), 141);
    assert_eq!(after(&[Space]), 100);
    assert_eq!(after(&[Period, Period, Comma, Period]), 102);
    assert_eq!(after(&[Space, ArrowRight, ArrowRight, ArrowLeft]), 400);
    assert_eq!(after(&[Equal; 5]), 100 + 8 * 41);
    assert_eq!(after(&[Minus; 5]), 110);
}

#[test]
fn taking_over_flies_on_from_that_moment_unranked() {
    let original = screening(1200, Some(Skill::Expert));
    let commands = original.replay.tape.commands.clone();
    let mut player = Player::with(Settings::default(), Start::Watch(original));
    keys(player.ticks(700), &[KeyT]);
    player.ticks(99).press(LEFT).ticks(80).quit();
    let replay = player.replays().remove(0);
    assert_eq!(
        (
            replay.header.ticks,
            &replay.tape.commands[..700],
            player.saved()
        ),
        (Ticks(780), &commands[..700], vec![])
    );
    assert_eq!(replay.verify(&CONTENT).unwrap().status().hero.x, 20.0);
}

#[test]
fn a_clip_is_the_last_ten_seconds_or_the_marked_span() {
    for (marks, span) in [(&[][..], 300..900), (&[KeyM][..], 800..900)] {
        let mut player = Player::with(Settings::default(), Start::Watch(screening(1200, None)));
        keys(player.ticks(800), marks);
        keys(player.ticks(100), &[KeyC]);
        let Some(Request::Errand(Errand::Film(clip))) = player.ui.context.requests.pop() else {
            panic!("no clip")
        };
        assert_eq!(clip.span, Ticks(span.start)..Ticks(span.end));
    }
}

#[test]
fn a_dropped_replay_is_entered_or_else_says_why_not() {
    for (bot, notice, entered) in [
        (None, "and is on the leaderboard.", 1),
        (Some(Skill::Novice), "Bots are not ranked.", 0),
    ] {
        let mut player = Player::at_title();
        player.ui.deliver(
            Ok(Delivery::Replay(screening(900, bot), Purpose::Import)),
            false,
        );
        assert!(
            player
                .ui
                .context
                .notices()
                .next()
                .unwrap()
                .ends_with(notice)
        );
        assert_eq!(
            (player.saved().len(), player.ticks(9).quit().status.ticks),
            (entered, Ticks(9))
        );
    }
}

#[test]
fn a_race_is_on_the_ghost_s_seed_and_draws_it_beside_the_hero() {
    let mut player = Player::at_title();
    player.ui.deliver(
        Ok(Delivery::Replay(
            screening(900, Some(Skill::Expert)),
            Purpose::Race,
        )),
        false,
    );
    let level = CONTENT.atlas.sheet("cast/hero").frame(2);
    let planes = player
        .ticks(300)
        .ui
        .draw()
        .quads
        .iter()
        .filter(|quad| (quad.page, quad.texels[0]) == (level.page, level.texels.min))
        .count();
    assert_eq!((planes, player.quit().seed), (2, 4));
}

#[test]
fn the_pattern_window_pauses_steps_restarts_and_changes_rank() {
    let pattern = "<bulletml><action label='top'><repeat><times>$rank * 100 + 0.5</times><action><fire><bullet/></fire></action></repeat></action></bulletml>";
    let after = |codes: &[KeyCode]| {
        let files = plane_war::content::File::range(pattern.to_owned()).into();
        let content = plane_war::content::Content::with_mod(plane_war::content::Mod {
            files,
            ..Default::default()
        })
        .unwrap();
        let mut player = Player::of(
            content,
            Settings::default(),
            Start::Range(RangeSetup {
                rank: 0.5,
                rand: None,
                limit: None,
            }),
        );
        keys(player.ticks(20), codes);
        let status = player.ticks(10).quit().status;
        (status.ticks.0, status.peak_bullets)
    };
    assert_eq!(
        [
            after(&[]),
            after(&[Escape]),
            after(&[Period, Period]),
            after(&[KeyR]),
            after(&[Equal, Equal])
        ],
        [(30, 50), (20, 50), (22, 50), (10, 50), (10, 70)]
    );
}
