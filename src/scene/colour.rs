//! Colours, and the notebook's palette.

/// sRGB, which is blended as it is, as in the drawings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub opacity: f32,
}

impl Colour {
    /// Leaves a sprite as it was drawn.
    pub const PLAIN: Self = Self::hex(0xffffff);
    pub const PAPER: Self = Self::hex(0xf9f1de);
    pub const WHITE: Self = Self::hex(0xfffcf2);
    pub const PENCIL: Self = Self::hex(0x6f675e);
    pub const GRID: Self = Self::hex(0x6f9cc0);
    pub const DESK: Self = Self::hex(0x5f3f28);
    pub const NAVY: Self = Self::hex(0x14286e);
    pub const BLUE: Self = Self::hex(0x2f6cdc);
    pub const GOLD: Self = Self::hex(0xffd447);
    pub const TEAL: Self = Self::hex(0x45b9b0);
    pub const INK: Self = Self::hex(0x2a2428);
    pub const GRAPHITE: Self = Self::hex(0x97928e);
    pub const BRICK: Self = Self::hex(0xd2583a);
    pub const OCHRE: Self = Self::hex(0xe8ac42);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self {
            rgb: [red, green, blue],
            opacity: 1.0,
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            ..self
        }
    }

    pub fn premultiplied(self) -> [u8; 4] {
        let [red, green, blue] = self.rgb;
        [red, green, blue, u8::MAX].map(|channel| (f32::from(channel) * self.opacity + 0.5) as u8)
    }
}
