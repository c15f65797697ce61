//! The grid finds exactly what testing all pairs finds.

use glam::{Vec2, vec2};
use plane_war::content::{BulletKind, FIELD};
use plane_war::geometry::Rect;
use plane_war::sim::bullets::{Bullet, Bullets, Edges};
use plane_war::sim::collide::{Collider, Hit};
use plane_war::sim::grid::Cells;
use plane_war::sim::random::Random;
use proptest::prelude::*;

use crate::support::seeded;

fn all_pairs(bullets: &Bullets, targets: &[Rect]) -> Vec<Hit> {
    let first_hit = |(bullet, moved): (u32, Bullet)| {
        let touches = (0..).zip(targets).filter_map(|(index, target)| {
            Some((target.first_touch(moved.previous(), moved.position)?, index))
        });
        touches
            .min_by(|a, b| a.partial_cmp(b).unwrap())
            .map(|(_, target)| Hit { bullet, target })
    };
    (0..).zip(bullets.iter()).filter_map(first_hit).collect()
}

/// Returns how many hits there were.
fn check(flying: &[(Vec2, Vec2)], targets: &[Rect], cell: f32, edges: Edges) -> usize {
    let mut hits = 0;
    for baseline in [false, true] {
        let mut bullets = Bullets::default();
        flying.iter().for_each(|&(position, velocity)| {
            bullets.push(Bullet {
                position,
                velocity,
                kind: BulletKind(0),
            })
        });
        let mut collider = Collider::new(Cells::covering(FIELD, cell), edges);
        if baseline {
            collider.force_baseline();
        }
        collider.advance(&mut bullets, targets.iter().copied(), |_, _| {});

        let moved = flying
            .iter()
            .map(|(position, velocity)| (position + velocity).map(|along| edges.apply(along)));
        assert!(bullets.iter().map(|bullet| bullet.position).eq(moved));
        assert_eq!(
            collider.hits().collect::<Vec<_>>(),
            all_pairs(&bullets, targets)
        );
        hits = collider.hits().count();
    }
    hits
}

/// Anywhere on or well off the field, and often exactly on the border of a cell.
fn place() -> impl Strategy<Value = Vec2> {
    let along = || {
        prop_oneof![
            -400.0_f32..1100.0,
            (-10..40).prop_map(|cell| cell as f32 * 30.0)
        ]
    };
    (along(), along()).prop_map(Vec2::from)
}

fn velocity(top: f32) -> impl Strategy<Value = Vec2> {
    let along = move || prop_oneof![-top..top, Just(0.0), Just(top), Just(-top)];
    (along(), along()).prop_map(Vec2::from)
}

/// From a point to many cells wide.
fn target() -> impl Strategy<Value = Rect> {
    let side = || prop_oneof![Just(0.0), Just(60.0), 0.0_f32..50.0, 50.0_f32..400.0];
    (place(), side(), side()).prop_map(|(min, width, height)| Rect {
        min,
        max: min + vec2(width, height),
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_grid_agrees_with_all_pairs(
        flying in prop::sample::select(&[0.5_f32, 6.0, 30.0, 900.0]).prop_flat_map(|top| prop::collection::vec((place(), velocity(top)), 0..200)),
        targets in prop::collection::vec(target(), 0..25),
        cell in prop::sample::select(&[7.0_f32, 15.0, 60.0, 1000.0]),
        wraps: bool,
    ) {
        check(&flying, &targets, cell, if wraps { Edges::Wrap(720.0) } else { Edges::Open });
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn so_do_many_blocks_on_many_threads(seed: u64, count in 66_000..90_000, threads in 2_usize..9) {
        let mut random = Random::new(seed);
        let area = FIELD.grown(Vec2::splat(60.0));
        let flying: Vec<_> = (0..count).map(|_| (random.within(area), random.direction() * random.between(0.0, 30.0))).collect();
        let targets: Vec<_> = (0..30).map(|_| Rect::around(random.within(area), Vec2::splat(random.between(5.0, 90.0)))).collect();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        prop_assert!(pool.install(|| check(&flying, &targets, 16.0, Edges::Open)) > 1000);
    }
}
