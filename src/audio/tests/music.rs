use std::io::Cursor;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::rig::{Rig, SAMPLE_RATE, level, loud, peak, rms};
use crate::audio::{Mix, Music};
use crate::content::Tune;

/// A theme's stems, each decoded whole by kira.
fn stems(theme: Tune) -> Vec<Vec<Frame>> {
    let (main, layer) = crate::audio::theme::stems(theme);
    let decode = |ogg| {
        StaticSoundData::from_cursor(Cursor::new(ogg))
            .unwrap()
            .frames
            .to_vec()
    };
    [main].into_iter().chain(layer).map(decode).collect()
}

/// Checks that from `second` on, `heard` is the sum of the looping `stems`, sample for sample.
#[track_caller]
fn assert_plays(heard: &[Frame], second: usize, stems: &[Vec<Frame>]) {
    assert!(heard.len() > second * SAMPLE_RATE);
    for (index, frame) in heard.iter().enumerate().skip(second * SAMPLE_RATE) {
        let error = stems
            .iter()
            .fold(*frame, |rest, stem| rest - stem[index % stem.len()]);
        assert!(peak(&[error]) < 1e-4, "frame {index} is out by {error:?}");
    }
}

/// How sharply the wave turns at each frame. A click is a spike in this.
fn kinks(sound: &[Frame]) -> Vec<Frame> {
    sound
        .array_windows()
        .map(|&[before, at, after]| before + after - at * 2.0)
        .collect()
}

#[test]
fn themes_loop_with_no_gap_or_click_and_their_stems_in_step() {
    for (music, theme, least_seconds) in [
        (Music::Tune(Tune::Title), Tune::Title, 90),
        (Music::ClassicRush, Tune::Classic, 90),
        (Music::Tune(Tune::Snake), Tune::Snake, 60),
        (Music::Tune(Tune::Catch), Tune::Catch, 60),
    ] {
        let stems = stems(theme);
        let seam = stems[0].len();
        assert!(seam >= least_seconds * SAMPLE_RATE, "{music:?} is short");
        assert!(stems.iter().all(|stem| stem.len() == seam));

        let heard = Rig::playing(loud(music)).listen((seam / SAMPLE_RATE + 4) as f32);
        assert_plays(&heard, 1, &stems);

        let around = |frames: usize| &heard[seam - frames..seam + frames];
        assert!(
            around(2400).chunks(240).all(|moment| level(moment) > 0.002),
            "{music:?} gaps"
        );
        let lead_up = &heard[seam - SAMPLE_RATE / 100..seam - 2];
        assert!(
            peak(&kinks(around(2))) < 2.0 * peak(&kinks(lead_up)),
            "{music:?} clicks"
        );
    }
}

#[test]
fn the_layer_joins_and_leaves_without_moving_the_music() {
    let stems = stems(Tune::Classic);
    let mut rig = Rig::playing(loud(Music::Tune(Tune::Classic)));
    let mut heard = rig.listen(2.0);
    assert_plays(&heard, 1, &stems[..1]);

    rig.set_mix(loud(Music::ClassicRush));
    heard.extend(rig.listen(3.0));
    assert_plays(&heard, 4, &stems);

    rig.set_mix(loud(Music::Tune(Tune::Classic)));
    heard.extend(rig.listen(3.0));
    assert_plays(&heard, 7, &stems[..1]);
}

#[test]
fn one_theme_gives_way_to_the_next_and_then_to_silence() {
    let mut rig = Rig::playing(loud(Music::Tune(Tune::Title)));
    rig.listen(1.0);
    rig.set_mix(loud(Music::Tune(Tune::Classic)));
    assert_plays(&rig.listen(2.0), 1, &stems(Tune::Classic)[..1]);

    rig.set_mix(loud(Music::Silence));
    assert!(peak(&rig.tick()) > 0.0, "it fades rather than stops");
    rig.listen(1.0);
    assert_eq!(peak(&rig.listen(0.5)), 0.0);
}

#[test]
fn pausing_lowers_and_muffles_the_music() {
    let [playing, paused] = [false, true].map(|paused| {
        Rig::playing(Mix {
            paused,
            ..loud(Music::Tune(Tune::Classic))
        })
        .listen(3.0)
    });
    let brightness = |sound| rms(kinks(sound).iter().map(|kink| kink.left)) / level(sound);
    assert!((0.2..0.5).contains(&(level(&paused) / level(&playing))));
    assert!(brightness(&paused) < brightness(&playing) / 4.0);
}
