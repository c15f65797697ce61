use std::sync::mpsc::sync_channel;

use super::rig::{Rig, Socket, loud, peak};
use crate::audio::player::{RETRY_INTERVAL, Request, STALE_AFTER};
use crate::audio::{Audio, Cue, Effect, Mix, Music, QUEUE_LENGTH};
use crate::content::Tune;

const BOMB: Cue = Cue {
    effect: Effect::Bomb,
    pan: 0.0,
};

fn plug_in_and_wait(rig: &mut Rig) -> f32 {
    rig.socket.state().plugged_in = true;
    peak(&rig.listen(RETRY_INTERVAL.as_secs_f32() + 0.5))
}

#[test]
fn sound_comes_with_the_device_goes_with_it_and_comes_back() {
    let mut rig = Rig::unplugged();
    rig.set_mix(loud(Music::Tune(Tune::Title)));
    for _ in 0..2 {
        rig.play(Effect::Bomb, 0.0);
        assert_eq!(peak(&rig.listen(5.0)), 0.0);
        assert!(rig.player.mixer.is_none());

        assert!(plug_in_and_wait(&mut rig) > 0.01);
        rig.socket.unplug();
    }
}

#[test]
fn a_returning_device_plays_the_newest_mix_and_no_backlog() {
    let mut rig = Rig::playing(loud(Music::Tune(Tune::Classic)));
    rig.socket.unplug();
    rig.play(Effect::Warning, 0.0);
    rig.tick();
    rig.play(Effect::GameOver, 0.0);
    rig.set_mix(loud(Music::Silence));
    assert_eq!(plug_in_and_wait(&mut rig), 0.0);

    rig.play(Effect::Bomb, 0.0);
    assert!(peak(&rig.listen(0.5)) > 0.1);
}

#[test]
fn a_missing_device_is_not_sought_on_every_tick() {
    let mut rig = Rig::unplugged();
    rig.listen(4.5 * RETRY_INTERVAL.as_secs_f32());
    assert_eq!(rig.socket.state().attempts, 5);
}

#[test]
fn a_cue_that_waited_too_long_is_dropped() {
    let mut rig = Rig::playing(loud(Music::Silence));
    rig.player.serve(
        Request::Play {
            cue: BOMB,
            at: rig.now,
        },
        rig.now + 2 * STALE_AFTER,
    );
    assert_eq!(peak(&rig.listen(0.5)), 0.0);
}

#[test]
fn a_hung_driver_does_not_hold_up_the_game() {
    let socket = Socket::default();
    let _hang = socket.state();
    let mut audio = Audio::start::<Socket>(socket.clone());
    (0..2 * QUEUE_LENGTH).for_each(|_| audio.play(BOMB));
    audio.set_mix(loud(Music::Tune(Tune::Title)));
    drop(audio);
}

#[test]
fn a_mix_is_sent_once_and_survives_a_full_queue() {
    let (sender, receiver) = sync_channel(1);
    let mut audio = Audio {
        requests: Some(sender),
        sent_mix: Mix::SILENT,
    };
    let mix = loud(Music::Tune(Tune::Title));
    audio.play(BOMB);
    let received = [(); 3].map(|()| {
        audio.set_mix(mix);
        receiver.try_recv().ok()
    });
    assert_eq!(received[1..], [Some(Request::SetMix(mix)), None]);
}
