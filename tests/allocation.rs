//! A steady tick allocates nothing. This is a binary of its own, as it counts every thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

use plane_war::content::bulletml::Pattern;
use plane_war::content::{Content, Source};
use plane_war::geometry::Rect;
use plane_war::run::Rig;
use plane_war::sim::pattern::Launch;
use plane_war::sim::stress::{Placement, Stress};
use plane_war::sim::{Command, Simulation};

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Ordering::Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// One test, so that nothing else runs while it counts.
#[test]
fn a_steady_tick_allocates_nothing() {
    in_a_pattern();
    in_stress_mode();
}

fn in_a_pattern() {
    let text = r#"<bulletml>
        <action label="top"><repeat><times>9999</times><action>
          <fire><bulletRef label="seed"><param>7</param></bulletRef></fire><wait>1</wait>
        </action></repeat></action>
        <bullet label="seed"><action>
          <accel><vertical>1</vertical><term>$1</term></accel>
          <repeat><times>3</times><action>
            <changeSpeed><speed>$rand</speed><term>$1</term></changeSpeed><wait>$1</wait>
            <fire><bullet><action><wait>9</wait><vanish/></action></bullet></fire>
          </action></repeat>
          <vanish/>
        </action></bullet>
      </bulletml>"#;
    let patterns = [Pattern::parse(Source {
        file: "seeds.xml",
        text,
    })
    .unwrap()];
    let mut rig = Rig::new(&patterns, Launch::default(), 0.5, None, Rect::EVERYWHERE);
    let mut run = |ticks| {
        (0..ticks).for_each(|_| rig.step().unwrap());
        (
            ALLOCATIONS.load(Ordering::Relaxed),
            rig.barrage.bullets().len(),
        )
    };
    let steady = run(100);
    assert!(steady.1 > 30);
    assert_eq!(run(500), steady);
}

fn in_stress_mode() {
    let rules = Content::built_in().unwrap().stress.clone();
    for threads in [1, 2] {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| {
                let mut stress = Stress::new(rules.clone(), 100_000, Placement::Scattered, 1);
                let mut events = Vec::with_capacity(stress.enemies.len());
                let mut run = |ticks| {
                    for _ in 0..ticks {
                        events.clear();
                        stress.step(Command::default(), &mut events);
                    }
                    ALLOCATIONS.load(Ordering::Relaxed)
                };
                assert_eq!(run(100), run(200));
            });
    }
}
