//! Nothing that was saved is ever lost, and the player is told what goes wrong.

use std::assert_matches;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use plane_war::settings::{Action, Button, Language, Percent, Settings};
use plane_war::sim::random::Random;
use plane_war::storage::{Clerk, Job, Reply, Store, Trouble};
use tempfile::{TempDir, tempdir};
use winit::keyboard::KeyCode;

use crate::support::*;

/// Set when a test has started itself again, to play the part of another game in this folder.
const CHILD_FOLDER: &str = "PLANE_WAR_TEST_FOLDER";

fn folder_with(file: &str, contents: impl AsRef<[u8]>) -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(file), contents).unwrap();
    let store = Store::in_folder(folder.path().to_owned());
    (folder, store)
}

fn load(text: impl AsRef<[u8]>) -> (Settings, Vec<Trouble>) {
    let mut troubles = Vec::new();
    (
        folder_with("settings.toml", text)
            .1
            .load_settings(&mut troubles),
        troubles,
    )
}

fn add(store: &Store, name: &str, score: u64) -> Result<usize, Trouble> {
    store
        .add_scores(&[entry("classic", name, score)], &mut Vec::new())
        .map(|boards| boards.rows("classic").len())
}

fn again(test: &str, folder: &Path, shell_first: &str) -> Command {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{shell_first} exec \"$0\" --exact storage::{test} --nocapture"),
    ]);
    command
        .arg(std::env::current_exe().unwrap())
        .env(CHILD_FOLDER, folder)
        .stdout(Stdio::piped());
    command
}

#[test]
fn a_missing_folder_is_created_and_everything_comes_back() {
    let folder = tempdir().unwrap();
    let (store, mut troubles) = (Store::in_folder(folder.path().join("new/小明")), Vec::new());
    let mut settings = store.load_settings(&mut troubles);
    let clerk = Clerk::start(store.clone(), settings.clone());
    settings.nickname = "\"a,b\" \\".parse().unwrap();
    settings
        .key_labels
        .insert(Button::Key(KeyCode::KeyW), "Z".to_owned());
    clerk.send(Job::Settings(Box::new(settings.clone())));
    let names = ["小明", "Zoë", "\"a,b\"", "../x", "CON", "👩‍✈️"];
    names
        .iter()
        .for_each(|name| clerk.send(Job::Score(entry("classic", name, 5))));
    assert!(
        clerk
            .finish()
            .iter()
            .all(|reply| matches!(reply, Reply::Scores(_)))
    );

    assert_eq!(store.load_settings(&mut troubles), settings);
    assert!(
        store
            .load_scores(&mut troubles)
            .rows("classic")
            .iter()
            .map(|row| row.name.as_str())
            .eq(names)
    );
    assert_eq!(troubles, []);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_score_is_saved_once_it_can() {
    let (folder, _) = folder_with("in the way", "");
    let store = Store::in_folder(folder.path().join("in the way/game"));
    let clerk = Clerk::start(store.clone(), Settings::default());
    clerk.send(Job::Score(entry("classic", "Ann", 5)));
    let reply = std::iter::repeat_with(|| clerk.replies().next())
        .flatten()
        .next()
        .unwrap();
    let Reply::Trouble(trouble) = reply else {
        panic!("{reply:?}")
    };

    let mut player = Player::flying();
    player.ui.context.report_trouble(&trouble);
    assert!(
        player
            .ui
            .context
            .notices()
            .next()
            .unwrap()
            .starts_with("Cannot save")
    );

    fs::remove_file(folder.path().join("in the way")).unwrap();
    clerk.finish();
    assert_eq!(store.read_scores().unwrap().rows("classic").len(), 1);
}

#[test]
fn games_that_finish_at_once_all_keep_their_scores() {
    let (_folder, store) = folder_with("unrelated", "");
    std::thread::scope(|scope| {
        for game in 0..4 {
            let store = &store;
            scope.spawn(move || {
                (0..10).for_each(|run| _ = add(store, &format!("{game}-{run}"), 1).unwrap())
            });
        }
    });
    assert_eq!(store.read_scores().unwrap().rows("classic").len(), 40);
}

#[cfg(unix)]
#[test]
fn being_killed_while_saving_loses_no_earlier_score() {
    if let Some(folder) = std::env::var_os(CHILD_FOLDER) {
        let store = Store::in_folder(folder.into());
        for run in 0..1000 {
            println!(
                "\nsaved {}",
                add(&store, &format!("{}-{run}", std::process::id()), 1).unwrap()
            );
        }
        return;
    }
    let ((folder, store), mut random) = (folder_with("unrelated", ""), Random::new(1));
    for _ in 0..200 {
        let mut game = again(
            "being_killed_while_saving_loses_no_earlier_score",
            folder.path(),
            "",
        )
        .spawn()
        .unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let mut saved =
            lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse::<usize>().ok());
        let first = saved.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.below(4000) as u64));
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(
            store.read_scores().unwrap().rows("classic").len() >= saved.last().unwrap_or(first)
        );
    }
}

/// A limit on file size makes a write fail part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_loses_no_earlier_score() {
    if let Some(folder) = std::env::var_os(CHILD_FOLDER) {
        return assert_matches!(
            add(&Store::in_folder(folder.into()), "late", 1),
            Err(Trouble::CannotSave { .. })
        );
    }
    let (folder, store) = folder_with("unrelated", "");
    let entries: Vec<_> = (0..200)
        .map(|number| entry("classic", &number.to_string(), 1))
        .collect();
    let before = store.add_scores(&entries, &mut Vec::new()).unwrap();
    let game = again(
        "a_full_disk_is_reported_and_loses_no_earlier_score",
        folder.path(),
        "trap '' XFSZ; ulimit -f 1;",
    )
    .output();
    assert!(
        String::from_utf8(game.unwrap().stdout)
            .unwrap()
            .contains("1 passed")
    );
    assert_eq!(store.read_scores().unwrap(), before);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_named() {
    let damaged = "{\"version\": 1,\n\"boards\": {\"classic\": [{\"name\": \"Ann\", \"sco";
    let (folder, store) = folder_with("scores.json", damaged);
    fs::write(
        folder.path().join("scores.json.damaged-1"),
        "an earlier one",
    )
    .unwrap();
    let mut troubles = Vec::new();
    assert_eq!(store.load_scores(&mut troubles).boards().count(), 0);
    assert_matches!(&troubles[..], [Trouble::SetAside { mistake, kept_as }] if mistake.line == 2 && kept_as == "scores.json.damaged-2");
    assert_eq!(
        fs::read_to_string(folder.path().join("scores.json.damaged-2")).unwrap(),
        damaged
    );
    assert_eq!(add(&store, "Bo", 1), Ok(1));

    assert_matches!(&load(b"\xff\xfev\0e\0").1[..], [Trouble::SetAside { mistake, .. }] if mistake.cause.contains("UTF-8"));
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let newer = r#"{"version": 2, "boards": "in a new shape"}"#;
    let (folder, store) = folder_with("scores.json", newer);
    assert_matches!(add(&store, "Ann", 1), Err(Trouble::Newer { .. }));
    assert_eq!(
        fs::read_to_string(folder.path().join("scores.json")).unwrap(),
        newer
    );

    let newer = "version = 2\nshake = 40\nhologram = true\n";
    let (folder, store) = folder_with("settings.toml", newer);
    let mut troubles = Vec::new();
    let settings = store.load_settings(&mut troubles);
    assert_matches!(
        (settings.shake.get(), &troubles[..]),
        (40, [Trouble::Newer { .. }])
    );
    assert_matches!(
        store.save_settings(&settings, &settings, &Settings::default(), &mut troubles),
        Err(Trouble::Newer { .. })
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
        newer
    );
}

/// These are the first released formats. Later versions must go on reading them.
#[test]
fn version_1_files_open_whole() {
    let (settings, troubles) = load(include_str!("../reference/settings-1.toml"));
    assert_eq!(
        (
            settings.nickname.as_str(),
            settings.game_speed.get(),
            troubles
        ),
        ("小明", 75, Vec::new())
    );
    assert!(
        settings
            .controls
            .does(Button::Key(KeyCode::KeyZ), Action::Bomb)
    );

    let scores = folder_with("scores.json", include_str!("../reference/scores-1.json"))
        .1
        .read_scores()
        .unwrap();
    assert_eq!(
        scores
            .rows("classic")
            .iter()
            .map(|row| (row.score, row.speed))
            .collect::<Vec<_>>(),
        [(41_200, None), (900, Some(75))]
    );
}

#[test]
fn one_wrong_setting_costs_only_itself_and_is_reported_with_its_line() {
    let wrong = [
        ("flash = 250", "flash: 250 is not between 0 and 100"),
        ("vsync = \"maybe\"", "expected a boolean"),
        ("flahs = 1", "flahs: there is no such setting"),
        ("palette = standard", ""),
        ("window = \"big", ""),
        ("controls.bomb = [\"Space\"", ""),
        (
            "controls.bomb = [\"Spcae\"]",
            "no key or button is named \"spcae\"",
        ),
        ("shake = 10", "duplicate"),
    ];
    let expected = Settings {
        shake: Percent::clamped(40),
        language: Language::Zh,
        ..Settings::default()
    };
    for (line, cause) in wrong {
        let (settings, troubles) = load(format!("shake = 40\n\n{line}\nlanguage = \"zh\"\n"));
        assert_eq!(settings, expected, "{line}");
        assert_matches!(&troubles[..], [Trouble::BadSetting(mistake)] if mistake.line == 3 && mistake.cause.contains(cause));
    }
}

#[test]
fn settings_as_people_save_them_read_as_clean_ones_do() {
    let clean =
        load("nickname = \"Ann\"\nlanguage = \"zh\"\nvsync = false\n[controls]\nbomb = [\"Z\"]\n");
    let messy = load(
        "\u{feff}# mine\r\n\r\n\tNickName='Ann'\r\nLANGUAGE = \"ZH\" # 中文\r\nvsync = False\r\n[Controls]\r\nBomb = [\r\n\"z\",\r\n]",
    );
    assert_eq!(messy, clean);
    assert_eq!((clean.0.language, clean.1), (Language::Zh, Vec::new()));
}

#[test]
fn saving_keeps_comments_and_what_was_edited_meanwhile() {
    let (folder, store) = folder_with("settings.toml", "# mine\nShake = 40 # gentle\nflash = 10\n");
    let new = Settings {
        shake: Percent::clamped(5),
        ..Settings::default()
    };
    store
        .save_settings(&new, &Settings::default(), &new, &mut Vec::new())
        .unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
        "# mine\nShake = 5 # gentle\nflash = 10\n"
    );
}

#[test]
fn an_oversized_file_is_refused_and_left_alone() {
    assert_matches!(&load("#".repeat(70_000)).1[..], [Trouble::CannotRead { cause, .. }] if cause == "it is larger than 64 KiB");
}

#[test]
fn one_bad_row_costs_only_itself_and_the_file_is_kept() {
    let edited = r#"{"version": 1, "boards": {"catch": [{"name": "", "score": 9}, {"name": "Ann", "score": 5}]}}"#;
    let ((folder, store), mut troubles) = (folder_with("scores.json", edited), Vec::new());
    assert_eq!(
        store.load_scores(&mut troubles).rows("catch"),
        [entry("catch", "Ann", 5).row]
    );
    assert_matches!(troubles[..], [Trouble::SetAside { .. }]);
    assert_eq!(store.read_scores().unwrap().rows("catch").len(), 1);
    assert_eq!(
        fs::read_to_string(folder.path().join("scores.json.damaged-1")).unwrap(),
        edited
    );
}

#[test]
fn settings_outlive_their_file_and_the_command_lines_are_not_saved() {
    let (folder, store) = folder_with("settings.toml", "shake = 40");
    let running = Settings {
        language: Language::Zh,
        ..store.load_settings(&mut Vec::new())
    };
    let clerk = Clerk::start(store.clone(), running.clone());
    fs::remove_file(folder.path().join("settings.toml")).unwrap();
    clerk.send(Job::Settings(Box::new(Settings {
        vsync: false,
        ..running
    })));
    clerk.finish();
    assert_eq!(
        store.load_settings(&mut Vec::new()),
        Settings {
            shake: Percent::clamped(40),
            vsync: false,
            ..Settings::default()
        }
    );
}
