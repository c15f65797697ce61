//! The colours that a drawing can name as `$colour`.

pub const PAPER: &str = "#f9f1de";
pub const WHITE: &str = "#fffcf2";
pub const INK: &str = "#2a2428";
pub const TINT: &str = "#3a2c4a";
pub const SHADOW: &str = "#40304a";

pub const NAMED: &[(&str, &str)] = &[
    ("paper", PAPER),
    ("white", WHITE),
    ("ink", INK),
    ("tint", TINT),
    ("pencil", "#6f675e"),
    ("grid", "#6f9cc0"),
    ("desk", "#7a5236"),
    ("navy", "#14286e"),
    ("blue", "#2f6cdc"),
    ("gold", "#ffd447"),
    ("teal", "#45b9b0"),
    ("graphite", "#97928e"),
    ("brick", "#d2583a"),
    ("ochre", "#e8ac42"),
    ("olive", "#b0aa78"),
    ("flame", "#f28c34"),
    ("ember", "#d8552e"),
];
