//! What the renderer draws.

use std::path::Path;

use glam::{UVec2, Vec2, uvec2, vec2};
use image::{Rgb, RgbImage};
use plane_war::bot::Skill;
use plane_war::content::BulletKind;
use plane_war::geometry::Rect;
use plane_war::run::{Mode, Setup};
use plane_war::scene::{Colour, Swarm};
use plane_war::settings::Settings;
use plane_war::sim::bullets::{Bullet, Bullets};
use plane_war::studio::Studio;
use plane_war::ui::Start;
use plane_war::view::Painter;

use crate::support::*;

fn differs(a: &Rgb<u8>, b: &Rgb<u8>) -> bool {
    a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 12)
}

fn swarm<'g>(bullets: &'g Bullets, look: plane_war::content::Frame) -> Swarm<'g> {
    Swarm {
        bullets: bullets.columns(),
        looks: vec![look],
        look_scale: Vec2::ONE,
        lag: 0.5,
        opacity: 1.0,
    }
}

/// After a change that is meant to show, copy the picture named in the failure over the reference.
#[cfg(target_os = "linux")]
#[test]
fn a_known_scene_on_software_gl_matches_its_reference() {
    let drawn_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("classic.png");
    binary()
        .envs([("WGPU_BACKEND", "gl"), ("LIBGL_ALWAYS_SOFTWARE", "1")])
        .args("sim classic --seed 6 --ticks 1152 --size 960x540 --lang en --screenshot".split(' '))
        .arg(&drawn_path)
        .assert()
        .success();
    let drawn = image::open(&drawn_path).unwrap().into_rgb8();
    let reference = image::open(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/reference/classic.png"
    ))
    .unwrap()
    .into_rgb8();
    assert_eq!(drawn.dimensions(), reference.dimensions());

    let mark =
        |x, y| Rgb([255 * u8::from(differs(drawn.get_pixel(x, y), reference.get_pixel(x, y))); 3]);
    let (difference, difference_path) = (
        RgbImage::from_fn(drawn.width(), drawn.height(), mark),
        drawn_path.with_file_name("difference.png"),
    );
    difference.save(&difference_path).unwrap();
    let wrong = difference.pixels().filter(|pixel| pixel[0] > 0).count();
    assert!(
        wrong < 40,
        "{wrong} pixels of {drawn_path:?} differ: see {difference_path:?}"
    );
}

#[test]
fn every_bullet_is_drawn_in_its_place_and_turned_to_its_heading() {
    let studio = |size| Studio::open(CONTENT.clone(), Settings::default(), size).unwrap();

    // Enough to be packed on several threads, each a dot on its own pixel.
    let (size, mut dots) = (uvec2(640, 500), Bullets::default());
    let is_dot = |x: u32, y: u32| x.is_multiple_of(2) && y % 2 == 1;
    for (x, y) in (0..size.x)
        .flat_map(|x| (0..size.y).map(move |y| (x, y)))
        .filter(|&(x, y)| is_dot(x, y))
    {
        dots.push(Bullet {
            position: vec2(x as f32 + 2.5, y as f32 + 0.5),
            velocity: Vec2::X * 4.0,
            kind: BulletKind(0),
        });
    }
    let picture = studio(size).photograph(|painter| {
        painter.scene.background = Colour::INK;
        painter.scene.add_swarm(swarm(
            &dots,
            painter
                .atlas
                .frame("solid")
                .over(Rect::around(Vec2::ZERO, Vec2::ONE)),
        ));
    });
    assert!(
        picture
            .unwrap()
            .enumerate_pixels()
            .all(|(x, y, pixel)| (pixel[0] > 200) == is_dot(x, y))
    );

    let (mut dart, heading) = (Bullets::default(), vec2(3.0, 3.0));
    dart.push(Bullet {
        position: Vec2::splat(32.0) + heading / 2.0,
        velocity: heading,
        kind: BulletKind(0),
    });
    let mut studio = studio(UVec2::splat(64));
    let as_bullet = studio.photograph(|painter| {
        painter
            .scene
            .add_swarm(swarm(&dart, painter.atlas.frame("shot/dart")))
    });
    let as_sprite = studio.photograph(|painter: &mut Painter| {
        painter.draw(
            painter
                .sprite("shot/dart")
                .turned(135_f32.to_radians())
                .at(Vec2::splat(32.0)),
        );
    });
    assert!(
        !as_bullet
            .unwrap()
            .pixels()
            .zip(as_sprite.unwrap().pixels())
            .any(|(a, b)| differs(a, b))
    );
}

#[test]
fn a_frame_takes_a_handful_of_draw_calls() {
    let setup = Setup {
        mode: Mode::Classic,
        seed: 1,
        bot: Some(Skill::Expert),
    };
    let mut player = Player::with(Settings::default(), Start::Play { setup, limit: None });
    for _ in 0..100 {
        let scene = player.ticks(37).ui.draw();
        assert!(scene.layers.len() <= 6 && scene.quads.len() > 300);
    }
}

/// The texture has spare layers for only two stages, and must grow for a picture that needs more.
#[test]
fn pages_that_load_on_demand_draw_the_same_in_any_order() {
    let papers =
        ["canyon", "works", "night", "peaks", "exam"].map(|stage| format!("{stage}/paper"));
    let mut studio = Studio::open(CONTENT.clone(), Settings::default(), uvec2(50, 10)).unwrap();
    let mut swatches = |shown: &[usize]| {
        let draw = |painter: &mut Painter| {
            shown.iter().for_each(|&index| {
                painter.cover(
                    &papers[index],
                    Rect::new(0.0, 0.0, 10.0, 10.0).shifted(Vec2::X * 10.0 * index as f32),
                    Colour::PLAIN,
                )
            })
        };
        let picture = studio.photograph(draw).unwrap();
        shown
            .iter()
            .map(|&index| picture[(10 * index as u32 + 5, 5)])
            .collect::<Vec<_>>()
    };
    let alone = [0, 1, 2, 3, 4, 0].map(|index| swatches(&[index])[0]);
    assert!(alone.array_windows().all(|[a, b]| differs(a, b)));
    assert_eq!(swatches(&[0, 1, 2, 3, 4, 0]), alone);
}
