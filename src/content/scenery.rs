//! The pieces that a landscape is put together from.

use super::SpriteName;
use super::read::{Read, Table, Value, record};
use crate::ticks::Ticks;

record! {
    pub struct Scenery {
        paper: SpriteName,
        /// Of all that is drawn on the paper.
        opacity: f32 = 1.0 => 0.0..=1.0,
        cloud: Option<SpriteName> = None,
        /// A tile of the left bank of the band that winds down the page, such as a river.
        bank: Option<SpriteName> = None,
        water: Wash = Wash::default(),
        /// Props with writing on them, which are never mirrored.
        lettered: Vec<SpriteName> = Vec::new(),
        /// If none has a time, they come in rounds for ever, each a new shuffle.
        region: Vec<Region> = vec![Region::default()],
        landmarks: Vec<Landmark> = Vec::new(),
        strips: Vec<Strip> = Vec::new(),
    }
    then Scenery::settle;
}

impl Scenery {
    fn settle(mut self, table: &Table) -> Self {
        table.require(!self.region.is_empty(), "region", "scenery needs a region");
        self.region.sort_by_key(|region| region.time);
        self
    }
}

record! {
    /// A stretch of country. A sprite that is listed twice is twice as likely.
    pub struct Region {
        time: Option<Ticks> = None,
        river_width: f32 = 0.0 => 0.0..=900.0,
        land: Vec<SpriteName> = Vec::new(),
        water: Vec<SpriteName> = Vec::new(),
        /// How closely the props are packed.
        density: f32 = 1.0 => 0.0..=2.0,
    }
}

record! {
    /// A drawing that starts to scroll into view at a set time.
    pub struct Landmark {
        time: Ticks,
        sprite: SpriteName,
        x: f32 = 240.0,
    }
}

record! {
    /// A tile that is repeated straight down the page, such as a railway.
    pub struct Strip {
        sprite: SpriteName,
        x: f32,
        from: Ticks = Ticks::ZERO,
        to: Ticks = Ticks(u32::MAX),
    }
}

/// Written as `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wash(pub [u8; 4]);

impl Read for Wash {
    fn read(value: Value) -> Self {
        let digits = value
            .text()
            .unwrap_or("#000000")
            .strip_prefix('#')
            .filter(|digits| matches!(digits.len(), 6 | 8));
        match digits.map(|digits| u32::from_str_radix(&format!("{digits:f<8}"), 16)) {
            Some(Ok(rgba)) => Self(rgba.to_be_bytes()),
            _ => value.should_be("a colour, as in \"#9cc8d6\""),
        }
    }
}
