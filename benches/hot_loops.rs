//! The loops that every bullet goes through, each on its own, on one thread.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use glam::{Affine2, Vec2};
use plane_war::content::Content;
use plane_war::render::pack_bullets;
use plane_war::run::StressRun;
use plane_war::sim::bullets::Edges;
use plane_war::sim::stress::Placement;

fn hot_loops(criterion: &mut Criterion) {
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .unwrap();
    let content = Content::built_in().unwrap();
    let mut group = criterion.benchmark_group("bullets");
    for count in [10_000, 100_000, 1_000_000] {
        let mut run = StressRun::new(&content, count, Placement::Scattered);
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(BenchmarkId::new("whole tick", count), |timer| {
            timer.iter(|| run.step())
        });

        let (mut grid, top_speed) = (
            run.simulation.grid().clone(),
            run.simulation.bullets.top_speed(),
        );
        let targets = grid.targets().to_vec();
        group.bench_function(BenchmarkId::new("rebuild the grid", count), |timer| {
            timer.iter(|| black_box(&mut grid).rebuild(targets.iter().copied(), top_speed));
        });

        let (bullets, side) = (&mut run.simulation.bullets, content.stress.arena);
        group.bench_function(BenchmarkId::new("move", count), |timer| {
            timer.iter(|| black_box(bullets.span()).advance(Edges::Wrap(side)));
        });

        let (mut packed, to_area) = (
            vec![0_u8; count * 8],
            Affine2::from_scale(Vec2::splat(side.recip())),
        );
        group.bench_function(BenchmarkId::new("pack for upload", count), |timer| {
            timer.iter(|| {
                pack_bullets(
                    bullets.columns(),
                    to_area,
                    0.5,
                    black_box(&mut packed[..]).into(),
                )
            });
        });
    }
}

criterion_group!(benches, hot_loops);
criterion_main!(benches);
