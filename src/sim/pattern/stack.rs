//! The stacks of all threads, as chains in one pool whose frames are used again.

use serde::Serialize;

use super::Excess;
use crate::content::bulletml::{Address, MOST_PARAMETERS, Parameters};

pub const DEEPEST: u32 = 1000;
pub const MOST_FRAMES: usize = 2_000_000;

pub const NO_PARAMETERS: Parameters = [1.0; MOST_PARAMETERS];

/// An index into the pool. The default is the bottom of every stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Top(u32);

/// A call or a repeat. Each holds the parameters in force inside it.
#[derive(Clone, Copy, Debug, Serialize)]
#[repr(C)]
pub struct Frame {
    below: Top,
    depth: u32,
    /// Where a call goes back to, or how many more times a repeat runs.
    pub after: Address,
    pub parameters: Parameters,
}

#[derive(Clone, Debug, Serialize)]
pub struct Stacks {
    frames: Vec<Frame>,
    /// A chain of the frames not in use.
    free: Top,
}

impl Default for Stacks {
    fn default() -> Self {
        Self {
            frames: vec![Frame {
                below: Top::default(),
                depth: 0,
                after: 0,
                parameters: NO_PARAMETERS,
            }],
            free: Top::default(),
        }
    }
}

impl Stacks {
    #[inline]
    pub fn frame(&mut self, top: Top) -> &mut Frame {
        &mut self.frames[top.0 as usize]
    }

    pub fn push(
        &mut self,
        top: &mut Top,
        after: Address,
        parameters: Parameters,
    ) -> Result<(), Excess> {
        let frame = Frame {
            below: *top,
            depth: self.frame(*top).depth + 1,
            after,
            parameters,
        };
        if frame.depth > DEEPEST || self.frames.len() > MOST_FRAMES {
            return Err(Excess::Nesting);
        }
        if self.free == Top::default() {
            *top = Top(self.frames.len() as u32);
            self.frames.push(frame);
        } else {
            *top = self.free;
            self.free = std::mem::replace(self.frame(*top), frame).below;
        }
        Ok(())
    }

    pub fn pop(&mut self, top: &mut Top) {
        let free = std::mem::replace(&mut self.free, *top);
        *top = std::mem::replace(&mut self.frame(*top).below, free);
    }

    pub fn clear(&mut self, top: &mut Top) {
        while *top != Top::default() {
            self.pop(top);
        }
    }
}
