//! The pieces that the landscape is put together from.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    #[serde(rename = "region")]
    pub regions: Vec<Region>,
}

/// A stretch of country. Its lists name sprites; a name given twice is twice as likely.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: String,
    pub river_width: f32,
    pub land: Vec<String>,
    pub water: Vec<String>,
}
