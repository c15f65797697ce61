//! BulletML patterns, checked and compiled to a flat list of commands. `docs/bulletml.md` says
//! what they mean.

mod compile;
mod expression;
mod xml;

pub use expression::{Expression, MOST_PARAMETERS, Parameters, Variables};

use super::{BulletKind, Mistakes, Source};

/// A place in [`Pattern::commands`].
pub type Address = u32;

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub commands: Vec<Command>,
    /// The line in the file that each command came from.
    pub lines: Vec<u32>,
    /// Where each of the emitter's threads starts.
    pub tops: Vec<Address>,
    /// Where each labelled action starts. A [`Command::Call`] names one by its index here.
    pub actions: Vec<Address>,
    pub fires: Vec<Fire>,
    pub bullets: Vec<Shot>,
    /// The pattern was written for a game that scrolls sideways.
    pub horizontal: bool,
}

impl Pattern {
    pub fn parse(source: Source) -> Result<Self, Mistakes> {
        compile::compile(source, &xml::parse(source)?)
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    Wait(Expression),
    Repeat(Expression),
    Call(Reference),
    Fire(Reference),
    ChangeDirection(Change),
    ChangeSpeed(Change),
    /// Along x and y.
    Accelerate(Box<[Option<Change>; 2]>),
    Vanish,
    /// An action with nothing in it.
    Pass,
    Close(Closing),
}

/// The end of something. It takes effect at once, even when the last command was a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// Of a repeat, whose body starts here.
    Repeat(Address),
    Call,
    /// Of one of a bullet's actions. The next starts a tick later at the earliest.
    Root,
    Thread,
}

/// An action, fire or bullet by its index.
#[derive(Clone, Debug, Default)]
pub struct Reference {
    pub index: usize,
    /// With none, it is written in place and sees the parameters around it.
    pub parameters: Option<Box<[Expression]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

/// A direction, a speed or an acceleration.
#[derive(Clone, Debug)]
pub struct Quantity {
    pub basis: Basis,
    pub value: Expression,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub to: Quantity,
    pub term: Expression,
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub direction: Option<Quantity>,
    pub speed: Option<Quantity>,
}

#[derive(Clone, Debug, Default)]
pub struct Fire {
    pub launch: Launch,
    pub bullet: Reference,
}

/// A `<bullet>`.
#[derive(Clone, Debug, Default)]
pub struct Shot {
    pub label: String,
    /// What the label chose.
    pub kind: BulletKind,
    pub launch: Launch,
    /// With none, it has no thread and flies straight.
    pub start: Option<Address>,
}
