//! Any text as a mod's TOML. What loads is then played and drawn.

#![no_main]

use std::sync::{Arc, LazyLock};

use plane_war::bot::Skill;
use plane_war::content::{Content, Difficulty, File, Origin, Rules, SnakePreset, StageId};
use plane_war::run::{Mode, Run, Setup};
use plane_war::settings::Settings;
use plane_war::sim::Command;
use plane_war::sim::shooter::{PhasePlace, Route, Sortie};
use plane_war::text::{Strings, Tongue, Typesetter};
use plane_war::view::{Moment, Painter, Viewport};

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::built_in().unwrap());

/// Little enough to compile quickly.
const BASE: &str = "[campaign]\nlike = 'campaign'\npages = 'first'\n[stage.first]\nname = ''\nscenery = 'countryside'";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_needed = |file: &&File| {
        file.origin == Origin::Core
            || ["campaign/campaign.toml", "campaign/coast/peck.xml"].contains(&&*file.path)
    };
    let mut files: Vec<_> = CONTENT
        .rules
        .files
        .iter()
        .filter(is_needed)
        .cloned()
        .collect();
    files.extend(
        [("base.toml", BASE), ("fuzz.toml", text)]
            .map(|(path, text)| File::new(Origin::Mod, path.to_owned(), text.to_owned())),
    );
    let Ok(rules) = Rules::compile(files) else {
        return;
    };
    let content = Content {
        rules: Arc::new(rules),
        ..CONTENT.clone()
    };

    let rules = &content.rules.shooter;
    let routes = StageId::all(&rules.cast).skip(1).flat_map(|stage| {
        [Route::Page(stage)]
            .into_iter()
            .chain(PhasePlace::all(&rules.cast, stage).map(Route::From))
    });
    let sorties = routes.take(3).map(|route| {
        Mode::Campaign(Sortie {
            difficulty: Difficulty::Hard,
            plane: rules.campaign.planes[0],
            route,
            gun: None,
        })
    });
    let others = [
        ("classic", Mode::Classic),
        ("flying", Mode::Classic),
        ("snake", Mode::Snake(SnakePreset::Quick)),
        ("catch", Mode::Catch { timed: true }),
    ];
    let (settings, strings, mut typesetter) = (
        Settings::default(),
        Strings::new(Tongue::English),
        Typesetter::default(),
    );
    for mode in sorties.chain(
        others
            .into_iter()
            .filter(|(table, _)| text.contains(table))
            .map(|(_, mode)| mode),
    ) {
        let mut run = Run::new(
            &content,
            Setup {
                mode,
                seed: 1,
                bot: Some(Skill::Novice),
            },
        );
        for _ in 0..4 {
            (0..75).for_each(|_| _ = run.step(Command::default()));
            let mut painter = Painter::new(
                &content,
                &settings,
                &strings,
                &mut typesetter,
                Viewport::upright([1280, 720].into()),
            );
            run.draw(
                &Moment {
                    hit_shapes: true,
                    explain_hits: true,
                    ..Moment::default()
                },
                &mut painter,
            );
        }
    }
});
