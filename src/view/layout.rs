//! Where the notebook lies in a window of any shape.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Mat2, UVec2, Vec2, vec2};

use crate::content::FIELD;
use crate::geometry::Rect;
use crate::scene::Detail;
use crate::settings::Rotation;

/// The page of the shooter and of every menu.
pub const PAGE: Vec2 = FIELD.max;

/// The desk's width beside the page at which notes are full size, and the least that holds them.
const FULL_MARGIN: f32 = 400.0;
const LEAST_MARGIN: f32 = 230.0;

/// How far the notebook's binding reaches beyond the page.
const BINDING: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: UVec2,
    pub rotation: Rotation,
}

impl Viewport {
    pub fn upright(pixels: UVec2) -> Self {
        Self {
            pixels,
            rotation: Rotation::None,
        }
    }

    pub fn detail(self) -> Detail {
        Detail::for_scale(self.layout(PAGE).to_pixels.matrix2.x_axis.length())
    }

    /// Shows the whole of a `page` as large as it fits, in the middle.
    pub fn layout(self, page: Vec2) -> Layout {
        let pixels = self.pixels.max(UVec2::ONE).as_vec2();
        let turn = match self.rotation {
            Rotation::None => Mat2::IDENTITY,
            Rotation::Left => quarter_turn(-FRAC_PI_2),
            Rotation::Right => quarter_turn(FRAC_PI_2),
        };
        let matrix = turn * ((turn * pixels).abs() / page).min_element();
        let to_pixels =
            Affine2::from_mat2_translation(matrix, ((pixels - matrix * page) / 2.0).round());
        Layout {
            to_pixels,
            page: Rect::sized(page),
            visible: Rect::sized(pixels).transformed(to_pixels.inverse()),
        }
    }
}

fn quarter_turn(angle: f32) -> Mat2 {
    Mat2::from_cols_array(&Mat2::from_angle(angle).to_cols_array().map(f32::round))
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// From page units.
    pub to_pixels: Affine2,
    pub page: Rect,
    /// The whole window, in page units.
    pub visible: Rect,
}

impl Layout {
    pub fn to_page(&self, pixel: Vec2) -> Vec2 {
        self.to_pixels.inverse().transform_point2(pixel)
    }

    pub fn has_room_for_notes(&self) -> bool {
        -self.visible.min.x >= LEAST_MARGIN
    }

    /// The desk to the left and right of the page. Each has x = 0 at the page's edge, and shrinks
    /// to fit a narrow desk.
    pub fn margins(&self) -> [Affine2; 2] {
        let room = if self.has_room_for_notes() {
            -self.visible.min.x
        } else {
            FULL_MARGIN
        };
        let scale = ((room - BINDING) / (FULL_MARGIN - BINDING)).min(1.0);
        let slack = vec2(BINDING, self.page.centre().y) * (1.0 - scale);
        [
            vec2(-slack.x, slack.y),
            vec2(self.page.max.x + slack.x / 2.0, slack.y),
        ]
        .map(|origin| Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin))
    }

    pub fn pause_button(&self) -> Rect {
        Rect::around(vec2(self.page.max.x - 24.0, 24.0), Vec2::splat(44.0))
    }
}
