//! What `sim --timeline` tells the author of a stage.

use crate::content::ShooterRules;
use crate::sim::Event;
use crate::sim::shooter::{Act, Marks, Shooter};
use crate::text::minutes;
use crate::ticks::Ticks;

#[derive(Default)]
pub struct Timeline {
    phase_began: Marks,
    /// Since the last line.
    peak_bullets: usize,
    empty_for: Ticks,
}

impl Timeline {
    /// A page should not be empty for longer.
    const LONGEST_LULL: Ticks = Ticks::seconds(2);

    pub fn note(&mut self, game: &Shooter, events: &[Event]) {
        let (ShooterRules { cast, .. }, Some(campaign)) = (game.rules(), game.campaign()) else {
            return;
        };
        let say = |words: String| {
            eprintln!(
                "{} (tick {}, clock {:.1}) {}",
                minutes(game.now),
                game.now.0,
                campaign.clock.as_seconds(),
                super::inert(words)
            )
        };
        self.peak_bullets = self.peak_bullets.max(game.barrage.bullets().len());
        let is_empty = matches!(campaign.act, Act::Flying)
            && !game
                .enemies
                .iter()
                .any(|enemy| enemy.is_on_page(&cast[enemy.kind]));
        self.empty_for = if is_empty {
            self.empty_for + Ticks::ONE
        } else {
            Ticks::ZERO
        };
        if self.empty_for == Self::LONGEST_LULL + Ticks::ONE {
            say("the page has been empty for two seconds".to_owned());
        }
        for event in events {
            say(match *event {
                Event::PageBegan(stage) => format!(
                    "{} begins, with gun level {}",
                    stage.name(cast),
                    game.gun_level()
                ),
                Event::BossArrived => format!(
                    "a boss arrives, after up to {} bullets",
                    std::mem::take(&mut self.peak_bullets)
                ),
                Event::PhaseBegan(_) => {
                    (self.phase_began, self.peak_bullets) = (game.marks(), 0);
                    continue;
                }
                Event::PhaseEnded { place, beaten, .. } => {
                    let (how, time) = (
                        if beaten { "beaten" } else { "timed out" },
                        minutes(game.now - self.phase_began.ticks),
                    );
                    format!(
                        "{} {how} in {time}, with up to {} bullets",
                        place.name(cast),
                        std::mem::take(&mut self.peak_bullets)
                    )
                }
                Event::Hurt { health, .. } => format!("hit, {health} left"),
                Event::Bombed => "bomb".to_owned(),
                Event::Collected { supply, .. } => format!("collected {}", supply.word()),
                Event::PageCleared(stage) => {
                    let (start, now) = (campaign.page_began, game.marks());
                    let (hits, escaped, fights) = (
                        now.hits - start.hits,
                        now.escaped - start.escaped,
                        minutes(campaign.fight_time),
                    );
                    format!(
                        "{} cleared in {}, with {hits} hits and {escaped} escaped; {fights} in fights so far",
                        stage.name(cast),
                        minutes(now.ticks - start.ticks)
                    )
                }
                _ => continue,
            });
        }
    }
}
