//! Packs bullets into eight bytes each: a place on the screen, a heading and a kind.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use glam::{Affine2, Vec2};
use wgpu::WriteOnly;

use crate::content::BulletKind;
use crate::geometry::rounded;
use crate::sim::bullets::Columns;

pub const BYTES: usize = size_of::<[u32; 2]>();

/// The length of `looks` in `bullets.wgsl`. Later kinds are drawn as the last.
pub const MOST_LOOKS: usize = BulletKind::MOST;

/// Upload memory is slow to write piecemeal, so bullets are gathered in batches on the stack.
const BATCH: usize = 512;

/// More than this many are split between threads.
const ONE_THREAD: usize = 1 << 16;

/// `to_area` takes field units to a share of the area that places are measured across. What falls
/// outside is put on its edge.
pub fn pack_bullets(bullets: Columns, to_area: Affine2, lag: f32, mut out: WriteOnly<[u8]>) {
    let count = bullets.len();
    if count > ONE_THREAD {
        let (front, back) = out.split_at(count / 2 * BYTES);
        rayon::join(
            || pack_bullets(bullets.slice(0..count / 2), to_area, lag, front),
            || pack_bullets(bullets.slice(count / 2..count), to_area, lag, back),
        );
        return;
    }
    let mut batch = [[0; 2]; BATCH];
    for start in (0..count).step_by(BATCH) {
        let end = count.min(start + BATCH);
        let batch = &mut batch[..end - start];
        dispatch!(Level::new(), simd => pack_batch(simd, bullets.slice(start..end), to_area, lag, batch));
        out.slice(start * BYTES..end * BYTES)
            .copy_from_slice(bytemuck::cast_slice(batch));
    }
}

#[simd]
fn pack_batch<S: Simd>(_: S, bullets: Columns, to_area: Affine2, lag: f32, out: &mut [[u32; 2]]) {
    let bullets = bullets.slice(0..out.len());
    for (index, packed) in out.iter_mut().enumerate() {
        let bullet = bullets.get(index);
        let place = to_area.transform_point2(bullet.position - bullet.velocity * lag);
        let place = rounded(place.max(Vec2::ZERO).min(Vec2::ONE) * 65535.0);
        // A bullet at rest points down.
        let heading = bullet.velocity + Vec2::new(0.0, 1e-12);
        let heading = rounded(heading * (127.0 / heading.abs().max_element()) + 128.0);
        let kind = u32::from(bullet.kind.0).min(MOST_LOOKS as u32 - 1);
        *packed = [
            place.x | place.y << 16,
            heading.x | heading.y << 8 | kind << 16,
        ];
    }
}
