//! One round of a cascade, and its record.

use crate::bonus::Swapped;
use crate::runs::Runs;
use crate::{Board, Cell, CellCount, Row, Score};

/// What a round did to one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Marks<R> {
    /// Matched or blasted.
    pub(crate) cleared: R,
    pub(crate) fired: R,
    /// Among the cleared, those that stay as a new bonus.
    pub(crate) made: R,
}

impl<R: Row> Marks<R> {
    #[inline(always)]
    fn holes(&self) -> R {
        self.cleared & !self.made
    }
}

/// What one round cleared, what fell and what arrived: enough to animate it.
///
/// [`cleared`](Self::cleared), [`fired`](Self::fired) and [`made_bonus`](Self::made_bonus) take a
/// cell of the board before the round. [`fall`](Self::fall) and [`arrived`](Self::arrived) take
/// one of the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Round<R, const H: usize> {
    pub(crate) rows: [Marks<R>; H],
    pub(crate) number: u8,
    pub(crate) gems: CellCount,
    pub(crate) points: Score,
}

impl<R: Row, const H: usize> Round<R, H> {
    pub(crate) const NONE: Self = Self {
        rows: [Marks {
            cleared: R::EMPTY,
            fired: R::EMPTY,
            made: R::EMPTY,
        }; H],
        number: 0,
        gems: 0,
        points: 0,
    };

    /// Its place in the cascade, from 1.
    pub const fn number(&self) -> u8 {
        self.number
    }

    /// How many gems were matched or blasted, those that became a bonus too.
    pub const fn gems(&self) -> CellCount {
        self.gems
    }

    /// The points that it earned.
    pub const fn points(&self) -> Score {
        self.points
    }

    /// Whether the gem in `cell` left the board.
    pub fn cleared(&self, cell: Cell) -> bool {
        (self.marks(cell.y).holes() & R::bit(cell.x)).any()
    }

    /// Whether a bonus in `cell` went off.
    pub fn fired(&self, cell: Cell) -> bool {
        (self.marks(cell.y).fired & R::bit(cell.x)).any()
    }

    /// Whether the gem in `cell` became a bonus, and so stayed.
    pub fn made_bonus(&self, cell: Cell) -> bool {
        (self.marks(cell.y).made & R::bit(cell.x)).any()
    }

    /// How many rows the gem that is now in `cell` fell. New gems start stacked above the board.
    pub fn fall(&self, cell: Cell) -> u8 {
        let bit = R::bit(cell.x);
        let mut fall = 0;
        for (y, marks) in (0..H as u8).zip(&self.rows).rev() {
            // A hole at or below the place that the gem came from pushes that place up a row.
            if (marks.holes() & bit).any() && y + fall >= cell.y {
                fall += 1;
            }
        }
        fall
    }

    /// Whether the gem that is now in `cell` is new.
    pub fn arrived(&self, cell: Cell) -> bool {
        self.fall(cell) > cell.y
    }

    fn marks(&self, y: u8) -> Marks<R> {
        let none = Self::NONE.rows[0];
        self.rows.get(usize::from(y)).copied().unwrap_or(none)
    }

    /// Counts the gems, and gives the cells that they leave open.
    #[inline(always)]
    pub(crate) fn tally(&mut self) -> [R; H] {
        let mut holes = [R::EMPTY; H];
        let mut gems = 0;
        for (holes, marks) in holes.iter_mut().zip(&self.rows) {
            *holes = marks.holes();
            gems += CellCount::from(marks.cleared.count());
        }
        self.gems = gems;
        holes
    }
}

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Works out all that `runs` clear, and puts their new bonuses on the board. Old bonuses fire
    /// first, so a new one neither goes off nor hides one that it replaces.
    #[inline(always)]
    pub(crate) fn resolve(&mut self, runs: &Runs<R, H>, swapped: Swapped, round: &mut Round<R, H>) {
        let extras = runs.mark(self, round);
        if extras.fires_bonus {
            self.fire_bonuses(round);
        }
        if extras.makes_bonus {
            self.make_bonuses(runs, swapped, round);
        }
    }
}
