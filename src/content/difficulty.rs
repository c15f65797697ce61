//! The four difficulties, and values that depend on them.

use std::ops::Index;

use super::read::{Read, Value, keywords};

keywords! {
    pub enum Difficulty {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        Insane = "insane",
    }
}

/// Written as one value, or as a list of four.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByDifficulty<T>(pub [T; Difficulty::ALL.len()]);

impl<T: Copy> ByDifficulty<T> {
    pub fn always(value: T) -> Self {
        Self([value; _])
    }
}

impl<T> Index<Difficulty> for ByDifficulty<T> {
    type Output = T;

    fn index(&self, difficulty: Difficulty) -> &T {
        &self.0[difficulty as usize]
    }
}

impl<T: Read + Copy> Read for ByDifficulty<T> {
    fn read(value: Value) -> Self {
        match value.read::<Vec<T>>()[..] {
            [one] => Self::always(one),
            [easy, normal, hard, insane] => Self([easy, normal, hard, insane]),
            _ => value.should_be("one value, or one for each of the four difficulties"),
        }
    }
}
