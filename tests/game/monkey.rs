//! Random input on every screen.

use plane_war::input::DeviceEvent;
use plane_war::settings::Button;
use plane_war::sim::random::Random;

use crate::support::*;

/// Also shows that every message and drawing which the screens reach is there.
#[test]
fn random_input_never_panics_or_draws_the_question_mark() {
    let missing = CONTENT.atlas.frame("no such drawing");
    let buttons: Vec<_> = Button::all().collect();
    for seed in 0..6 {
        let (mut random, mut player) = (Random::new(seed), Player::at_title());
        for _ in 0..2500 {
            match random.below(12) {
                0..3 => player.click(random.between(0.0, 480.0), random.between(0.0, 720.0)),
                3..7 => player.tap(&[*random
                    .pick(&[UP, DOWN, LEFT, RIGHT, ENTER, ENTER, ESCAPE])
                    .unwrap()]),
                7 => player.tap(&[*random.pick(&buttons).unwrap()]),
                8 => player
                    .send(DeviceEvent::Stick(random.direction()))
                    .type_in("é"),
                9 => player
                    .resize(random.below(2000) as u32, random.below(1200) as u32)
                    .send(DeviceEvent::Focused(random.coin())),
                _ => player.ticks(random.below(30) as u32),
            };
            player.ui.context.requests.clear();
            let scene = player.ui.draw();
            assert!(
                !scene
                    .quads
                    .iter()
                    .any(|quad| quad.page == missing.page && quad.texels[0] == missing.texels.min)
            );
        }
    }
}
