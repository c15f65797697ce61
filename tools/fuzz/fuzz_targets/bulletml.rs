//! Any text as a pattern, and as an expression inside one.

#![no_main]

use plane_war::content::bulletml::Pattern;
use plane_war::content::{FIELD, Source};
use plane_war::sim::pattern::{Barrage, Dice, Launch, Mount, Rand, World};
use plane_war::sim::random::Random;

fn fly(text: &str) {
    let Ok(patterns) = Pattern::parse(Source { file: "", text }).map(|pattern| [pattern]) else {
        return;
    };
    let rand = Rand::From(Random::new(1));
    let mut barrage = Barrage::new(Dice { rank: 0.5, rand });
    barrage.launch(&patterns, Launch::default(), ());
    let world = World {
        patterns: &patterns,
        target: FIELD.centre(),
        page: FIELD,
    };
    for _ in 0..90 {
        _ = barrage.step(world, |()| Some(Mount::default()));
        barrage.retain(|bullet, tag| FIELD.contains(bullet.position) && tag.born.0 % 7 != 0);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    fly(text);
    fly(&format!(
        "<bulletml><action label='top'><fire><direction>{text}</direction><speed>{text}</speed><bullet><action>\
        <changeSpeed><speed type='sequence'>{text}</speed><term>{text}</term></changeSpeed><wait>{text}</wait>\
        </action></bullet></fire></action></bulletml>"
    ));
});
