//! Each rule of BulletML, and what is refused.

use glam::{Vec2, vec2};
use plane_war::content::Source;
use plane_war::content::bulletml::Pattern;
use plane_war::geometry::Rect;
use plane_war::sim::pattern::{Barrage, Dice, Excess, Launch, Mount, Rand, Runaway, World};
use plane_war::sim::random::Random;
use proptest::prelude::*;

use crate::support::*;

fn parse(text: &str) -> Result<Pattern, String> {
    Pattern::parse(Source {
        file: "p.xml",
        text,
    })
    .map_err(|mistake| mistake.to_string())
}

fn file(top: &str, rest: &str) -> String {
    format!("<bulletml><action label='top'>{top}</action>{rest}</bulletml>")
}

/// The emitter is at the origin and the target straight below. `$rank` is 0.5 and `$rand` 0.25.
fn run(text: &str, ticks: u32) -> Result<Barrage<()>, Runaway> {
    launch(
        parse(text).unwrap(),
        Launch::default(),
        Rand::Always(0.25),
        ticks,
    )
}

fn launch(
    pattern: Pattern,
    launch: Launch,
    rand: Rand,
    ticks: u32,
) -> Result<Barrage<()>, Runaway> {
    let (patterns, mut barrage) = ([pattern], Barrage::new(Dice { rank: 0.5, rand }));
    barrage.launch(&patterns, launch, ());
    let world = World {
        patterns: &patterns,
        target: vec2(0.0, 480.0),
        page: Rect::EVERYWHERE,
    };
    (0..ticks).try_for_each(|_| barrage.step(world, |()| Some(Mount::default())))?;
    Ok(barrage)
}

/// Each bullet's direction and speed, to a hundredth.
fn flights(text: &str, ticks: u32) -> Vec<(f32, f32)> {
    let round = |value: f32| (value * 100.0).round() / 100.0;
    let flight = |v: Vec2| {
        (
            round(v.x.atan2(-v.y).to_degrees()).rem_euclid(360.0),
            round(v.length()),
        )
    };
    run(text, ticks)
        .unwrap()
        .bullets()
        .iter()
        .map(|bullet| flight(bullet.velocity))
        .collect()
}

/// One bullet, fired up at speed 1 in the first tick, that runs these actions.
fn scripted(actions: &str) -> String {
    file(
        &format!("<fire><direction type='absolute'>0</direction><bullet>{actions}</bullet></fire>"),
        "",
    )
}

fn fire(direction: &str, speed: &str) -> String {
    format!("<fire><direction {direction}</direction><speed {speed}</speed><bullet/></fire>")
}

const FIRE: &str = "<fire><bullet/></fire>";

#[test]
fn a_bullet_is_aimed_at_speed_1_and_moves_in_the_tick_that_fires_it() {
    let position = run(&file(FIRE, ""), 3)
        .unwrap()
        .bullets()
        .iter()
        .next()
        .unwrap()
        .position;
    assert!(position.abs_diff_eq(vec2(0.0, 3.0), 1e-5));
}

#[test]
fn directions_and_speeds_resolve_by_their_type() {
    let shots = [
        fire("type='sequence'>50", "type='sequence'>5"),
        fire(">10", ">2"),
        fire("type='absolute'>-30", "type='relative'>3"),
        fire("type='sequence'>45", "type='sequence'>0.5"),
        fire("type='relative'>90", "type='absolute'>4"),
    ];
    assert_eq!(
        flights(&file(&shots.concat(), ""), 1),
        [
            (180.0, 1.0),
            (190.0, 2.0),
            (330.0, 3.0),
            (15.0, 3.5),
            (270.0, 4.0)
        ]
    );
}

#[test]
fn a_bullets_sequence_adds_to_its_fires_value_but_its_relative_does_not() {
    let both = |kind| {
        format!("<fire><speed>2</speed><bullet><speed type='{kind}'>3</speed></bullet></fire>")
    };
    assert_eq!(
        flights(&file(&(both("sequence") + &both("relative")), ""), 1),
        [(180.0, 5.0), (180.0, 3.0)]
    );
}

#[test]
fn expressions_follow_arithmetic() {
    let cases = [
        ("7/2", 3.5),
        ("2+3*4", 14.0),
        ("10-2-3", 5.0),
        ("-(-3)", 3.0),
        ("2*7%4", 2.0),
        (" .5 +\n2.", 2.5),
        ("$rank+$rand+$9", 1.75),
        ("1<!-- c -->+1", 2.0),
    ];
    for (text, value) in cases {
        assert_eq!(
            flights(&file(&fire(">0", &format!(">{text}")), ""), 1),
            [(180.0, value)],
            "{text}"
        );
    }
}

#[test]
fn waits_drop_fractions_and_a_repeat_runs_at_least_once() {
    let count = |times, wait, ticks| {
        flights(&file(&format!("<repeat><action>{FIRE}<wait>{wait}</wait></action><times>{times}</times></repeat>"), ""), ticks).len()
    };
    assert_eq!(
        [
            count("9", "2.9", 4),
            count("9", "2.9", 5),
            count("3.9", "0.9", 1),
            count("0", "1", 9),
            count("-4", "1", 9)
        ],
        [2, 3, 3, 1, 1]
    );
}

#[test]
fn references_pass_only_their_parameters_and_the_last_label_wins() {
    let rest = "<action label='a'/><action label='a'><fireRef label='a'><param>$2</param></fireRef><fire><bullet><speed>$1</speed></bullet></fire></action>
        <fire label='a'><speed>$1+$2</speed><bullet/></fire>";
    let top = "<actionRef label='a'><param>3</param><param>7</param></actionRef>";
    assert_eq!(flights(&file(top, rest), 1), [(180.0, 8.0), (180.0, 3.0)]);
}

#[test]
fn a_ramp_shows_from_the_next_tick_and_outlives_its_thread() {
    let text =
        scripted("<action><changeSpeed><speed>5</speed><term>4</term></changeSpeed></action>");
    assert_eq!(
        [2, 3, 5, 6, 50].map(|ticks| flights(&text, ticks)[0].1),
        [1.0, 2.0, 4.0, 5.0, 5.0]
    );
}

#[test]
fn a_turn_goes_the_short_way_and_a_sequence_is_a_rate() {
    let halfway = |direction| {
        flights(&scripted(&format!("<action><changeDirection><direction {direction}</direction><term>2</term></changeDirection></action>")), 3)[0].0
    };
    assert_eq!(
        [
            "type='absolute'>300",
            "type='absolute'>180",
            "type='sequence'>100"
        ]
        .map(halfway),
        [330.0, 270.0, 100.0]
    );
}

#[test]
fn drift_stays_apart_from_speed_and_a_horizontal_pattern_is_turned() {
    let text = scripted(
        "<action><accel><horizontal>3</horizontal><vertical>-3</vertical><term>1</term></accel></action>",
    );
    assert_eq!(flights(&text, 9), [(36.87, 5.0)]);
    assert_eq!(
        flights(
            &text.replace("<bulletml>", "<bulletml type='horizontal'>"),
            9
        ),
        [(306.87, 5.0)]
    );
}

#[test]
fn vanishing_stops_nothing_in_its_tick_and_others_keep_their_threads() {
    assert_eq!(
        flights(
            &file(&format!("<vanish/>{FIRE}<wait>1</wait>{FIRE}"), ""),
            5
        )
        .len(),
        1
    );

    let pair = format!(
        "<fire><bullet><action><wait>2</wait><vanish/></action></bullet></fire>{FIRE}
         <fire><bullet><action><wait>5</wait><changeSpeed><speed>7</speed><term>1</term></changeSpeed></action></bullet></fire>"
    );
    let text = file(
        &format!("<repeat><times>50</times><action>{pair}</action></repeat>"),
        "",
    );
    assert_eq!(flights(&text, 10), [(180.0, 1.0), (180.0, 7.0)].repeat(50));
}

#[test]
fn a_bullets_actions_come_before_its_references_a_tick_apart() {
    let text = scripted(&format!(
        "<actionRef label='late'/><action>{}</action>",
        fire(">0", ">2")
    ));
    let text = text.replace(
        "</bulletml>",
        &format!(
            "<action label='late'>{}</action></bulletml>",
            fire(">0", ">3")
        ),
    );
    let speeds = |ticks| {
        flights(&text, ticks)
            .iter()
            .map(|flight| flight.1)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [speeds(2), speeds(3)],
        [vec![1.0, 2.0], vec![1.0, 2.0, 3.0]]
    );
}

#[test]
fn top_threads_share_the_body_and_nothing_else() {
    let turn = "<changeDirection><direction type='absolute'>90</direction><term>1</term></changeDirection>";
    let second = format!(
        "<action label='top2'><wait>2</wait>{}{}</action>",
        fire("type='sequence'>5", ">1"),
        fire("type='relative'>0", ">1")
    );
    assert_eq!(
        flights(&file(turn, &second), 3),
        [(180.0, 1.0), (90.0, 1.0)]
    );
}

#[test]
fn an_action_that_ends_by_calling_itself_can_run_for_ever() {
    let text = file(
        "<actionRef label='a'/>",
        &format!("<action label='a'>{FIRE}<wait>1</wait><actionRef label='a'/></action>"),
    );
    assert_eq!(run(&text, 5000).unwrap().bullets().len(), 5000);
}

#[test]
fn a_runaway_is_stopped_at_its_line() {
    let cases = [
        ("<actionRef label='top'/>", Excess::Commands),
        ("<actionRef label='top'/><vanish/>", Excess::Nesting),
        (
            "<repeat><times>999999999</times><action/></repeat>",
            Excess::Commands,
        ),
        (
            "<repeat><times>999999</times><action><fire><bullet/></fire></action></repeat>",
            Excess::Bullets,
        ),
        ("<wait>1/($rank-0.5)</wait>", Excess::Value),
    ];
    for (top, cause) in cases {
        assert_eq!(
            run(&file(&format!("\n{top}"), ""), 3).unwrap_err(),
            Runaway {
                pattern: Default::default(),
                line: 2,
                cause
            },
            "{top}"
        );
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    let deep = ["<action>".repeat(200), "</action>".repeat(200)].concat();
    let long = format!("<wait>{}1</wait>", "(".repeat(5000));
    let cases = [
        ("<wiat>1</wiat>", "<action> cannot hold <wiat>"),
        ("<wait></wait>", "the expression ends"),
        ("<wait>2 $rank</wait>", "expected an operator at `$rank`"),
        ("<wait>1/0</wait>", "divides by zero"),
        (
            "<fireRef label='nobody'/>",
            "no <fire> has the label `nobody`",
        ),
        ("<fire/>", "<fire> needs one <bullet> or <bulletRef>"),
        (
            "<fire><speed type='fast'>1</speed><bullet/></fire>",
            "not `fast`",
        ),
        (
            "<accel><term>1</term><term>2</term></accel>",
            "a second <term>",
        ),
        ("<wait>1</wiat>", "expected 'wait' tag"),
        ("<!ENTITY", "cannot declare entities"),
        (&deep, "at most 100 deep"),
        (&long, "at most 200 terms"),
    ];
    for (top, cause) in cases {
        let message = parse(&file(&format!("\n{top}"), "")).unwrap_err();
        assert!(
            message.starts_with("p.xml, line 2: ") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn the_command_reads_files_as_people_save_them() {
    let folder = tempfile::tempdir().unwrap();
    let dump = |contents: &[u8]| {
        let path = folder.path().join("弹幕 1.xml");
        std::fs::write(&path, contents).unwrap();
        let output = binary()
            .arg("pattern")
            .arg(path)
            .args(["--dump", "--ticks", "4"])
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let clean = file(FIRE, "");
    let messy = format!(
        "\u{feff}<?xml version='1.0'?>\r\n<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n\t<!-- 花 -->{clean}\r\n"
    );
    assert_eq!(
        [dump(clean.as_bytes()), dump(messy.as_bytes())].map(|(_, text)| text),
        ["240,124\n"; 2]
    );
    assert!(
        dump(b"<bulletml>\n\x89\xd4")
            .1
            .ends_with("line 2: this is not UTF-8 text\n")
    );
    assert!(
        matches!(dump(&vec![b' '; 2 << 20]), (1, text) if text.contains("larger than 1024 KiB"))
    );
}

#[test]
fn the_example_in_the_manual_runs() {
    let example = include_str!("../../docs/bulletml.md")
        .split("```xml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert_eq!(run(example, 600).unwrap().bullets().len(), 10 * 18);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn velocity_matches_the_library_sine(direction in -100_000.0..100_000.0_f64) {
        let barrage = run(&file(&fire(&format!("type='absolute'>{direction}"), ">1"), ""), 1).unwrap();
        let (sine, cosine) = direction.to_radians().sin_cos();
        prop_assert!(barrage.bullets().iter().next().unwrap().velocity.abs_diff_eq(vec2(sine as f32, -cosine as f32), 5e-7));
    }

    #[test]
    fn a_clone_goes_on_as_the_original_does(seed: u64, split in 0..40_u32) {
        let text = scripted("<action><repeat><times>9</times><action><wait>1+$rand*5</wait><fire><direction>$rand*360</direction><bullet/></fire></action></repeat></action>");
        let patterns = [parse(&text).unwrap()];
        let original = launch(patterns[0].clone(), Launch::default(), Rand::From(Random::new(seed)), split).unwrap();
        let [first, second] = [original.clone(), original].map(|mut barrage| {
            let world = World { patterns: &patterns, target: Vec2::ONE, page: Rect::EVERYWHERE };
            (split..60).for_each(|_| barrage.step(world, |()| Some(Mount::default())).unwrap());
            serde_json::to_string(&barrage).unwrap()
        });
        prop_assert_eq!(first, second);
    }
}
