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
        let before = self.first.or(heading);
        if self.second.is_some()
            || before.is_some_and(|b| b.is_horizontal() == turn.is_horizontal())
        {
            return false;
        }
        let place = if self.first.is_none() {
            &mut self.first
        } else {
            &mut self.second
        };
        *place = Some(turn);
        true
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Direction> {
        core::mem::replace(&mut self.first, self.second.take())
    }
}
