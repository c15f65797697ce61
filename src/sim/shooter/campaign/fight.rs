//! A boss, from being sketched in to blowing up.

use glam::Vec2;
use serde::Serialize;

use super::{Act, Campaign, Marks};
use crate::content::{Blast, BossRules, Cast, Ease, Encounter, Phase, ShooterRules, StageId};
use crate::sim::Event;
use crate::sim::random::Random;
use crate::sim::shooter::{EnemyId, Motion, Pickup, Pose, Shooter};
use crate::ticks::Ticks;

/// Between the explosions of a dying boss.
const THROES: Ticks = Ticks(9);

/// One phase of one of a stage's fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PhasePlace {
    pub stage: StageId,
    pub fight: usize,
    pub phase: usize,
}

impl PhasePlace {
    /// In the order in which they are met.
    pub fn all(cast: &Cast, stage: StageId) -> impl Iterator<Item = Self> {
        let fights = cast[stage].fights.iter().enumerate();
        fights.flat_map(move |(fight, encounter)| {
            (0..cast[encounter.boss].phase.len()).map(move |phase| Self {
                stage,
                fight,
                phase,
            })
        })
    }

    /// Such as `headmaster/2`, which is how files and the command line name it.
    pub fn name(self, cast: &Cast) -> String {
        format!(
            "{}/{}",
            self.encounter(cast).boss.name(cast),
            self.phase + 1
        )
    }

    pub fn encounter(self, cast: &Cast) -> &Encounter {
        &cast[self.stage].fights[self.fight]
    }

    pub fn boss(self, cast: &Cast) -> &BossRules {
        &cast[self.encounter(cast).boss]
    }

    pub fn rules(self, cast: &Cast) -> &Phase {
        &self.boss(cast).phase[self.phase]
    }

    fn home(self, cast: &Cast) -> Vec2 {
        self.rules(cast).home.unwrap_or(self.boss(cast).home)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Stance {
    /// Being sketched in.
    Entering,
    /// On its way from here to where the next phase starts.
    Resting(Vec2),
    Attacking,
    /// It was shot down, rather than outlasted.
    Dying {
        beaten: bool,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fight {
    pub place: PhasePlace,
    pub body: EnemyId,
    pub stance: Stance,
    /// Of the stance.
    pub age: Ticks,
    pub phase_began: Marks,
}

impl Fight {
    /// As a share of the phase's.
    pub fn health_left(&self, game: &Shooter) -> f32 {
        let health = game.enemies.find(self.body).and_then(|body| body.health);
        health.unwrap_or(0) as f32 / self.place.rules(&game.rules.cast).health as f32
    }
}

impl Shooter {
    pub(super) fn begin_fight(&mut self, campaign: &mut Campaign, place: PhasePlace) {
        let (cast, home) = (&self.rules.cast, place.home(&self.rules.cast));
        let body = self
            .enemies
            .add_anyway(
                cast,
                place.boss(cast).enemy,
                Pose::upright(home, false),
                Motion::Sent(home),
            )
            .id;
        let is_practice = campaign.sortie.route == super::Route::From(place);
        let stance = if is_practice {
            Stance::Resting(home)
        } else {
            Stance::Entering
        };
        campaign.next_fight = place.fight + 1;
        campaign.act = self.adopt(Fight {
            place,
            body,
            stance,
            age: Ticks::ZERO,
            phase_began: self.marks(),
        });
    }

    /// Puts the boss in the state that a new stance calls for.
    fn adopt(&mut self, fight: Fight) -> Act {
        for enemy in self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.root == fight.body)
        {
            enemy.dormant = fight.stance != Stance::Attacking;
            if enemy.is_whole() {
                enemy.health = Some(fight.place.rules(&self.rules.cast).health);
            }
        }
        Act::Fight(Fight {
            age: Ticks::ZERO,
            phase_began: self.marks(),
            ..fight
        })
    }

    fn send_boss(&mut self, fight: Fight, to: Vec2) {
        if let Some(body) = self.enemies.find_mut(fight.body) {
            body.motion = Motion::Sent(to);
        }
    }

    pub(super) fn direct_fight(
        &mut self,
        campaign: &mut Campaign,
        mut fight: Fight,
        rules: &ShooterRules,
        events: &mut Vec<Event>,
    ) {
        let (cast, time) = (&rules.cast, fight.age);
        let (phase, home) = (fight.place.rules(cast), fight.place.home(cast));
        fight.age.advance();
        campaign.act = Act::Fight(fight);
        match fight.stance {
            Stance::Entering if time < rules.campaign.entrance => {}
            Stance::Resting(from) if time < rules.campaign.rest => {
                self.send_boss(
                    fight,
                    from.lerp(
                        home,
                        Ease::Both.apply(fight.age.share_of(rules.campaign.rest)),
                    ),
                );
            }
            Stance::Entering | Stance::Resting(_) => {
                campaign.act = self.adopt(Fight {
                    stance: Stance::Attacking,
                    ..fight
                });
                events.push(Event::PhaseBegan(fight.place));
            }
            Stance::Attacking => {
                campaign.fight_time.advance();
                self.send_boss(
                    fight,
                    home + phase
                        .path
                        .map_or(Vec2::ZERO, |path| cast[path].at(fight.age)),
                );
                self.start_weapons(&phase.fire, fight.body, time, events);
                self.send_waves(&phase.waves, time, campaign);
            }
            Stance::Dying { .. } if time < rules.campaign.death => events.extend(self.throe(fight)),
            Stance::Dying { beaten } => {
                self.bury(fight, beaten, events);
                campaign.clock.advance();
                campaign.act = Act::Flying;
            }
        }
    }

    /// An explosion somewhere on the boss, every so often.
    fn throe(&self, fight: Fight) -> Option<Event> {
        let mut random = fight
            .age
            .is_on(THROES)
            .then(|| Random::new(fight.age.0.into()))?;
        let family: Vec<_> = self.enemies.family(fight.body).collect();
        let enemy = if random.coin() {
            family.first()
        } else {
            random.pick(&family)
        }?;
        let at = random.within(
            enemy
                .shape(&self.rules.cast[enemy.kind])
                .grown(Vec2::splat(24.0)),
        );
        Some(Event::Wrecked {
            blast: if random.coin() {
                Blast::Medium
            } else {
                Blast::Small
            },
            at,
        })
    }

    fn bury(&mut self, fight: Fight, beaten: bool, events: &mut Vec<Event>) {
        let Some(body) = self.enemies.find(fight.body).cloned() else {
            return;
        };
        let (rules, at) = (&self.rules.cast[body.kind], body.pose.position);
        self.enemies.escaped += u32::from(!beaten);
        let points = if beaten {
            self.score
                .add_kill(&self.rules.flying.combo, rules.score, self.now)
        } else {
            0
        };
        self.pickups.extend(body.drop.map(|supply| Pickup {
            supply,
            position: at,
        }));
        self.wipe(None, events);
        events.extend(beaten.then_some(Event::EnemyDown {
            kind: body.kind,
            blast: Blast::Large,
            at,
            points,
        }));
        events.push(Event::BossDown { at });
    }

    /// Ends a phase whose health or time has run out. If both do in one tick, it was beaten.
    pub(in crate::sim::shooter) fn judge_phase(&mut self, events: &mut Vec<Event>) {
        let Some(&fight) = self
            .fight()
            .filter(|fight| fight.stance == Stance::Attacking)
        else {
            return;
        };
        let Some((at, beaten)) = self
            .enemies
            .find(fight.body)
            .map(|body| (body.pose.position, body.is_down()))
        else {
            return;
        };
        if !beaten && fight.age < fight.place.rules(&self.rules.cast).time {
            return;
        }
        self.with_campaign(|game, campaign, rules| {
            let (place, clean) = (
                fight.place,
                beaten && game.medals_since(fight.phase_began).is_clean(),
            );
            let bonus = if clean {
                place.rules(&rules.cast).bonus
            } else {
                0
            };
            game.score.points += bonus;
            game.wipe(Some(fight.body), events);
            events.push(Event::PhaseEnded {
                place,
                at,
                beaten,
                clean,
                bonus,
            });

            let next = place.boss(&rules.cast).phase.get(place.phase + 1);
            if next.is_some_and(|next| next.mend) {
                game.enemies.mend(&rules.cast, fight.body);
            }
            campaign.act = game.adopt(match next {
                Some(_) => Fight {
                    place: PhasePlace {
                        phase: place.phase + 1,
                        ..place
                    },
                    stance: Stance::Resting(at),
                    ..fight
                },
                None => Fight {
                    stance: Stance::Dying { beaten },
                    ..fight
                },
            });
        });
    }

    /// Rubs out every threat, and every enemy but one that is `spared`.
    pub(super) fn wipe(&mut self, spared: Option<EnemyId>, events: &mut Vec<Event>) {
        let cast = &self.rules.cast;
        let seen = self
            .barrage
            .bullets()
            .iter()
            .filter(|bullet| cast[bullet.kind].sprite.is_some());
        events.extend(seen.map(|bullet| Event::Erased {
            at: bullet.position,
        }));
        self.barrage.clear();
        self.beams.clear();
        self.enemies.remove(
            |enemy| Some(enemy.root) != spared,
            |enemy, _| {
                events.push(Event::Wrecked {
                    blast: cast[enemy.kind].blast,
                    at: enemy.pose.position,
                })
            },
        );
    }
}
