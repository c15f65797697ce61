//! The names, flags, JSON keys and exit statuses that scripts rely on.

use serde_json::{Value, json};

use crate::support::*;

fn printed(arguments: &str) -> Value {
    let output = binary()
        .args(arguments.split(' '))
        .assert()
        .success()
        .get_output()
        .stdout
        .clone();
    assert_eq!(output.iter().filter(|&&byte| byte == b'\n').count(), 1);
    serde_json::from_slice(&output).unwrap()
}

fn keys(value: &Value) -> String {
    value
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect::<Vec<_>>()
        .join(" ")
}

fn complaint(command: &mut assert_cmd::Command, status: i32) -> String {
    String::from_utf8(
        command
            .assert()
            .code(status)
            .stdout("")
            .get_output()
            .stderr
            .clone(),
    )
    .unwrap()
}

#[test]
fn sim_prints_one_line_with_every_key() {
    let summary = printed("sim classic --ticks 10");
    assert_eq!(
        keys(&summary),
        "checksum hero hits_taken kills mode outcome peak_bullets score seed ticks"
    );
    let expected = json!({"mode": "classic", "seed": 1, "ticks": 10, "outcome": "running", "hero": [240.0, 660.0]});
    assert!(
        expected
            .as_object()
            .unwrap()
            .iter()
            .all(|(key, value)| summary[key] == *value),
        "{summary}"
    );
}

#[test]
fn sim_runs_each_game_to_its_outcome() {
    let snake = printed("sim snake --preset original");
    assert_eq!(
        (&snake["ticks"], &snake["outcome"], &snake["hero"]),
        (&json!(2100), &json!("lost"), &json!([79.0, 10.0]))
    );
    assert_eq!(printed("sim catch")["outcome"], "cleared");
    assert_eq!(printed("sim classic")["outcome"], "lost");
}

#[test]
fn bench_counts_only_the_timed_ticks() {
    let bench = printed("bench --bullets 20000 --ticks 5 --threads 3");
    assert_eq!(
        keys(&bench),
        "bullets checksum enemies hits threads tick_ms ticks"
    );
    assert_eq!(keys(&bench["tick_ms"]), "max median p99");
    assert_eq!(
        [&bench["enemies"], &bench["threads"], &bench["ticks"]],
        [40, 3, 5]
    );
    assert!((10..100).contains(&bench["hits"].as_u64().unwrap()));

    let drawn = printed("bench --bullets 20000 --ticks 5 --render --size 64x64");
    assert_eq!(
        keys(&drawn),
        "adapter bullets checksum enemies frame_ms hits threads tick_ms ticks"
    );
    assert_eq!(drawn["checksum"], bench["checksum"]);
}

#[test]
fn bad_usage_gets_a_message_and_exit_2() {
    let cases = [
        ("sim chess", "chess"),
        (
            "sim classic --preset quick",
            "--preset applies only to Snake",
        ),
        ("play snake --daily", "--daily applies only to Classic"),
        ("sim catch --untimed", "--ticks"),
        ("sim campaign --gun 6", "from 1 to 5"),
        ("sim campaign --gun 0", "from 1 to 5"),
        ("sim classic --size 0x5", "from 1 to 8192"),
        ("sim classic --name=", "cannot be blank"),
        ("bench --bullets 10000001", "10000000"),
        ("stress --bullets 0", "10000000"),
        ("bench --ticks 0", "--ticks"),
    ];
    for (arguments, cause) in cases {
        assert!(
            complaint(binary().args(arguments.split(' ')), 2).contains(cause),
            "{arguments}"
        );
    }
}

#[test]
fn a_contact_sheet_is_never_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "sim catch --every 1 --ticks 401 --sheet sheet.png".split(' ');
    let said = complaint(binary().current_dir(folder.path()).args(arguments), 1);
    assert!(said.contains("at most 400 pictures"), "{said}");
}

#[test]
fn scores_are_listed_best_first_and_a_damaged_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let scores = |flags: &[&str]| {
        let mut command = binary();
        command
            .arg("scores")
            .args(flags)
            .arg("--data-dir")
            .arg(folder.path());
        command
    };
    scores(&["--json"]).assert().success().stdout("{}\n");

    let file = folder.path().join("scores.json");
    std::fs::write(&file, include_str!("../reference/scores-1.json")).unwrap();
    let json = r#"{"classic":[{"name":"小明","score":41200},{"name":"Zoë","score":900,"speed":75}],"snake-quick":[{"name":"Zoë","score":31}]}"#;
    scores(&["--json"]).assert().stdout(format!("{json}\n"));
    scores(&[]).assert().stdout("classic\n    1.      41,200  小明\n    2.         900  Zoë  (at 75% speed)\nsnake-quick\n    1.          31  Zoë\n");

    std::fs::write(
        &file,
        "{\"version\":1,\"boards\":{\"classic\":[\n{\"name\":\"\\u001b[2J\",\"score\":1}]}}",
    )
    .unwrap();
    assert!(
        complaint(&mut scores(&[]), 1)
            .ends_with("scores.json, line 2: a nickname cannot hold control characters\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_no_adapter_it_says_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = binary();
    play.env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .arg("--data-dir")
        .arg(folder.path());
    assert!(complaint(&mut play, 1).contains("cannot open a window"));

    let mut picture = binary();
    picture
        .env("WGPU_BACKEND", "metal")
        .args(["sim", "catch", "--screenshot"])
        .arg(folder.path().join("shot.png"));
    assert!(complaint(&mut picture, 1).contains("mesa-vulkan-drivers"));
}

#[test]
fn the_campaign_s_flags_are_checked() {
    assert_eq!(
        printed("sim campaign --stage 6 --difficulty Insane --plane lance --ticks 9")["mode"],
        "campaign"
    );
    for flags in [
        "campaign --stage 7",
        "campaign --stage 0",
        "campaign --plane classic",
        "campaign --stage 2 --phase headmaster/1",
        "classic --stage 1",
        "classic --continues",
        "snake --timeline",
        "snake --difficulty easy",
    ] {
        assert!(
            complaint(binary().arg("sim").args(flags.split(' ')), 2).starts_with("error: "),
            "{flags}"
        );
    }
}

#[test]
fn completions_and_the_manual_name_the_commands() {
    for arguments in ["completions bash", "completions zsh", "manual"] {
        let output = binary().args(arguments.split(' ')).output().unwrap();
        assert!(
            output.status.success() && String::from_utf8(output.stdout).unwrap().contains("prove"),
            "{arguments}"
        );
    }
}

#[test]
fn a_replay_is_timed_and_new_folders_are_made_for_what_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let mut command = binary();
        command.current_dir(home.path()).args(arguments.split(' '));
        serde_json::from_slice::<Value>(&command.assert().success().get_output().stdout).unwrap()
    };
    run("sim catch --ticks 20 --record a/run.replay --screenshot b/shot.png --size 90x60");
    assert_eq!(
        image::image_dimensions(home.path().join("b/shot.png")).unwrap(),
        (90, 60)
    );
    let times = run("replay a/run.replay --bench --render --size 90x60");
    assert_eq!(
        (keys(&times), &times["ticks"]),
        (
            "adapter frame_ms load_ms peak_bullets rewind_ms scene_ms seek_ms ticks".to_owned(),
            &json!(20)
        )
    );
}
