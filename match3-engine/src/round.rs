//! One round of a cascade, and its record.

use crate::bonus::{Shapes, Swapped};
use crate::{Board, Cell, CellCount, Row, Score};

/// What the runs of one round come to.
pub(crate) struct Clearing {
    pub(crate) gems: CellCount,
    pub(crate) bonuses_made: u8,
    pub(crate) fired_bonus: bool,
}

/// What one round cleared, what fell and what arrived: enough to animate it.
///
/// [`cleared`](Self::cleared) takes a cell of the board before the round. [`fall`](Self::fall) and
/// [`arrived`](Self::arrived) take one of the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Round<R, const W: usize> {
    pub(crate) holes: [R; W],
    pub(crate) gems: CellCount,
    pub(crate) bonuses_made: u8,
    pub(crate) fired_bonus: bool,
    pub(crate) number: u8,
    pub(crate) points: Score,
}

impl<R: Row, const W: usize> Round<R, W> {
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

    /// Whether any bonus went off.
    pub const fn fired_bonus(&self) -> bool {
        self.fired_bonus
    }

    /// How many gems became a bonus, and so stayed.
    pub const fn bonuses_made(&self) -> u8 {
        self.bonuses_made
    }

    /// Whether the gem in `cell` left the board.
    pub fn cleared(&self, cell: Cell) -> bool {
        (self.holes(cell.x) & R::bit(cell.y)).any()
    }

    /// How many rows the gem that is now in `cell` fell. New gems start stacked above the board.
    pub fn fall(&self, cell: Cell) -> u8 {
        // From the bottom up, each hole at or below the place that the gem came from lifts that place.
        let holes = self.holes(cell.x);
        let (mut fall, mut y) = (0, R::WIDTH as u8);
        let mut bit = !(!R::EMPTY >> 1);
        while bit.any() && holes.any() {
            y -= 1;
            if (holes & bit).any() && y + fall >= cell.y {
                fall += 1;
            }
            bit = bit >> 1;
        }
        fall
    }

    /// Whether the gem that is now in `cell` is new.
    pub fn arrived(&self, cell: Cell) -> bool {
        self.fall(cell) > cell.y
    }

    fn holes(&self, x: u8) -> R {
        self.holes.get(usize::from(x)).copied().unwrap_or(R::EMPTY)
    }
}

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Works out all that the runs just found clear, and puts their new bonuses on the board. Old
    /// bonuses fire first, so a new one neither goes off nor hides one that it replaces.
    #[inline(always)]
    pub(crate) fn resolve(&mut self, swapped: &Swapped<R>) -> Clearing {
        let mut earners = [R::EMPTY; W];
        let mut clearing = Clearing {
            gems: 0,
            bonuses_made: 0,
            fired_bonus: false,
        };
        let mut last = u8::MAX;
        loop {
            let (mut shapes, mut lit) = (Shapes::NONE, R::EMPTY);
            for (x, line) in self.lines.iter().enumerate() {
                if line.cleared.any() {
                    clearing.gems += CellCount::from(line.cleared.count());
                    lit |= line.cleared & line.bonuses();
                    let cells = shapes.earners(line);
                    if cells.any() {
                        (earners[x], last) = (cells, x as u8);
                    }
                }
            }
            if clearing.fired_bonus || !lit.any() {
                break;
            }
            self.fire_bonuses();
            (clearing.gems, clearing.fired_bonus) = (0, true);
        }
        let mut x = last;
        while let Some(cells) = earners.get_mut(usize::from(x)) {
            if cells.any() {
                self.reward(cells.first(), x, swapped);
                *cells ^= cells.first();
                clearing.bonuses_made += 1;
            } else {
                x = x.wrapping_sub(1);
            }
        }
        clearing
    }
}
