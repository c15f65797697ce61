//! The part of the arena that is on the page.

use glam::{Affine2, Vec2};

use crate::geometry::Rect;

const ZOOM_PER_NOTCH: f32 = 1.25;
const MOST_ZOOM: f32 = 16.0;

pub struct Camera {
    arena: Rect,
    page: Vec2,
    seen: Rect,
}

impl Camera {
    pub fn new(arena: Rect, page: Vec2) -> Self {
        Self {
            arena,
            page,
            seen: arena,
        }
    }

    pub fn arena_to_page(&self) -> Affine2 {
        Affine2::from_scale(self.page / self.seen.size())
            * Affine2::from_translation(-self.seen.min)
    }

    /// Keeps what is at the `pivot` on the page in its place.
    pub fn zoom(&mut self, notches: f32, pivot: Vec2) {
        let size = (self.seen.size() / ZOOM_PER_NOTCH.powf(notches))
            .clamp(self.arena.size() / MOST_ZOOM, self.arena.size());
        let share = (pivot / self.page).clamp(Vec2::ZERO, Vec2::ONE);
        self.look_at(self.seen.at(share) - size * share, size);
    }

    /// By a distance on the page.
    pub fn pan(&mut self, distance: Vec2) {
        self.look_at(
            self.seen.min + distance * self.seen.size() / self.page,
            self.seen.size(),
        );
    }

    fn look_at(&mut self, corner: Vec2, size: Vec2) {
        let corner = Rect {
            max: self.arena.max - size,
            ..self.arena
        }
        .clamp(corner);
        self.seen = Rect::sized(size).shifted(corner);
    }
}
