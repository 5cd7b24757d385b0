//! When a piece that has landed becomes part of the stack.

use core::fmt::Debug;
use core::hash::Hash;

use crate::{Micros, Millis, Placement};

/// When a piece that has landed locks: [`NoDelay`] or [`LockDelay`].
pub trait LockRule: Timer {}

/// What the game asks of a lock rule. Nothing outside the crate can name it, which seals
/// [`LockRule`].
pub trait Timer: Clone + Debug + Eq + Hash {
    /// What each piece starts with.
    const NEW: Self;
    /// Whether the rule keeps its own time. If not, the next step of gravity locks the piece.
    const DELAYS: bool;

    /// The piece has moved, by the player's slide or turn or else by falling or spawning.
    fn moved(&mut self, _piece: &Placement, _by_player: bool) {}

    /// Lets time pass, and says whether the piece locks.
    fn wait(&mut self, _time: Micros, _resting: bool) -> bool {
        false
    }
}

/// A piece locks on the first step of gravity at which it cannot fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct NoDelay;

impl LockRule for NoDelay {}

impl Timer for NoDelay {
    const NEW: Self = Self;
    const DELAYS: bool = false;
}

/// A piece locks after resting for `DELAY` milliseconds. Once it has landed, each of its next
/// `RESETS` moves or turns starts that time again. A new lowest row renews both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct LockDelay<const DELAY: Millis = 500, const RESETS: u8 = 15> {
    /// The microseconds since the delay ran out. They are negative until then, and stop after.
    overdue: i32,
    resets: u8,
    lowest_row: u8,
    landed: bool,
}

impl<const DELAY: Millis, const RESETS: u8> Default for LockDelay<DELAY, RESETS> {
    fn default() -> Self {
        Self::NEW
    }
}

impl<const DELAY: Millis, const RESETS: u8> LockRule for LockDelay<DELAY, RESETS> {}

impl<const DELAY: Millis, const RESETS: u8> Timer for LockDelay<DELAY, RESETS> {
    const NEW: Self = Self {
        overdue: -(DELAY as i32) * 1000,
        resets: 0,
        lowest_row: 0,
        landed: false,
    };
    const DELAYS: bool = true;

    #[inline]
    fn moved(&mut self, piece: &Placement, by_player: bool) {
        let lowest_row = piece.lowest_row();
        if lowest_row > self.lowest_row {
            (self.lowest_row, self.resets, self.landed) = (lowest_row, 0, false);
        } else if by_player && self.landed && self.resets < RESETS {
            self.resets += 1;
        } else {
            return;
        }
        self.overdue = Self::NEW.overdue;
    }

    #[inline]
    fn wait(&mut self, time: Micros, resting: bool) -> bool {
        self.landed |= resting;
        // With no reset left the time runs in the air too, or kicks could keep a piece up for ever.
        // `&` and `|` keep the compiler from copying the 32-bit sum into each branch.
        let runs = self.landed & (resting | (self.resets == RESETS));
        if runs & (self.overdue < 0) {
            self.overdue = self.overdue.wrapping_add_unsigned(time);
        }
        resting & (self.overdue >= 0)
    }
}
