//! Score, health, bombs and combo: on notes beside the page, or on the page when there is no room.

use glam::{Vec2, vec2};

use super::Shot;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::sim::shooter::Condition;
use crate::text::grouped;
use crate::ticks::Ticks;
use crate::view::desk::{self, Mood};
use crate::view::{Align, Layout, Painter, Text, pop};

impl Shot<'_, '_> {
    /// The combo's length, the share of its time that is left, and the scale of its pop.
    fn combo(&self) -> (u64, f32, f32) {
        let (score, rules) = (&self.game.score, &self.game.rules().flying.combo);
        let since = self.time + 1.0 - score.last_kill.as_f32();
        let length = score.combo(rules, self.game.now);
        (
            length,
            if length > 0 {
                1.0 - (self.time + 1.0 - score.kept_alive.as_f32()) / rules.window.as_f32()
            } else {
                0.0
            },
            pop(since),
        )
    }

    /// The share of the double shot that is left.
    fn double_shot(&self) -> f32 {
        self.game
            .hero
            .double_shot
            .share_of(self.game.rules().flying.supply.double_shot)
    }

    fn draw_hearts(&self, painter: &mut Painter, first: Vec2, scale: f32) {
        let health = self.game.hero.health;
        for heart in 0..self.game.rules().flying.hero.health {
            let beat = if health == 1 && heart == 0 {
                pop(self.time % 40.0)
            } else {
                1.0
            };
            let lost = if heart == health {
                pop(self.time - self.view.hurt_at)
            } else {
                1.0
            };
            let sprite = painter
                .frame("ui/heart", usize::from(heart >= health))
                .scaled(scale * beat * lost);
            painter.draw(sprite.at(first + Vec2::X * heart as f32 * 49.0 * scale));
        }
    }

    fn draw_bombs(&self, painter: &mut Painter, first: Vec2, scale: f32) {
        for bomb in 0..self.game.rules().flying.bomb.most {
            let sprite = painter
                .frame("ui/bomb", usize::from(bomb >= self.game.hero.bombs))
                .scaled(scale);
            painter.draw(sprite.at(first + Vec2::X * bomb as f32 * 46.0 * scale));
        }
    }

    pub(super) fn draw_page_hud(&self, painter: &mut Painter, layout: &Layout) {
        painter.draw(
            painter
                .sprite("ui/pause")
                .at(layout.pause_button().centre()),
        );
        if layout.has_room_for_notes() {
            return;
        }
        let score = Text::new(22.0, Colour::NAVY)
            .bold()
            .outlined(Colour::WHITE)
            .within(220.0);
        painter.write(vec2(16.0, 26.0), &grouped(self.game.score.points), score);
        // The outlines of what is spent would be lost on a dark page.
        for patch in [
            Rect::new(268.0, 5.0, 440.0, 45.0),
            Rect::new(3.0, 674.0, 114.0, 714.0),
        ] {
            painter.cover("ui/highlight", patch, Colour::PAPER);
        }
        self.draw_hearts(painter, vec2(296.0, 25.0), 0.6);
        self.draw_bombs(painter, vec2(26.0, 694.0), 0.66);
        if let (length @ 2.., left, scale) = self.combo() {
            let text = Text::new(15.0 * scale, Colour::BRICK)
                .bold()
                .outlined(Colour::WHITE);
            // Below a boss's ruler.
            let y = if self.game.fight().is_some() {
                112.0
            } else {
                58.0
            };
            painter.write(vec2(16.0, y), &format!("×{length}"), text);
            painter.bar(
                Rect::new(16.0, y + 15.0, 86.0, y + 22.0),
                left,
                Colour::BRICK,
            );
        }
        if self.moment.ghost.is_some() {
            let text = Text::new(11.0, Colour::NAVY)
                .bold()
                .outlined(Colour::WHITE)
                .centred()
                .within(250.0);
            painter.write(
                vec2(250.0, 700.0),
                &self
                    .moment
                    .footnote(painter.strings, self.game.score.points),
                text,
            );
        }
        if self.game.campaign().is_some() {
            painter.draw(painter.sprite("ui/bolt").scaled(0.6).at(vec2(412.0, 694.0)));
            painter.write(
                vec2(426.0, 695.0),
                &format!("LV{}", self.game.gun_level()),
                Text::new(14.0, Colour::NAVY).bold().outlined(Colour::WHITE),
            );
        } else if self.game.hero.double_shot > Ticks::ZERO {
            painter.draw(painter.sprite("ui/bolt").scaled(0.6).at(vec2(380.0, 694.0)));
            painter.bar(
                Rect::new(396.0, 690.0, 466.0, 699.0),
                self.double_shot(),
                Colour::BLUE,
            );
        }
    }

    pub(super) fn draw_notes(&self, painter: &mut Painter, layout: &Layout) {
        let points = self.game.score.points;
        let [left, right] = layout.margins();
        let heading = Text::new(17.0, Colour::NAVY);

        let best = self.moment.footnote(painter.strings, points);
        desk::score_card(
            painter,
            layout,
            &painter.strings.get("score"),
            &grouped(points),
            &best,
        );
        desk::note(
            painter,
            left,
            ("desk/combo-note", vec2(-167.0, 308.0), 0.052),
            |painter| self.draw_combo(painter),
        );
        if let Some(name) = &self.moment.pilot {
            desk::photo(painter, layout, self.mood(), name);
        }

        desk::note(
            painter,
            right,
            ("desk/health-card", vec2(197.0, 101.0), 0.04),
            |painter| {
                painter.say(vec2(-112.0, -33.0), "health", heading);
                self.draw_hearts(painter, vec2(-92.0, 18.0), 0.94);
            },
        );
        desk::note(
            painter,
            right,
            ("desk/bomb-note", vec2(143.0, 258.0), -0.06),
            |painter| {
                painter.say(vec2(-70.0, -50.0), "bombs", heading);
                self.draw_bombs(painter, vec2(-47.0, -2.0), 1.0);
                if !self.moment.prompts.bomb.is_empty() {
                    painter.keycap(vec2(0.0, 48.0), &self.moment.prompts.bomb);
                }
            },
        );
        desk::note(
            painter,
            right,
            ("desk/gun-note", vec2(300.0, 268.0), 0.08),
            |painter| {
                painter.say(vec2(-54.0, -41.0), "guns", heading);
                painter.draw(painter.sprite("ui/bolt").at(vec2(-30.0, 2.0)));
                self.draw_gun(painter);
            },
        );
        desk::list_sheet(painter, layout, "wanted", |painter| {
            match self.game.campaign() {
                Some(campaign) => self.draw_poster(
                    painter,
                    &self.game.rules().cast[campaign.stage],
                    campaign.next_fight,
                ),
                None => self.draw_tally(painter),
            }
        });
        if let Some(campaign) = self.game.campaign() {
            let title = self.page_title(painter, campaign);
            desk::on_score_card(painter, layout, |painter| {
                _ = painter.write(
                    vec2(128.0, -50.0),
                    &title,
                    Text::new(10.5, Colour::PENCIL)
                        .aligned(Align::Right)
                        .within(150.0),
                )
            });
        }
    }

    fn draw_gun(&self, painter: &mut Painter) {
        let (level, text) = (
            self.game.gun_level(),
            Text::new(26.0, Colour::NAVY).within(66.0),
        );
        if self.game.campaign().is_none() {
            painter.write(vec2(-2.0, 3.0), &format!("×{level}"), text);
            return painter.bar(
                Rect::new(-52.0, 34.0, 48.0, 46.0),
                self.double_shot(),
                Colour::BLUE,
            );
        }
        painter.write(vec2(-10.0, 3.0), &format!("LV{level}"), text);
        let levels = self.game.plane().levels.len() as u32;
        for index in 0..levels {
            let width = 104.0 / levels as f32;
            let cell =
                Rect::new(-54.0, 34.0, width - 58.0, 46.0).shifted(Vec2::X * width * index as f32);
            painter.fill(
                cell,
                if index < level {
                    Colour::BLUE
                } else {
                    Colour::WHITE.faded(0.5)
                },
            );
            painter.outline(cell, 1.2, Colour::NAVY);
        }
    }

    fn draw_combo(&self, painter: &mut Painter) {
        let (length, left, scale) = self.combo();
        painter.say(vec2(-72.0, -58.0), "combo", Text::new(17.0, Colour::INK));
        painter.placed(vec2(0.0, 5.0), 0.55 + 0.38 * scale, -0.1, |painter| {
            painter.draw(painter.sprite("ui/burst"));
            let text = match length {
                0 => Text::new(28.0, Colour::GRAPHITE),
                _ => Text::new(32.0, Colour::BRICK).bold().outlined(Colour::INK),
            };
            painter.write(
                Vec2::ZERO,
                &format!("×{length}"),
                text.centred().within(90.0),
            );
        });
        painter.bar(Rect::new(-70.0, 58.0, 64.0, 71.0), left, Colour::BRICK);
    }

    /// Each kind of enemy with its bounty, and how many have been shot down.
    fn draw_tally(&self, painter: &mut Painter) {
        let rules = self.game.rules();
        let mut kinds: Vec<_> = rules
            .classic
            .timers
            .iter()
            .take(4)
            .map(|timer| {
                (
                    &rules.cast[timer.enemy],
                    self.view.tally[usize::from(timer.enemy.0)],
                )
            })
            .collect();
        kinds.sort_by_key(|(kind, _)| kind.score);
        for (row, (kind, count)) in kinds.into_iter().enumerate() {
            let y = -62.0 + 50.0 * row as f32;
            let scale = (vec2(70.0, 42.0) / kind.size).min_element().min(0.8);
            painter.draw(
                painter
                    .sprite(kind.sprite.as_deref().unwrap_or_default())
                    .scaled(scale)
                    .at(vec2(-46.0, y)),
            );
            painter.write(
                vec2(-2.0, y),
                &grouped(kind.score),
                Text::new(11.0, Colour::PENCIL),
            );
            let text = Text::new(17.0, Colour::INK)
                .aligned(Align::Right)
                .within(52.0);
            painter.write(vec2(102.0, y), &format!("×{count}"), text);
        }
    }

    fn mood(&self) -> Mood {
        let struck = matches!(self.game.hero.condition, Condition::Struck(_));
        if self.game.hero.health == 0 {
            Mood::KnockedOut
        } else if struck || self.time - self.view.hurt_at < 70.0 {
            Mood::Wincing
        } else if self.time - self.view.cheered_at < 50.0 {
            Mood::Cheering
        } else {
            Mood::Confident
        }
    }
}
