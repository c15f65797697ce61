//! Recording, verifying, seeking, storing and importing replays.

use std::collections::BTreeSet;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use glam::vec2;
use plane_war::bot::Skill;
use plane_war::content::{Content, Difficulty, Rules, SnakePreset};
use plane_war::replay::{Flaw, Header, Pilot, Played, Replay, Screening, Unranked};
use plane_war::run::{Mode, Run, Setup};
use plane_war::sim::random::Random;
use plane_war::sim::shooter::Route;
use plane_war::sim::{Command, Spot, Steer};
use plane_war::storage::{self, Drawer, Store};
use plane_war::ticks::Ticks;
use proptest::prelude::*;
use rayon::prelude::*;

use crate::support::*;

fn modes() -> [Mode; 4] {
    [
        Mode::Classic,
        Mode::Campaign(sortie(Difficulty::Hard, Route::Whole)),
        Mode::Snake(SnakePreset::Original),
        Mode::Catch { timed: true },
    ]
}

/// Somebody using every device, and taking every continue.
fn fidget(run: &mut Run, seed: u64, ticks: u32) {
    let mut random = Random::new(seed);
    for _ in 0..ticks {
        let way = random.direction();
        let steer = [
            Steer::towards(way),
            Steer::Point(Spot::nearest(vec2(240.0, 500.0) + way * 200.0)),
            Steer::Drag(Spot::nearest(way * 9.0)),
        ][random.below(3)];
        run.step(Command {
            steer,
            focus: random.coin(),
            bomb: random.below(300) == 0,
            carry_on: true,
        });
    }
}

fn record(content: &Content, mode: Mode, seed: u64, ticks: u32) -> (Replay, Run) {
    let mut run = Run::unseen(
        content,
        Setup {
            mode,
            seed,
            bot: None,
        },
    );
    fidget(&mut run, seed, ticks);
    (
        Replay::of(
            &run,
            Pilot {
                name: "小明".parse().unwrap(),
                ..Pilot::default()
            },
        ),
        run,
    )
}

/// The built-in content as another version might have it.
fn retuned(health: u32) -> Content {
    let mut files = CONTENT.rules.files.clone();
    files.iter_mut().for_each(|file| {
        file.text = file
            .text
            .replace("health = 5\nscore", &format!("health = {health}\nscore"))
            .replace("speed = 256", "speed = 99")
            .replace("rank = [0, 0.33, 0.67", "rank = [0, 0, 0")
            .replace("first_step = 500", "first_step = 90")
            .into()
    });
    Content {
        rules: Rules::compile(files).unwrap().into(),
        ..CONTENT.clone()
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_replay_comes_back_from_its_bytes_and_verifies(mode in 0..4_usize, seed: u64, ticks in 0..2500_u32) {
        let (replay, run) = record(&CONTENT, modes()[mode], seed, ticks);
        let read = Replay::decode(&replay.encode()).unwrap();
        prop_assert_eq!(read.verify(&CONTENT).unwrap().summary().checksum, run.summary().checksum);
        prop_assert_eq!(read, replay);
    }

    #[test]
    fn it_still_verifies_after_the_content_is_retuned(mode in 0..4_usize, seed: u64, health in 6..60_u32) {
        let ((replay, run), later) = (record(&CONTENT, modes()[mode], seed, 1500), retuned(health));
        prop_assert_ne!(record(&later, modes()[mode], seed, 1500).1.summary().checksum, run.summary().checksum);
        prop_assert_eq!(replay.verify(&later).unwrap().summary().checksum, run.summary().checksum);
    }

    #[test]
    fn rewinding_anywhere_and_simulating_again_finds_the_same_checksums(mode in 0..4_usize, seed: u64, jumps in prop::collection::vec(0..3000_u32, 12)) {
        let mut run = Run::new(&CONTENT, Setup { mode: modes()[mode], seed, bot: None }).with_history();
        let mut checksums = vec![run.summary().checksum];
        while checksums.len() <= 3000 && !run.is_over() {
            fidget(&mut run, checksums.len() as u64, 1);
            checksums.push(run.summary().checksum);
        }
        for tick in jumps.into_iter().map(|tick| tick % checksums.len() as u32) {
            run.seek(Ticks(tick));
            prop_assert_eq!(run.summary().checksum, checksums[tick as usize]);
        }
        // Flying on records over the rest, and the result is a sound replay too.
        fidget(&mut run, seed, 200);
        prop_assert_eq!(Replay::of(&run, Pilot::default()).verify(&CONTENT).unwrap().summary().checksum, run.summary().checksum);
    }
}

#[test]
fn a_replay_watched_twice_matches_itself() {
    let (replay, flown) = record(&CONTENT, modes()[1], 3, 2000);
    let mut run = Screening::prepare(replay, &CONTENT, |_| {}).unwrap().run;
    let mut watch = || {
        run.seek(Ticks::ZERO);
        (
            (0..2000)
                .flat_map(|_| run.play_on().to_vec())
                .collect::<Vec<_>>(),
            run.summary().checksum,
        )
    };
    let first = watch();
    assert_eq!((first.1, &first), (flown.summary().checksum, &watch()));
}

/// These files are never recorded again: they hold the promise that old replays keep playing.
#[test]
fn the_library_verifies_and_covers_every_mode_page_and_plane() {
    let files: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    let covers = |path: &std::path::PathBuf| {
        let replay = storage::read_replay(path).unwrap();
        let run = replay
            .verify(&CONTENT)
            .unwrap_or_else(|flaw| panic!("{}: {flaw}", path.display()));
        assert_eq!(
            (run.ranked_score(), run.status().outcome),
            (replay.header.score, replay.header.outcome)
        );
        match replay.header.played {
            Played::Campaign { plane, stage, .. } => {
                vec![plane, stage.unwrap_or("whole".to_owned())]
            }
            _ => vec![run.setup.mode.name().to_owned()],
        }
    };
    let covered: BTreeSet<_> = files.par_iter().flat_map(covers).collect();
    assert_eq!(
        Vec::from_iter(covered).join(" "),
        "canyon catch classic coast exam homing lance night peaks snake spread whole works"
    );
}

#[test]
fn the_replay_of_a_run_that_panicked_panics_in_the_same_tick() {
    let mut broken = CONTENT.clone();
    let rules = Arc::make_mut(&mut Arc::make_mut(&mut broken.rules).shooter);
    rules.classic.timers[2].enemy.0 = u16::MAX;
    let last_tick = |run: &mut Run, step: fn(&mut Run)| {
        catch_unwind(AssertUnwindSafe(|| (0..999).for_each(|_| step(run)))).unwrap_err();
        run.now()
    };
    let setup = Setup {
        mode: Mode::Classic,
        seed: 1,
        bot: None,
    };
    let mut run = Run::unseen(&broken, setup);
    let fatal = last_tick(&mut run, |run| _ = run.step(Command::default()));

    let replay = Replay::decode(&Replay::of(&run, Pilot::default()).encode()).unwrap();
    let mut again = replay.cue(&broken, Run::unseen).unwrap();
    assert_eq!(
        [fatal, last_tick(&mut again, |run| _ = run.play_on())],
        [Ticks::seconds(6); 2]
    );
}

#[test]
fn a_mismatch_names_the_first_second_that_differs() {
    let (mut replay, _) = record(&CONTENT, Mode::Catch { timed: true }, 1, 900);
    replay.tape.commands[200..240].fill(Steer::towards(vec2(1.0, 0.0)).into());
    assert_eq!(
        replay.verify(&CONTENT).err().unwrap().to_string(),
        "it does not play as it was recorded, from second 4 (0:04)"
    );
}

#[test]
fn a_file_that_is_cut_off_damaged_or_newer_is_refused_with_its_cause() {
    let bytes = record(&CONTENT, Mode::Classic, 1, 300).0.encode();
    assert!((0..bytes.len()).all(|length| Replay::decode(&bytes[..length]) == Err(Flaw::CutOff)));
    let with = |at: usize, new: &[u8]| {
        let mut bytes = bytes.clone();
        bytes[at..at + new.len()].copy_from_slice(new);
        Replay::decode(&bytes)
    };
    assert!((0..bytes.len()).all(|at| with(at, &[bytes[at] ^ 4]).is_err()));
    assert!(
        matches!(with(40, b"?"), Err(Flaw::Damaged(_)))
            && matches!(with(12, &[255; 4]), Err(Flaw::TooLarge(_)))
    );
    assert_eq!(
        (with(0, b"GIF"), with(8, &[2])),
        (Err(Flaw::Foreign), Err(Flaw::Newer(2)))
    );
}

#[test]
fn half_an_hour_of_a_restless_mouse_with_the_whole_campaign_s_rules_is_under_400_kb() {
    let (mut replay, mut random) = (record(&CONTENT, modes()[1], 1, 1).0, Random::new(1));
    let (mut pointer, mut velocity) = (vec2(240.0, 600.0), glam::Vec2::ZERO);
    let next = |_| {
        velocity = velocity * 0.85
            + random.direction() * random.between(0.0, 3.0)
            + (vec2(240.0, 560.0) - pointer) * 0.004;
        pointer += velocity;
        // As on a screen that is 1080 pixels high.
        Command::from(Steer::Point(Spot::nearest((pointer * 1.5).round() / 1.5)))
    };
    replay.tape.commands = (0..108_000).map(next).collect();
    replay.tape.digests = (0..1800).map(|_| random.bits() as u32).collect();
    assert!(replay.encode().len() < 400_000, "{}", replay.encode().len());
}

#[test]
fn only_a_person_s_run_by_this_version_s_rules_is_ranked() {
    let verdict = |content: &Content, mode, change: fn(&mut Header)| {
        let mut replay = record(content, mode, 1, 600).0;
        change(&mut replay.header);
        replay
            .entry(&replay.verify(&CONTENT).unwrap())
            .map(|entry| entry.row.score)
    };
    let honest = record(&CONTENT, Mode::Classic, 1, 600).1.status().score;
    assert!(honest > 0);
    assert_eq!(
        verdict(&CONTENT, Mode::Classic, |header| header.score = 999_999),
        Ok(honest)
    );
    assert_eq!(
        verdict(&CONTENT, Mode::Classic, |header| header.bot =
            Some(Skill::Novice)),
        Err(Unranked::Bot)
    );
    assert_eq!(
        verdict(&CONTENT, Mode::Classic, |header| header.pilot.trainer =
            true),
        Err(Unranked::Trainer)
    );
    assert_eq!(
        verdict(&modded(&[("a.toml", "")]).unwrap(), Mode::Classic, |_| {}),
        Err(Unranked::Mod)
    );
    assert_eq!(
        verdict(&retuned(1), Mode::Classic, |_| {}),
        Err(Unranked::OtherRules)
    );
    assert_eq!(
        verdict(&CONTENT, Mode::Daily(jiff::civil::date(2027, 1, 5)), |_| {}),
        Err(Unranked::NoBoard)
    );
}

#[test]
fn import_enters_what_it_can_names_the_rest_and_fails() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        binary()
            .current_dir(home.path())
            .args(arguments.split(' '))
            .args(["--data-dir", "data"])
            .output()
            .unwrap()
    };
    let flown: serde_json::Value = serde_json::from_slice(
        &run("sim classic --ticks 900 --name 小明 --record a.replay").stdout,
    )
    .unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&run("replay a.replay --verify").stdout)
            .unwrap(),
        flown
    );
    run("sim snake --bot expert --ticks 900 --record bot.replay");
    fs::write(
        home.path().join("cut.replay"),
        &fs::read(home.path().join("a.replay")).unwrap()[..500],
    )
    .unwrap();
    fs::File::create(home.path().join("huge.replay"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();

    let refused = run("scores --json --import bot.replay cut.replay huge.replay");
    let said = "refused: bot.replay is not ranked: a bot played it\nrefused: cannot read cut.replay: it is cut off\nrefused: cannot read huge.replay: it is larger than 32768 KiB\nerror: 3 of 3 could not be entered\n";
    assert_eq!(
        (
            refused.status.code(),
            &refused.stdout[..],
            &refused.stderr[..]
        ),
        (Some(1), &b"{}\n"[..], said.as_bytes())
    );
    let mixed = run("scores --json --import cut.replay a.replay");
    assert_eq!(
        (
            mixed.status.code(),
            serde_json::from_slice(&mixed.stdout).unwrap()
        ),
        (
            Some(1),
            serde_json::json!({"classic": [{"name": "小明", "score": flown["score"]}]})
        )
    );
    assert!(run("scores --import a.replay").status.success());
}

#[test]
fn bests_and_pinned_replays_stay_and_of_the_rest_the_newest_twenty() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut replay) = (
        Store::in_folder(home.path().to_owned()),
        record(&CONTENT, Mode::Classic, 1, 5).0,
    );
    for second in 0..40 {
        (replay.header.pilot.began, replay.header.score) = (
            jiff::Timestamp::from_second(second).unwrap(),
            if second == 3 { 900 } else { 10 },
        );
        let path = store.save_replay(&replay, Drawer::Own).unwrap();
        match second {
            1 => store.pin_replay(&path, true).unwrap(),
            2 => fs::rename(&path, path.with_file_name("mine.replay")).unwrap(),
            _ => {}
        }
    }
    // A friend of the same name does better.
    (replay.header.pilot.began, replay.header.score) = (jiff::Timestamp::MAX, 5000);
    store.save_replay(&replay, Drawer::Friends).unwrap();
    for pinned in [true, false] {
        store
            .pin_replay(&store.list_replays()[0].path, pinned)
            .unwrap();
        let friends = &store.list_replays()[0];
        assert_eq!((friends.drawer, friends.pinned), (Drawer::Friends, pinned));
    }
    let kept: Vec<_> = store.list_replays()[1..]
        .iter()
        .map(|it| (it.header.pilot.began.as_second(), it.best, it.pinned))
        .collect();
    let newest = (20..40).rev().map(|second| (second, false, false));
    assert_eq!(
        kept,
        newest
            .chain([(3, true, false), (2, false, false), (1, false, true)])
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_clip_has_twenty_frames_a_second_of_its_span() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("a.replay"),
        record(&CONTENT, Mode::Classic, 1, 300).0.encode(),
    )
    .unwrap();
    let cut = |span: &str| {
        binary()
            .current_dir(home.path())
            .args("replay a.replay --gif a.gif --size 80x120".split(' '))
            .args(span.split(' '))
            .assert()
    };
    cut("--from 1 --to 0:02.5").success();
    let frames: Vec<_> = gif::Decoder::new(fs::File::open(home.path().join("a.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert_eq!(
        (frames.len(), frames[0].delay, frames[0].width),
        (30, 5, 80)
    );
    assert_ne!(frames[0].buffer, frames[29].buffer);
    cut("--from 9").code(1);
}
