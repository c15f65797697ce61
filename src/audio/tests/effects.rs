use super::rig::{Rig, level, loud, peak, rms};
use crate::audio::Effect::{self, *};
use crate::audio::mixer::CEILING;
use crate::audio::{Mix, Music};
use crate::content::Tune;

#[rustfmt::skip]
const EFFECTS: [Effect; 21] = [
    Shot, Hit, EnemyShot, ExplosionSmall, ExplosionMedium, ExplosionLarge, Pickup, Graze, Bomb,
    Struck, Damage, Warning, Munch, Bonk, Caught, MenuMove, MenuConfirm, MenuBack, PageTurn,
    GameOver, NewBest,
];

fn quiet_rig() -> Rig {
    Rig::playing(loud(Music::Silence))
}

#[test]
fn every_effect_sounds_on_the_tick_of_its_cue_and_then_ends() {
    let mut rig = quiet_rig();
    for effect in EFFECTS {
        rig.play(effect, 0.0);
        assert!(peak(&rig.tick()) > 0.005, "{effect:?} is late");
        assert!(
            peak(&rig.listen(4.0)) < CEILING.as_amplitude(),
            "{effect:?} needs the limiter"
        );
        assert_eq!(peak(&rig.tick()), 0.0, "{effect:?} goes on");
    }
}

#[test]
fn effects_lean_to_their_side_but_reach_both_ears() {
    for (pan, expected) in [
        (-1.0, 0.5),
        (0.0, 1.0),
        (1.0, 2.0),
        (50.0, 2.0),
        (f32::NAN, 1.0),
    ] {
        let mut rig = quiet_rig();
        rig.play(Hit, pan);
        let sound = rig.listen(0.2);
        let left = rms(sound.iter().map(|frame| frame.left));
        let right = rms(sound.iter().map(|frame| frame.right));
        assert!(
            (right / left - expected).abs() < 0.01,
            "at {pan}, {left} and {right}"
        );
    }
}

#[test]
fn each_slider_silences_its_own_sounds() {
    let heard = |music_volume, effect_volume, music, effects: &[Effect]| {
        let mut rig = Rig::playing(Mix {
            music,
            music_volume,
            effect_volume,
            paused: false,
        });
        effects.iter().for_each(|&effect| rig.play(effect, 0.0));
        peak(&rig.listen(1.0)) > 0.0
    };
    assert!(!heard(0.0, 0.0, Music::ClassicRush, &EFFECTS));
    assert!(!heard(0.0, 1.0, Music::ClassicRush, &[]));
    assert!(!heard(1.0, 0.0, Music::Silence, &EFFECTS));
    assert!(!heard(f32::NAN, -1.0, Music::Tune(Tune::Title), &EFFECTS));
    assert!(heard(0.1, 0.0, Music::Tune(Tune::Title), &[]));
    assert!(heard(0.0, 0.1, Music::Silence, &[Shot]));
}

#[test]
fn no_two_shots_are_alike() {
    let mut rig = quiet_rig();
    let [first, second] = [(); 2].map(|()| {
        rig.play(Shot, 0.0);
        rig.listen(0.2)
    });
    assert_ne!(first, second);
}

#[test]
fn endless_gunfire_stays_well_under_the_music() {
    let mut rig = quiet_rig();
    let mut gunfire = Vec::new();
    for _ in 0..24 {
        rig.play(Shot, 0.0);
        gunfire.extend(rig.listen(1.0 / 12.0));
    }
    let music = Rig::playing(loud(Music::Tune(Tune::Classic))).listen(10.0);
    assert!(level(&gunfire) < level(&music) / 3.0);
}

#[test]
fn cues_on_one_tick_make_one_sound() {
    let [one, many] = [1, 200].map(|count| {
        let mut rig = quiet_rig();
        (0..count).for_each(|_| rig.play(ExplosionSmall, 0.0));
        rig.listen(0.5)
    });
    assert_eq!(one, many);
}

#[test]
fn a_stream_of_cues_keeps_to_its_voices() {
    let mut rig = quiet_rig();
    for _ in 0..120 {
        rig.play(ExplosionLarge, 0.0);
        rig.tick();
        let sounding = rig.player.mixer.as_ref().unwrap().voices.track.num_sounds();
        let fading_out = 1;
        assert!(sounding <= ExplosionLarge.voicing().voices + fading_out);
    }
}

#[test]
fn a_bomb_that_kills_two_hundred_over_full_music_does_not_clip() {
    for sweep_ticks in [1, 25] {
        let mut rig = Rig::playing(loud(Music::ClassicRush));
        rig.listen(6.4);
        [Struck, Damage, Bomb]
            .into_iter()
            .for_each(|effect| rig.play(effect, 0.0));
        let mut sizes = [ExplosionSmall, ExplosionMedium, ExplosionLarge]
            .into_iter()
            .cycle();
        let mut sound = Vec::new();
        for _ in 0..sweep_ticks {
            sizes
                .by_ref()
                .take(200 / sweep_ticks)
                .for_each(|size| rig.play(size, 1.0));
            sound.extend(rig.tick());
        }
        sound.extend(rig.listen(2.0));
        // Reaching the ceiling shows that the limiter was put to work.
        assert!(
            (peak(&sound) - CEILING.as_amplitude()).abs() < 0.001,
            "{}",
            peak(&sound)
        );
    }
}
