//! The stress arena's rules.

use std::sync::Arc;

use plane_war::input::DeviceEvent;
use plane_war::settings::{Button, Settings};
use plane_war::sim::stress::{Placement, Stress};
use plane_war::sim::{Event, Simulation};
use plane_war::ui::{Report, Start};
use winit::keyboard::KeyCode;

use crate::support::*;

fn arena(bullets: usize, placement: Placement) -> Stress {
    Stress::new(Arc::clone(&CONTENT.stress), bullets, placement, 1)
}

#[test]
fn counts_stay_fixed_and_everything_stays_in_the_arena() {
    for (bullets, enemies, placement) in [
        (1, 20, Placement::Spirals),
        (30_001, 60, Placement::Scattered),
        (30_001, 60, Placement::Spirals),
        (9000, 20, Placement::Corner),
    ] {
        let mut stress = arena(bullets, placement);
        for _ in 0..40 {
            wait(&mut stress, 10);
            assert_eq!(
                (stress.bullets.len(), stress.enemies.len()),
                (bullets, enemies)
            );
            assert!(
                stress
                    .bullets
                    .iter()
                    .all(|it| stress.arena().contains(it.position)
                        && (0.999..6.001).contains(&it.velocity.length()))
            );
            assert!(
                stress
                    .enemies
                    .iter()
                    .all(|it| stress.arena().contains(it.position)
                        && (16.0..48.0).contains(&it.width))
            );
        }
    }
}

#[test]
fn each_hit_takes_one_health_and_a_kill_is_replaced_at_once() {
    let mut stress = arena(50_000, Placement::Scattered);
    wait(&mut stress, 20);
    assert!(stress.hits > 500);
    assert_eq!(
        stress
            .enemies
            .iter()
            .map(|enemy| u64::from(1000 - enemy.health))
            .sum::<u64>(),
        stress.hits
    );

    stress.enemies[3].health = 0;
    let doomed = stress.enemies[3];
    assert_eq!(
        wait(&mut stress, 1),
        [Event::Burst {
            at: doomed.position + doomed.velocity,
            width: doomed.width
        }]
    );
    assert_eq!((stress.enemies[3].health, stress.kills), (1000, 1));
}

#[test]
fn threads_and_vector_width_change_no_checksum() {
    for placement in [Placement::Scattered, Placement::Corner, Placement::Spirals] {
        let run = |threads, baseline| {
            let mut stress = arena(150_000, placement);
            if baseline {
                stress.force_baseline();
            }
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| wait(&mut stress, 8));
            stress.checksum()
        };
        assert_eq!(
            [run(2, false), run(8, false), run(1, true), run(8, true)],
            [run(1, false); 4]
        );
    }
}

#[test]
fn keys_and_buttons_halve_and_double_the_show() {
    let mut player = Player::with(
        Settings::default(),
        Start::Stress {
            bullets: 8000,
            limit: None,
        },
    );
    player
        .tap(&[Button::Key(KeyCode::Equal); 3])
        .ticks(2)
        .send(DeviceEvent::Wheel(3.0))
        .ticks(2);
    player
        .resize(480, 720)
        .click(294.0, 616.0)
        .ticks(5)
        .ui
        .close();
    let Some(Report::Stress { summary, drawn }) = player.ui.context.report else {
        panic!("a stress report")
    };
    assert_eq!(
        (summary.bullets, summary.ticks.0, drawn),
        (32_000, 5, 32_000)
    );
}
