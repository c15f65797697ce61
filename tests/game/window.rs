//! The real window, on a virtual display of its own, with real input.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread::{sleep, spawn};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// Only a hang comes near this.
const PATIENCE: Duration = Duration::from_secs(240);

/// Ends its process when a test ends, however that happens.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    folder: TempDir,
    _processes: [Running; 2],
}

impl Desktop {
    fn start() -> Self {
        let arguments = [
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1400x1200x24",
        ];
        let mut server = Running(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let display = format!(":{}", lines(&mut server).next().unwrap());
        let mut manager = Command::new("openbox");
        manager
            .args(["--startup", "echo ready"])
            .env("DISPLAY", &display)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut manager = Running(manager.spawn().unwrap());
        assert!(lines(&mut manager).any(|line| line == "ready"));
        Self {
            display,
            folder: tempfile::tempdir().unwrap(),
            _processes: [manager, server],
        }
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    fn spawn(&self, arguments: &str, environment: &[(&str, &str)]) -> Game<'_> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plane-war"));
        command.args(arguments.split_whitespace()).args([
            "--mute",
            "--lang",
            "en",
            "--window",
            "480x720",
            "--data-dir",
        ]);
        command
            .arg(self.folder.path())
            .current_dir(self.folder.path())
            .env_remove("WAYLAND_DISPLAY");
        command.envs([
            ("DISPLAY", &*self.display),
            ("RUST_LOG", "plane_war=debug"),
            ("WINIT_X11_SCALE_FACTOR", "1"),
        ]);
        let mut process = Running(
            command
                .envs(environment.iter().copied())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let ((sender, log), stderr) = (channel(), process.0.stderr.take().unwrap());
        spawn(move || {
            BufReader::new(stderr)
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });

        Game {
            desktop: self,
            process,
            log,
            window: String::new(),
        }
    }

    /// Waits until the game has loaded and has the focus.
    fn launch(&self, arguments: &str, environment: &[(&str, &str)]) -> Game<'_> {
        let mut game = self.spawn(arguments, environment);
        game.expect("loaded");
        game.window = self.run("xdotool", "search --sync --onlyvisible --name ^Plane.War$");
        game.input("windowactivate --sync WINDOW");
        game
    }

    fn scores(&self) -> Value {
        serde_json::from_slice(
            &binary()
                .args(["scores", "--json", "--data-dir"])
                .arg(self.folder.path())
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }
}

fn lines(process: &mut Running) -> impl Iterator<Item = String> {
    BufReader::new(process.0.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap)
}

struct Game<'a> {
    desktop: &'a Desktop,
    process: Running,
    log: Receiver<String>,
    window: String,
}

impl Game<'_> {
    fn input(&self, script: &str) {
        self.desktop
            .run("xdotool", &script.replace("WINDOW", &self.window));
    }

    fn click(&self, x: u32, y: u32) {
        self.input(&format!("mousemove --window WINDOW {x} {y} click 1"));
    }

    fn expect(&self, message: &str) {
        while !self
            .log
            .recv_timeout(PATIENCE)
            .expect(message)
            .ends_with(message)
        {}
    }

    /// Sweeps across the top of the page until that has cost five hits.
    fn lose(&self, sweep: &str) {
        let lost = (0..200).any(|_| {
            self.input(sweep);
            self.log
                .try_iter()
                .any(|line| line.ends_with("results shown"))
        });
        assert!(lost);
    }

    /// Processor time used, in hundredths of a second.
    fn work_done(&self) -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|field| field.parse::<u64>().unwrap())
            .sum()
    }

    /// Waits for the exit, and returns what was printed.
    fn ending(mut self) -> Value {
        let printed = std::io::read_to_string(self.process.0.stdout.take().unwrap()).unwrap();
        assert!(
            self.process.0.wait().unwrap().success(),
            "{:?}",
            self.log.iter().collect::<Vec<_>>()
        );
        serde_json::from_str(&printed).unwrap_or_default()
    }

    fn close(self) -> Value {
        self.desktop.run("wmctrl", &format!("-ic {}", self.window));
        self.ending()
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn after_start_the_hero_goes_where_the_mouse_and_keys_send_it() {
    for (backend, scale) in [("gl", 1.0), ("vulkan", 1.5)] {
        let desktop = Desktop::start();
        let game = desktop.launch(
            "play classic --json",
            &[
                ("WGPU_BACKEND", backend),
                ("WINIT_X11_SCALE_FACTOR", &scale.to_string()),
            ],
        );
        // Out to the title, and in again by its start button.
        game.input("key Escape key Up key Return");
        game.expect("page turned");
        game.click((240.0 * scale) as u32, (336.0 * scale) as u32);
        game.expect("page turned");
        game.input("key Return");
        game.expect("page turned");
        game.input(&format!(
            "mousemove --window WINDOW {} {} sleep 2",
            100.0 * scale,
            600.0 * scale
        ));
        game.input("keydown Right sleep 3 keyup Right");
        assert_eq!(game.close()["hero"], json!([460.0, 600.0]), "{backend}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn a_score_flown_by_keys_is_there_after_a_restart() {
    let desktop = Desktop::start();
    let game = desktop.launch("", &[]);
    game.input("key Return");
    game.expect("page turned");
    game.input("type Ada");
    game.input("key Return keydown Up sleep 2 keyup Up");
    game.lose("keydown Left sleep 1 keyup Left keydown Right sleep 1 keyup Right");
    game.input("key Return");
    game.expect("page turned");
    game.close();

    desktop.launch("", &[]).close();
    assert_eq!(desktop.scores()["classic"][0]["name"], "Ada");
    assert!(
        std::fs::read_to_string(desktop.folder.path().join("settings.toml"))
            .unwrap()
            .contains("nickname = \"Ada\"")
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn a_score_flown_by_mouse_is_there_after_a_restart() {
    let desktop = Desktop::start();
    let game = desktop.launch("", &[]);
    for (x, y) in [(240, 336), (93, 453), (240, 270)] {
        game.click(x, y);
    }
    game.lose(
        "mousemove --window WINDOW 30 90 sleep 0.3 mousemove --window WINDOW 450 90 sleep 0.3",
    );
    game.click(240, 514);
    game.expect("page turned");
    game.close();

    desktop.launch("", &[]).close();
    assert_eq!(desktop.scores()["classic"][0]["name"], "B");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn minimising_pauses_and_sleeps_and_any_size_is_survived() {
    let desktop = Desktop::start();
    let game = desktop.launch("play classic --json", &[]);
    game.input("sleep 0.5 windowminimize --sync WINDOW");
    game.expect("paused");
    let falls_asleep = (0..20).any(|_| {
        let before = game.work_done();
        sleep(Duration::from_millis(500));
        game.work_done() == before
    });
    assert!(falls_asleep);
    game.input("windowactivate --sync WINDOW key Return windowsize WINDOW 1 1 sleep 0.5 windowsize WINDOW 900 300 sleep 0.5");
    game.input("key F11 sleep 0.5 key F11 key F12 sleep 1");
    assert_eq!(game.close()["outcome"], "running");
    assert_eq!(
        std::fs::read_dir(desktop.folder.path().join("screenshots"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn the_window_and_the_command_line_run_the_same_simulation() {
    let desktop = Desktop::start();
    for mode in ["classic", "campaign", "snake", "catch"] {
        let run = format!("{mode} --seed 3 --bot expert --ticks 150 --json");
        let simulated: Value = serde_json::from_slice(
            &binary()
                .arg("sim")
                .args(run.split(' '))
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap();
        assert_eq!(
            desktop.spawn(&format!("play {run}"), &[]).ending()["checksum"],
            simulated["checksum"]
        );
    }
    let stress = desktop
        .spawn("stress --bullets 10000 --ticks 150 --json", &[])
        .ending();
    assert_eq!(
        [&stress["ticks"], &stress["bullets"], &stress["drawn"]],
        [150, 10_000, 10_000]
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn a_run_of_each_mode_in_the_window_verifies_and_is_saved_on_closing() {
    let desktop = Desktop::start();
    for mode in ["classic", "campaign", "snake", "catch"] {
        let game = desktop.launch(&format!("play {mode} --json --record run.replay"), &[]);
        game.input("keydown Up sleep 0.4 keyup Up mousemove --window WINDOW 100 500 sleep 0.4 click 1 mousemove --window WINDOW 333 444 sleep 1");
        let played = game.close();
        let verified = binary()
            .current_dir(desktop.folder.path())
            .args(["replay", "run.replay", "--verify"])
            .output()
            .unwrap();
        assert_eq!(
            serde_json::from_slice::<Value>(&verified.stdout).unwrap()["checksum"],
            played["checksum"],
            "{mode}"
        );
    }
    assert_eq!(
        std::fs::read_dir(desktop.folder.path().join("replays"))
            .unwrap()
            .count(),
        4
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn a_run_whose_window_is_destroyed_is_saved_with_no_crash() {
    for backend in ["gl", "vulkan"] {
        let desktop = Desktop::start();
        let mut game = desktop.launch("play classic", &[("WGPU_BACKEND", backend)]);
        game.input("sleep 2 windowclose WINDOW");
        game.process.0.wait().unwrap();
        let has = |folder| desktop.folder.path().join(folder).exists();
        assert_eq!((has("replays"), has("crashes")), (true, false), "{backend}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn a_run_is_saved_when_the_game_is_told_to_stop() {
    let desktop = Desktop::start();
    let game = desktop.launch("play classic --json", &[]);
    game.input("sleep 2");
    desktop.run("kill", &game.process.0.id().to_string());
    assert_eq!(game.ending()["outcome"], "running");
    assert!(desktop.folder.path().join("replays").exists());
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn the_viewer_saves_a_clip_even_on_one_thread_and_a_saved_pattern_reloads() {
    let desktop = Desktop::start();
    binary()
        .current_dir(desktop.folder.path())
        .args("sim campaign --ticks 60 --record run.replay".split(' '))
        .assert()
        .success();
    for backend in ["gl", "vulkan"] {
        let game = desktop.launch(
            "replay run.replay",
            &[("RAYON_NUM_THREADS", "1"), ("WGPU_BACKEND", backend)],
        );
        game.input("sleep 1 key c sleep 3");
        game.close();
    }
    assert_eq!(
        std::fs::read_dir(desktop.folder.path().join("clips"))
            .unwrap()
            .count(),
        2
    );

    let save = |text| std::fs::write(desktop.folder.path().join("p.xml"), text).unwrap();
    save("<bulletml><action label='top'/></bulletml>");
    let game = desktop.launch("pattern p.xml", &[]);
    save("<bulletml/>");
    game.expect("p.xml, line 1: no <action> has a label that starts with `top`");
    save("<bulletml><action label='top2'/></bulletml>");
    game.expect("reloaded");
    game.close();
}
