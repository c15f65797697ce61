//! Loading a mod, and what `check` says about one.

use std::fs;
use std::path::Path;
use std::time::Duration;

use plane_war::content::{Difficulty, EnemyKind, StageId};
use plane_war::run::{Mode, Setup};
use plane_war::settings::Settings;
use plane_war::sim::shooter::Route;
use plane_war::storage::Workshop;
use plane_war::ui::Start;
use tempfile::TempDir;

use crate::support::*;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn workshop(folder: &TempDir) -> Workshop {
    Workshop {
        folder: Some(folder.path().to_owned()),
        pattern: None,
    }
}

/// What `check` complains of, run from inside the mod.
fn complaints(files: &[(&str, &[u8])]) -> String {
    let output = binary()
        .current_dir(folder(files).path())
        .args(["check", "."])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr)
        .unwrap()
        .replace("./", "")
        .replace(".\\", "")
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(width, height, image::Rgba([200, 100, 0, 128]))
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn the_built_in_content_and_the_example_mod_have_no_mistakes() {
    binary().arg("check").assert().success();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/example-mod");
    binary().args(["check", example]).assert().success();
    let flown = binary()
        .args("sim campaign --stage wastepaper --bot expert --mod".split(' '))
        .arg(example)
        .output()
        .unwrap();
    assert!(
        String::from_utf8(flown.stdout)
            .unwrap()
            .contains(r#""outcome":"cleared""#)
    );
}

#[test]
fn the_manual_s_files_and_commands_work() {
    let (manual, home) = (
        include_str!("../../docs/modding.md"),
        tempfile::tempdir().unwrap(),
    );
    fs::create_dir(home.path().join("hive")).unwrap();
    let mut ran = 0;
    for block in manual.split("```").skip(1).step_by(2) {
        let (about, text) = block.split_once('\n').unwrap();
        if let Some((_, name)) = about.split_once(' ') {
            fs::write(home.path().join("hive").join(name), text).unwrap();
            continue;
        }
        for line in text.lines() {
            // What would open a window is run without one.
            let line = line
                .split('#')
                .next()
                .unwrap()
                .replace(" play ", " sim ")
                .replace(".xml", ".xml --dump");
            binary()
                .current_dir(home.path())
                .args(line.split_whitespace().skip(1))
                .assert()
                .success();
            ran += 1;
        }
    }
    assert_eq!(ran, 6);
}

#[test]
fn check_reports_every_mistake_with_its_line_its_text_and_a_suggestion() {
    let stage = "[stage.s]\nnaem = 'S'\nscenery = 'contryside'\nmusic = 'coats'\nwaves = [\n  { enemy = 'scuot', time = -1 },\n  { enemy = 'a', at = [1] },\n]\n[enemy.a]\nsprite = 'cast/bomer'\nfire = { pattern = 'pp.xml' }\n[enmy.b]\n";
    let pattern = "<bulletml><action label='top'>\n<wait>1 +</wait>\n<actionRef label='tpo'/>\n</action></bulletml>";
    assert_eq!(
        complaints(&[("a.toml", stage.as_bytes()), ("p.xml", pattern.as_bytes())]),
        "\
a.toml, line 2: `s` has no key `naem`. Did you mean `name`?
    naem = 'S'
a.toml, line 3: no scenery is named `contryside`. Did you mean `countryside`?
    scenery = 'contryside'
a.toml, line 4: `music` is one of classic, title, snake, catch, coast, canyon, works, night, peaks, exam, boss-march, boss-chase, boss-pen, not `coats`. Did you mean `coast`?
    music = 'coats'
a.toml, line 6: `time` should be from 0 to 3600 seconds, not `-1`
    { enemy = 'scuot', time = -1 },
a.toml, line 6: no enemy is named `scuot`. Did you mean `scout`?
    { enemy = 'scuot', time = -1 },
a.toml, line 7: `at` should be two numbers, as in [240, 100], not `[1]`
    { enemy = 'a', at = [1] },
a.toml, line 10: no sprite is named `cast/bomer`. Did you mean `cast/bomber`?
    sprite = 'cast/bomer'
a.toml, line 11: no pattern is named `pp.xml`. Did you mean `p.xml`?
    fire = { pattern = 'pp.xml' }
a.toml, line 12: there is no such table as `enmy`. Did you mean `enemy`?
    [enmy.b]
p.xml, line 2: in <wait>, expected a number, $rank, $rand or $1 to $9, but the expression ends
    <wait>1 +</wait>
p.xml, line 3: no <action> has the label `tpo`. Did you mean `top`?
    <actionRef label='tpo'/>
error: 11 mistakes
"
    );
}

#[test]
fn a_name_may_be_in_capitals_and_a_value_has_one_mistake_at_most() {
    let text = "[enemy.a]\nlike = 'Scout'\nparts = { enemy = 'FIGHTER' }\n[stage.s]\nname = ''\nscenery = 'Countryside'\ngun = '2'";
    assert_eq!(
        complaints(&[("a.toml", text.as_bytes())]),
        "a.toml, line 7: `gun` should be a whole number, not `'2'`\n    gun = '2'\nerror: 1 mistake\n"
    );
}

#[test]
fn a_list_of_one_point_needs_no_brackets() {
    let path = |via: &str| {
        let text = format!("[path.p]\nlegs = {{ via = {via}, to = [0, 99], time = 1 }}");
        let content = workshop(&folder(&[("a.toml", text.as_bytes())]))
            .load()
            .unwrap();
        format!("{:?}", content.rules.shooter.cast.paths)
    };
    assert!(path("[50, 10]") == path("[[50, 10]]"));
    assert!(path("[50, 10]") != path("[]"));
}

#[test]
fn a_pattern_that_fails_on_one_rank_is_found_by_check_and_kept_out_of_a_reload() {
    let pattern = |speed: &str| {
        format!(
            "<bulletml><action label='top'>\n<fire><speed>{speed}</speed><bullet/></fire></action></bulletml>"
        )
    };
    let home = folder(&[("p.xml", pattern("1").as_bytes())]);
    let reloads = workshop(&home).watch().unwrap();
    // The last passes the largest value only when `$rank` is within a ten-thousandth of Hard's.
    for speed in ["1/$rank", "1/($rank-0.5)", "100000000/($rank-0.67)"] {
        let said = complaints(&[("p.xml", pattern(speed).as_bytes())]);
        assert!(
            said.starts_with("p.xml, line 2: a value is undefined"),
            "{said}"
        );

        fs::write(home.path().join("p.xml"), pattern(speed)).unwrap();
        let reloaded = reloads.recv_timeout(Duration::from_secs(120)).unwrap();
        let mistakes = reloaded.map(drop).unwrap_err().0;
        assert_eq!(
            (Path::new(&mistakes[0].file), mistakes[0].line),
            (&*home.path().join("p.xml"), 2)
        );
    }
}

#[test]
fn a_value_that_could_not_take_effect_is_a_mistake() {
    let burst = format!(
        "[enemy.a]\nburst = [{}]",
        "{ pattern = 'p.xml' },".repeat(33)
    );
    for (text, cause) in [
        (
            "[snake.quick]\ngrid = [20, 40]\nhead = [8, 8]\nlength = 5\nfirst_step = 9\nstep_cut = 1\nshortest_step = 9\nfood_every = 1",
            "four cells across",
        ),
        (
            "[snake.quick]\ngrid = [32.5, 24]",
            "line 2: `grid` should be a whole number",
        ),
        (
            "[enemy.a]\nparts = { enemy = 'scout', scale = 2 }",
            "line 2: only a `sprite` can be scaled",
        ),
        (&burst, "line 2: at most 32 weapons"),
    ] {
        let pattern = b"<bulletml><action label='top'/></bulletml>";
        let said = complaints(&[("a.toml", text.as_bytes()), ("p.xml", pattern)]);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn files_as_people_save_them_play_the_same_as_clean_ones() {
    let stage = "[stage.s]\nname = '花'\nscenery = 'countryside'\nwaves = { enemy = 'e', at = [99, 99] }\n[enemy.e]\nfire = { pattern = 'PATTERN' }\n";
    let pattern = "<bulletml>\n<action label='top'><fire><speed>3</speed><bullet/></fire></action>\n</bulletml>";
    let messy = |text: &str, comment: &str| {
        format!("\u{feff}{comment}\n\n{}", text.replace(" = ", "\t=\t")).replace('\n', "\r\n")
    };
    let fly = |files: &[(&str, &[u8])]| {
        let folder = folder(files);
        let output = binary()
            .args("sim campaign --stage s --ticks 400 --mod".split(' '))
            .arg(folder.path())
            .assert()
            .success()
            .get_output()
            .stdout
            .clone();
        let mut summary: serde_json::Value = serde_json::from_slice(&output).unwrap();
        summary["checksum"].take();
        summary
    };
    let clean = fly(&[
        ("a.toml", stage.replace("PATTERN", "p.xml").as_bytes()),
        ("p.xml", pattern.as_bytes()),
    ]);
    let (stage, pattern) = (
        messy(&stage.replace("PATTERN", "弹幕\\花.xml"), "# 关卡"),
        messy(pattern, "<!-- 弹幕 -->"),
    );
    assert_eq!(
        clean,
        fly(&[
            ("第一关/关卡.TOML", stage.as_bytes()),
            ("第一关/弹幕/花.XML", pattern.as_bytes()),
            ("._关卡.toml", b"\xff\x00")
        ])
    );
    assert_eq!(clean["hits_taken"], 1);
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_cause() {
    let action = |body: &str| {
        format!("<bulletml><action label='top'>{body}</action></bulletml>").into_bytes()
    };
    let cases: [(&str, Vec<u8>, &str); 19] = [
("a.toml", (0..200).fold(format!("[enemy.a]\nfire = [{}]", "{ pattern = 'campaign/coast/peck.xml', on = [EASY] },".repeat(20).replace("EASY", &"'easy',".repeat(900))), |text, heir| format!("{text}\n[enemy.a{heir}]\nlike = 'a'")).into_bytes(), "more than 1000000 values"),
("a.toml", b"[enemy.a]\nburst = { pattern = 'campaign/coast/peck.xml', delay = 1 }".to_vec(), "a burst takes only"),
("a.toml", b"[boss.a]\nlike = 'lifeguard'\nphase = { name = '', health = 1, waves = { enemy = 'gull', count = 6, gap = 1, every = 2 } }".to_vec(), "cannot come again"),
("a.xml", action(&format!("<repeat><times>999</times><action><repeat><times>9000</times><action><wait>0{}</wait></action></repeat><wait>1</wait></action></repeat>", "*$rand".repeat(150))), "in every tick"),
        (
            "a.toml",
            b"# \xb7\xc9\xbb\xfa".to_vec(),
            "line 1: this is not UTF-8 text",
        ),
        (
            "a.toml",
            b"\xff\xfe#\x00".to_vec(),
            "this is not UTF-8 text",
        ),
        ("a.toml", vec![b'#'; 2 << 20], "larger than 1024 KiB"),
        (
            "a.toml",
            format!("a = {}", "[".repeat(100_000)).into_bytes(),
            "recursion",
        ),
        (
            "a.toml",
            b"[enemy.a]\nparts = { enemy = 'a' }".to_vec(),
            "is a part of itself",
        ),
        (
            "a.toml",
            b"[enemy.a]\nlike = 'b'\n[enemy.b]\nlike = 'a'".to_vec(),
            "goes round in a circle",
        ),
        (
            "a.toml",
            b"[enemy.a]\nspeed = nan".to_vec(),
            "should be from -10000 to 10000, not `nan`",
        ),
        (
            "a.toml",
            b"[path.a]\nlegs = { to = [0, 9000], speed = 0.000001 }".to_vec(),
            "at most 90 seconds",
        ),
        (
            "a.xml",
            action("<actionRef label='top'/><wait>1</wait>"),
            "nest more than 1000 deep",
        ),
        (
            "a.xml",
            action("<repeat><times>1000000000</times><action/></repeat>"),
            "steps ran in one tick",
        ),
        (
            "a.xml",
            action("<wait>1 / $rank</wait>"),
            "division by zero",
        ),
        (
            "a.xml",
            action("<repeat><times>900000</times><action><fire><bullet/></fire></action></repeat>"),
            "more than 200000 bullets",
        ),
        (
            "a.xml",
            b"<!DOCTYPE a [<!ENTITY b 'bb'>]><bulletml/>".to_vec(),
            "cannot declare entities",
        ),
        ("a.png", png(4000, 2), "a sprite has at most 1000 a side"),
        ("a.png", png(9, 9)[..40].to_vec(), "not a sound PNG"),
    ];
    for (name, bytes, cause) in cases {
        let said = complaints(&[(name, &bytes)]);
        assert!(
            said.starts_with(name) && said.contains(cause),
            "{cause}: {said}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_mod_reads_nothing_outside_its_folder() {
    let home = folder(&[
        ("secret.xml", b"<bulletml><action label='top'/></bulletml>"),
        (
            "mod/a.toml",
            b"[enemy.a]\nfire = { pattern = '../secret.xml' }",
        ),
    ]);
    std::os::unix::fs::symlink(
        home.path().join("secret.xml"),
        home.path().join("mod/link.xml"),
    )
    .unwrap();
    std::os::unix::fs::symlink(home.path(), home.path().join("mod/up")).unwrap();
    let mistakes = Workshop {
        folder: Some(home.path().join("mod")),
        pattern: None,
    }
    .load()
    .unwrap_err()
    .0;
    let causes: Vec<_> = mistakes
        .iter()
        .map(|it| {
            (
                Path::new(&it.file).file_name().unwrap().to_str().unwrap(),
                &it.cause[..14],
            )
        })
        .collect();
    assert_eq!(
        causes,
        [
            ("link.xml", "this is a link"),
            ("up", "this is a link"),
            ("a.toml", "no pattern is ")
        ]
    );
}

#[test]
fn a_mod_replaces_enemies_patterns_and_sprites() {
    let pattern = b"<bulletml><action label='top1'/><action label='top2'/></bulletml>";
    let files = [
        ("a.toml", &b"[enemy.scout]\nlike = 'scout'\nhealth = 99"[..]),
        ("campaign/coast/peck.xml", pattern),
        ("cast/scout.png", &png(40, 20)),
        ("cast/scout.2.png", &png(8, 8)),
    ];
    let content = workshop(&folder(&files)).load().unwrap();
    let cast = &content.rules.shooter.cast;
    assert_eq!(
        (cast[kind("scout")].health, cast[kind("scout")].score),
        (99, 300)
    );
    assert_eq!(
        cast[cast[EnemyKind::named(cast, "gull").unwrap()].fire[0]
            .pattern
            .unwrap()]
        .tops
        .len(),
        2
    );

    let frames = [0, 1].map(|index| content.atlas.sheet("cast/scout").frame(index));
    assert_eq!(
        frames.map(|frame| frame.bounds.max.to_array()),
        [[10.0, 5.0], [2.0, 2.0]]
    );
    let texel = frames[0].texels.min.as_uvec2();
    assert_eq!(
        content.atlas.page(frames[0].page).unwrap()[(texel.x, texel.y)].0,
        [100, 50, 0, 128]
    );
}

#[test]
fn saving_a_mod_leaves_stress_mode_running() {
    let start = Start::Stress {
        bullets: 100,
        limit: None,
    };
    let mut player = Player::with(Settings::default(), start);
    player.ui.reload(Ok(CONTENT.clone()));
    assert!(!player.ui.is_at_first_screen());
}

#[test]
fn saving_restarts_the_phase_and_a_mistake_leaves_the_last_good_version_playing() {
    let boss = |health: &str| {
        format!(
            "[stage.s]\nname = 'S'\nscenery = 'countryside'\nfights = {{ time = 0, boss = 'b' }}\n[boss.b]\nname = 'B'\nenemy = 'scout'\nphase = [{{ name = '', health = 1, time = 0.1 }}, {{ name = '', health = {health} }}]"
        )
    };
    let home = folder(&[("a.toml", boss("9000").as_bytes())]);
    let (reloads, content) = (
        workshop(&home).watch().unwrap(),
        workshop(&home).load().unwrap(),
    );
    let route = Route::Page(StageId::named(&content.rules.shooter.cast, "s").unwrap());
    let setup = Setup {
        mode: Mode::Campaign(sortie(Difficulty::Normal, route)),
        seed: 1,
        bot: None,
    };
    let mut player = Player::of(
        content,
        Settings::default(),
        Start::Play { setup, limit: None },
    );
    let save = |player: &mut Player, health| {
        fs::write(home.path().join("a.toml"), boss(health)).unwrap();
        player
            .ui
            .reload(reloads.recv_timeout(Duration::from_secs(120)).unwrap());
    };

    save(player.ticks(400), "'lots'");
    assert!(
        player
            .ui
            .context
            .mod_mistake()
            .unwrap()
            .contains("a.toml, line 8: `health` should be a whole number")
    );
    save(player.ticks(10), "12345");
    assert_eq!(
        (
            player.ui.context.mod_mistake(),
            player.replays()[0].header.ticks.0
        ),
        (None, 410)
    );
    player.ticks(5).quit();
    let restarted = serde_json::to_value(&player.replays()[1].header).unwrap();
    assert_eq!(
        (&restarted["from"], &restarted["ticks"], player.saved()),
        (&serde_json::json!([0, 1]), &serde_json::json!(5), vec![])
    );
}
