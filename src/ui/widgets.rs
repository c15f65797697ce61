//! The things on a menu.

use glam::{Vec2, vec2};

use super::Context;
use super::menu::Gesture;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::view::{Align, Painter, Text};

#[derive(Clone, Debug)]
pub enum Look {
    Button,
    Tab {
        open: bool,
    },
    Key {
        clashes: bool,
    },
    Switch(bool),
    Slider {
        share: f32,
        value: String,
    },
    Choice(String),
    /// A row that does something when it is pressed.
    Line,
    /// The screen draws what is on it.
    Card,
    /// A frame of `ui/transport`.
    Icon(usize),
    /// A bar that is filled by this share.
    Timeline(f32),
}

impl Look {
    pub fn has_steps(&self) -> bool {
        matches!(
            self,
            Self::Slider { .. } | Self::Timeline(_) | Self::Choice(_) | Self::Switch(_)
        )
    }
}

#[derive(Clone, Debug)]
pub struct Item<T> {
    pub id: T,
    /// On the menus' page.
    pub area: Rect,
    pub label: String,
    pub look: Look,
}

impl<T> Item<T> {
    pub fn button(id: T, centre: Vec2, size: Vec2, label: String) -> Self {
        Self {
            id,
            area: Rect::around(centre, size),
            label,
            look: Look::Button,
        }
    }

    /// The button at the foot of a page.
    pub fn back(id: T, cx: &Context) -> Self {
        Self::button(
            id,
            vec2(240.0, 678.0),
            vec2(170.0, 42.0),
            cx.strings.get("back"),
        )
    }

    /// A line across the page, with its label on the left.
    pub fn row(id: T, y: f32, height: f32, label: String, look: Look) -> Self {
        Self {
            id,
            area: Rect::around(vec2(240.0, y), vec2(430.0, height)),
            label,
            look,
        }
    }

    /// Where a row shows its value. One with no label has its whole width for that.
    fn value_area(&self) -> Rect {
        let left = if self.label.is_empty() { 0.1 } else { 0.52 };
        Rect {
            min: self.area.at(vec2(left, 0.0)),
            max: self
                .area
                .at(vec2(if self.label.is_empty() { 0.9 } else { 0.98 }, 1.0)),
        }
    }

    fn slider_track(&self) -> Rect {
        if let Look::Timeline(_) = self.look {
            return self.area.grown(vec2(0.0, 5.0 - self.area.size().y / 2.0));
        }
        let value = self.value_area();
        Rect::new(
            value.min.x,
            value.centre().y - 7.0,
            value.max.x - 54.0,
            value.centre().y + 7.0,
        )
    }

    pub fn slide(&self, to: Vec2) -> Gesture {
        let track = self.slider_track();
        Gesture::Slide(((to.x - track.min.x) / track.size().x).clamp(0.0, 1.0))
    }

    /// What a click at this place on the page means.
    pub fn click(&self, at: Vec2) -> Gesture {
        let (value, track) = (self.value_area(), self.slider_track());
        match self.look {
            Look::Slider { share, .. } if at.x < track.min.x - 30.0 => Gesture::Slide(share),
            Look::Slider { .. } | Look::Timeline(_) => self.slide(at),
            Look::Choice(_) if (at.x - value.min.x).abs() < 40.0 => Gesture::Step(-1),
            _ => Gesture::Step(1),
        }
    }

    pub fn draw(&self, painter: &mut Painter, marked: bool, time: f32) {
        let (centre, size) = (self.area.centre(), self.area.size());
        let label = Text::new(13.0, Colour::NAVY);
        match &self.look {
            Look::Button => self.draw_button(painter, marked, time),
            Look::Key { clashes } => {
                let tint = if marked {
                    Colour::GOLD
                } else if *clashes {
                    Colour::hex(0xffc4b4)
                } else {
                    Colour::PLAIN
                };
                let scale = (size.y - 3.0) / 32.0;
                let extra = vec2((size.x - 4.0) / scale - 32.0, 0.0);
                painter.placed(centre, scale, 0.0, |painter| {
                    painter.lengthen("ui/key", Vec2::ZERO, 6.0, extra, tint)
                });
                let text = Text::new(size.y * 0.34, Colour::NAVY);
                if *clashes {
                    painter.outline(self.area.grown(Vec2::splat(-1.5)), 2.2, Colour::BRICK);
                }
                painter.write(
                    centre - Vec2::Y * 1.5,
                    &self.label,
                    text.centred().within(size.x - 14.0),
                );
            }
            Look::Tab { open } => {
                self.highlight(painter, marked);
                let text = if *open {
                    label.bold()
                } else {
                    Text::new(13.0, Colour::PENCIL)
                };
                painter.write(centre, &self.label, text.centred().within(size.x - 12.0));
                if *open {
                    painter.cover(
                        "ui/underline",
                        Rect::around(centre + Vec2::Y * 15.0, vec2(size.x, 12.0)),
                        Colour::BRICK,
                    );
                }
            }
            Look::Card if marked => {
                painter.fill(self.area, Colour::GOLD.faded(0.55));
                painter.outline(self.area, 1.2, Colour::NAVY.faded(0.6));
            }
            Look::Card => {}
            Look::Icon(frame) => {
                self.highlight(painter, marked);
                painter.draw(
                    painter
                        .frame("ui/transport", *frame)
                        .at(centre)
                        .tinted(Colour::NAVY),
                );
            }
            Look::Timeline(share) => {
                self.highlight(painter, marked);
                painter.bar(self.slider_track(), *share, Colour::BLUE);
            }
            Look::Line | Look::Switch(_) | Look::Slider { .. } | Look::Choice(_) => {
                self.highlight(painter, marked);
                painter.write(
                    vec2(self.area.min.x + 12.0, centre.y),
                    &self.label,
                    label.within(size.x * 0.47),
                );
                self.draw_value(painter, label);
            }
        }
    }

    fn highlight(&self, painter: &mut Painter, marked: bool) {
        if marked {
            let size = self.area.size().min(vec2(f32::INFINITY, 36.0)) + vec2(10.0, 0.0);
            painter.cover(
                "ui/highlight",
                Rect::around(self.area.centre(), size),
                Colour::GOLD.faded(0.75),
            );
        }
    }

    fn draw_button(&self, painter: &mut Painter, marked: bool, time: f32) {
        const DRAWN_SIZE: Vec2 = vec2(240.0, 52.0);
        let size = self.area.size();
        let scale = size.y / DRAWN_SIZE.y;
        let (tint, grow, tilt) = if marked {
            (Colour::hex(0xffe27a), 1.04, -0.015)
        } else {
            (Colour::PLAIN, 1.0, 0.0)
        };
        painter.placed(self.area.centre(), scale * grow, tilt, |painter| {
            painter.lengthen(
                "ui/button",
                Vec2::ZERO,
                100.0,
                vec2(size.x / scale - DRAWN_SIZE.x, 0.0),
                tint,
            );
            let text = Text::new(18.0, Colour::NAVY)
                .centred()
                .within(size.x / scale - 34.0);
            painter.write(
                vec2(-1.0, -1.5),
                &self.label,
                if marked { text.bold() } else { text },
            );
        });
        if marked {
            let at = vec2(
                self.area.min.x - 6.0 + (time * 6.0).sin() * 2.5,
                self.area.centre().y,
            );
            painter.draw(painter.sprite("ui/pointer").at(at));
        }
    }

    fn draw_value(&self, painter: &mut Painter, text: Text) {
        let area = self.value_area();
        let [left, right] = [0.0, 1.0].map(|across| area.at(vec2(across, 0.5)));
        match &self.look {
            Look::Switch(on) => painter.draw(
                painter
                    .frame("ui/check", usize::from(*on))
                    .at(area.centre()),
            ),
            Look::Line => painter.draw(painter.sprite("ui/arrow").at(area.centre())),
            Look::Slider { share, value } => {
                painter.bar(self.slider_track(), *share, Colour::BLUE);
                painter.write(right, value, text.aligned(Align::Right).within(46.0));
            }
            Look::Choice(value) => {
                painter.draw(
                    painter
                        .sprite("ui/arrow")
                        .stretched(vec2(-1.0, 1.0))
                        .at(left + Vec2::X * 6.0),
                );
                painter.draw(painter.sprite("ui/arrow").at(right - Vec2::X * 6.0));
                painter.write(
                    area.centre(),
                    value,
                    text.centred().within(area.size().x - 40.0),
                );
            }
            _ => {}
        }
    }
}
