//! A page's title as it begins, and its results as it ends.

use glam::{Vec2, vec2};

use super::Shot;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::sim::shooter::{Act, Campaign, Route};
use crate::text::{grouped, minutes};
use crate::view::{Align, Painter, Text, ease};

impl Shot<'_, '_> {
    /// Such as "Page 1: The Coast". A mod's page has no number.
    pub(super) fn page_title(&self, painter: &Painter, campaign: &Campaign) -> String {
        painter
            .strings
            .page_title(self.game.rules(), campaign.stage)
    }

    pub(super) fn draw_title(&self, painter: &mut Painter, campaign: &Campaign) {
        let age = self.time - campaign.page_began.ticks.as_f32();
        if matches!(campaign.sortie.route, Route::From(_)) {
            return;
        }
        painter.faded(ease(15.0, 35.0, age) - ease(150.0, 180.0, age), |painter| {
            painter.placed(vec2(240.0, 230.0), 1.0, -0.04, |painter| {
                painter.lengthen(
                    "ui/button",
                    Vec2::ZERO,
                    100.0,
                    vec2(150.0, 0.0),
                    Colour::PLAIN,
                );
                painter.write(
                    vec2(0.0, -1.5),
                    &self.page_title(painter, campaign),
                    Text::new(20.0, Colour::NAVY).bold().centred().within(350.0),
                );
            });
        });
    }

    pub(super) fn draw_card(&self, painter: &mut Painter, campaign: &Campaign) {
        let Act::Card(age) = campaign.act else { return };
        let (age, length) = (
            age.as_f32() - self.lag,
            self.game.rules().campaign.card.as_f32(),
        );
        let (start, now) = (campaign.page_began, self.game.marks());
        let rows = [
            ("card-kills", grouped(now.kills - start.kills)),
            ("card-grazes", grouped(now.grazes - start.grazes)),
            ("card-hits", grouped((now.hits - start.hits).into())),
            (
                "card-time",
                minutes(now.ticks - start.ticks - crate::ticks::Ticks(age.ceil() as u32)),
            ),
        ];
        painter.faded(
            ease(0.0, 20.0, age) - ease(length - 15.0, length, age),
            |painter| {
                painter.placed(
                    vec2(240.0, 300.0 + 40.0 * (1.0 - ease(0.0, 20.0, age))),
                    0.95,
                    0.02,
                    |painter| {
                        painter.draw(painter.sprite("ui/sheet"));
                        painter.say(
                            vec2(0.0, -146.0),
                            "page-cleared",
                            Text::new(26.0, Colour::BRICK)
                                .bold()
                                .centred()
                                .within(330.0),
                        );
                        painter.write(
                            vec2(0.0, -108.0),
                            &self.page_title(painter, campaign),
                            Text::new(14.0, Colour::PENCIL).centred().within(330.0),
                        );
                        for (row, (label, value)) in rows.iter().enumerate() {
                            let (y, text) =
                                (-66.0 + 29.0 * row as f32, Text::new(14.0, Colour::NAVY));
                            painter.say(vec2(-130.0, y), label, text);
                            painter.write(vec2(130.0, y), value, text.aligned(Align::Right));
                        }
                        self.draw_medals(painter, campaign, age);
                    },
                );
            },
        );
    }

    /// Each one that was won is slapped on in turn.
    fn draw_medals(&self, painter: &mut Painter, campaign: &Campaign, age: f32) {
        let won = self.game.medals_since(campaign.page_began).list();
        for (index, label) in ["medal-no-hit", "medal-no-bomb", "medal-all-kills"]
            .into_iter()
            .enumerate()
        {
            let (at, award) = (
                vec2(112.0 * (index as f32 - 1.0), 92.0),
                painter.frame("ui/award", index),
            );
            let landed = ease(0.0, 10.0, age - 50.0 - 30.0 * index as f32) * f32::from(won[index]);
            painter.draw(award.at(at).faded(0.15));
            painter.draw(
                award
                    .scaled(2.2 - 1.1 * landed)
                    .turned(0.12 * (index as f32 - 1.2))
                    .at(at)
                    .faded(landed),
            );
            if landed > 0.0 {
                painter.cover(
                    "ui/highlight",
                    Rect::around(at + Vec2::Y * 54.0, vec2(104.0, 22.0)),
                    Colour::GOLD.faded(0.8 * landed),
                );
            }
            painter.say(
                at + Vec2::Y * 52.0,
                label,
                Text::new(
                    11.0,
                    if won[index] {
                        Colour::NAVY
                    } else {
                        Colour::GRAPHITE
                    },
                )
                .centred()
                .within(100.0),
            );
        }
    }
}
