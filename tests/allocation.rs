//! A steady stress tick allocates nothing. This is a binary of its own, as it counts every thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

use plane_war::content::Content;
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

#[test]
fn a_steady_tick_allocates_nothing() {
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
