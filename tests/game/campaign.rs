//! The built-in campaign keeps the rules of fairness, and suits the bots.

use std::collections::BTreeSet;

use plane_war::bot::fairness::{Handicap, Lost, Proofs, Trial};
use plane_war::bot::{Keys, Skill};
use plane_war::content::{Cast, Difficulty, EnemyKind, PlaneId, ShooterRules, StageId};
use plane_war::run::{Mode, Run, Setup};
use plane_war::sim::shooter::{Act, PhasePlace, Route, Shooter, Sortie};
use plane_war::sim::{Command, Outcome};
use rayon::prelude::*;

use crate::support::*;

fn rules() -> &'static ShooterRules {
    &CONTENT.rules.shooter
}

fn pages() -> impl Iterator<Item = StageId> {
    rules().campaign.pages.iter().copied()
}

fn phases() -> impl Iterator<Item = PhasePlace> {
    pages().flat_map(|stage| PhasePlace::all(&rules().cast, stage))
}

/// Plays to the outcome, or with `continues` to the end, showing each tick to `watch`.
fn fly(
    sortie: Sortie,
    bot: Option<Skill>,
    seed: u64,
    continues: bool,
    mut watch: impl FnMut(&Shooter),
) -> Run {
    let mut run = Run::unseen(
        &CONTENT,
        Setup {
            mode: Mode::Campaign(sortie),
            seed,
            bot,
        },
    );
    while !run.is_over() || (continues && run.status().outcome == Outcome::Lost) {
        run.step(Command {
            carry_on: continues,
            ..Command::default()
        });
        watch(run.shooter().unwrap());
    }
    run
}

/// After a change to a boss, run `plane-war prove --save tests/reference/proofs.txt`.
#[test]
fn every_phase_has_a_path_that_outlasts_it() {
    let (cast, handicap) = (&rules().cast, Handicap::new(rules()));
    let Proofs(paths) = Proofs::parse(include_str!("../reference/proofs.txt"));
    let trials: Vec<_> = pages().flat_map(|stage| Trial::all(cast, stage)).collect();
    let follow = |trial: &Trial| {
        trial
            .follow(&handicap, &paths[&trial.name(cast)])
            .unwrap_or_else(|| panic!("the path for `{}` is hit", trial.name(cast)))
    };
    let peaks: Vec<_> = trials.par_iter().map(follow).collect();
    assert_eq!(paths.len(), trials.len());
    assert_eq!(trials[0].follow(&handicap, &[Keys::default(); 500]), None);

    let densest = |place| {
        trials
            .iter()
            .zip(&peaks)
            .filter(|(trial, _)| trial.place == place)
            .map(|(_, &peak)| peak)
            .max()
            .unwrap()
    };
    assert!(
        phases()
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .take(2)
            .all(|place| densest(place) > 2000)
    );
}

#[test]
fn standing_still_fails_everywhere() {
    let (cast, handicap) = (&rules().cast, Handicap::new(rules()));
    let trials: Vec<_> = pages()
        .flat_map(|stage| Trial::all(cast, stage))
        .filter(|trial| trial.seed == 1 && trial.lost == Lost::Nothing)
        .collect();
    trials
        .par_iter()
        .for_each(|trial| assert_eq!(trial.safe_spots(&handicap), [], "{}", trial.name(cast)));
}

fn parts_of(cast: &Cast, kind: EnemyKind) -> Vec<EnemyKind> {
    cast[kind]
        .parts
        .iter()
        .filter_map(|part| part.enemy)
        .flat_map(|part| [vec![part], parts_of(cast, part)].concat())
        .collect()
}

#[test]
fn each_page_has_its_midboss_its_boss_and_its_own_music() {
    let cast = &rules().cast;
    for stage in pages() {
        let [midboss, boss] = [0, 1].map(|fight| &cast[cast[stage].fights[fight].boss]);
        assert!(midboss.phase.len() >= 2 && boss.phase.len() >= 4);
        for boss in [midboss, boss] {
            let can_be_shot_off = |kind: &Option<EnemyKind>| {
                kind.is_some_and(|kind| {
                    cast[kind].health > 0 && parts_of(cast, boss.enemy).contains(&kind)
                })
            };
            assert!(
                boss.phase.iter().flat_map(|phase| &phase.fire).any(|it| [
                    it.from, it.with, it.without
                ]
                .iter()
                .any(can_be_shot_off)),
                "{}",
                boss.name.en
            );
        }
    }
    assert_eq!(
        pages()
            .map(|stage| cast[stage].music)
            .collect::<BTreeSet<_>>()
            .len(),
        6
    );
    assert_eq!(
        phases()
            .filter_map(|place| place.boss(cast).music)
            .collect::<BTreeSet<_>>()
            .len(),
        3
    );
    let drawings: BTreeSet<_> = pages()
        .flat_map(|stage| &cast[stage].waves)
        .filter_map(|wave| cast[wave.enemy].sprite.as_deref())
        .collect();
    assert!(drawings.len() >= 24 && phases().count() >= 36);
}

#[test]
fn at_least_72_patterns_differ_in_more_than_their_numbers() {
    let skeleton = |text: &str| {
        text.split('<')
            .skip(1)
            .filter(|tag| !tag.starts_with('!'))
            .map(|tag| tag.split([' ', '>']).next().unwrap())
            .collect::<String>()
    };
    let patterns = CONTENT
        .rules
        .files
        .iter()
        .filter(|file| file.has_extension("xml"));
    assert!(
        patterns
            .map(|file| skeleton(&file.text))
            .collect::<BTreeSet<_>>()
            .len()
            >= 72
    );
}

#[test]
fn a_phase_lasts_20_to_40_seconds_has_three_layers_at_most_and_is_named_in_both_languages() {
    for (place, difficulty) in
        phases().flat_map(|place| Difficulty::ALL.map(|difficulty| (place, difficulty)))
    {
        let (phase, name) = (place.rules(&rules().cast), place.name(&rules().cast));
        // One that starts when a part is lost takes the place of one that stops.
        let layers = phase
            .fire
            .iter()
            .filter(|weapon| weapon.on.contains(&difficulty) && weapon.without.is_none())
            .count();
        assert!(
            (1200..=2400).contains(&phase.time.0)
                && layers <= 3
                && phase.name.zh.is_some()
                && phase.bonus > 0,
            "{name}"
        );
    }
}

#[test]
fn a_bullet_s_hit_shape_is_at_most_70_percent_of_its_drawing() {
    let heros: Vec<_> = rules()
        .cast
        .planes
        .iter()
        .flat_map(|plane| plane.levels.concat())
        .map(|barrel| barrel.bullet)
        .collect();
    for shape in
        plane_war::content::BulletId::all(&rules().cast).filter(|shape| !heros.contains(shape))
    {
        let bullet = &rules().cast[shape];
        let width = bullet.sprite.as_ref().map_or(0.0, |name| {
            CONTENT.atlas.frame(name).bounds.size().min_element()
        });
        assert!(
            2.0 * bullet.radius <= 0.7 * width,
            "{}",
            shape.name(&rules().cast)
        );
    }
}

#[test]
fn with_no_input_every_page_is_lost() {
    for stage in pages() {
        assert_eq!(
            fly(
                sortie(Difficulty::Normal, Route::Page(stage)),
                None,
                1,
                false,
                |_| {}
            )
            .status()
            .outcome,
            Outcome::Lost
        );
    }
}

#[test]
fn the_expert_clears_normal_with_each_plane_in_about_the_same_time() {
    let fight_time = |&plane: &PlaneId| {
        let (mut lull, mut speeds) = (0, [0_u64; 2]);
        let watch = |game: &Shooter| {
            let (cast, campaign) = (&game.rules().cast, game.campaign().unwrap());
            let is_empty = matches!(campaign.act, Act::Flying)
                && !game
                    .enemies
                    .iter()
                    .any(|enemy| enemy.is_on_page(&cast[enemy.kind]));
            lull = if is_empty { lull + 1 } else { 0 };
            assert!(
                lull <= 120,
                "{} is empty at {:?}",
                campaign.stage.name(cast),
                campaign.clock
            );
            game.barrage.bullets().iter().take(50).for_each(|bullet| {
                speeds[usize::from((1.49..=4.0).contains(&bullet.velocity.length()))] += 1
            });
        };
        let run = fly(
            Sortie {
                plane,
                ..sortie(Difficulty::Normal, Route::Whole)
            },
            Some(Skill::Expert),
            41,
            false,
            watch,
        );
        assert_eq!(run.status().outcome, Outcome::Cleared);
        assert!(speeds[1] > speeds[0], "{speeds:?}");
        run.shooter().unwrap().campaign().unwrap().fight_time.0
    };
    let times: BTreeSet<_> = rules().campaign.planes.par_iter().map(fight_time).collect();
    assert!(
        4 * times.last().unwrap() < 5 * times.first().unwrap(),
        "{times:?}"
    );
}

#[test]
fn the_novice_clears_page_1_on_easy_and_loses_it_on_insane() {
    let clears = |difficulty| {
        let page = sortie(difficulty, Route::Page(rules().campaign.pages[0]));
        (51..56)
            .into_par_iter()
            .filter(|&seed| {
                fly(page, Some(Skill::Novice), seed, false, |_| {})
                    .status()
                    .outcome
                    == Outcome::Cleared
            })
            .count()
    };
    assert_eq!([Difficulty::Easy, Difficulty::Insane].map(clears), [5, 0]);
}

#[test]
fn the_novice_is_hit_more_often_on_later_pages_and_higher_difficulties() {
    let rate = |stage, difficulty| {
        let status = |seed| {
            fly(
                sortie(difficulty, Route::Page(stage)),
                Some(Skill::Novice),
                seed,
                true,
                |_| {},
            )
            .status()
        };
        (61..63)
            .into_par_iter()
            .map(status)
            .map(|it| it.hits_taken as f32 / it.ticks.as_f32())
            .sum::<f32>()
    };
    let rates: Vec<_> = pages()
        .map(|stage| Difficulty::ALL.map(|difficulty| rate(stage, difficulty)))
        .collect();
    // Two seeds are too few to tell a page from the very next one.
    let by_page: Vec<f32> = rates.iter().map(|page| page.iter().sum()).collect();
    assert!(
        by_page.array_windows().all(|[early, _, late]| early < late),
        "{rates:?}"
    );
    assert!(
        (0..4)
            .map(|difficulty| rates.iter().map(|page| page[difficulty]).sum::<f32>())
            .is_sorted(),
        "{rates:?}"
    );
}
