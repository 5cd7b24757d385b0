//! Turns that wait for the next steps.

use crate::Direction;

/// A queue of two. `second` is empty whenever `first` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Turns {
    first: Option<Direction>,
    second: Option<Direction>,
}

impl Turns {
    pub(crate) const NONE: Self = Self {
        first: None,
        second: None,
    };

    /// Queues a turn, unless it runs along the heading that the snake will have by then.
    pub(crate) fn push(&mut self, turn: Direction, heading: Option<Direction>) -> bool {
        let (place, before) = match self.first {
            None => (&mut self.first, heading),
            first => (&mut self.second, first),
        };
        // Two directions along one axis differ in bit 0 at most.
        if place.is_some() || before.is_some_and(|before| (before as u8 ^ turn as u8) <= 1) {
            return false;
        }
        *place = Some(turn);
        true
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Direction> {
        core::mem::replace(&mut self.first, self.second.take())
    }
}
