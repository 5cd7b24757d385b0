//! A push: which tiles move, and which merge.

use crate::tile::{self, Rank};
use crate::{Board, Cell, Direction, Score, Tile};

/// One tile's step of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Move {
    /// The tile as it set off.
    pub tile: Tile,
    /// The cell that it left.
    pub from: Cell,
    /// The cell that it reached.
    pub to: Cell,
    /// What it made with the tile that stood there, if it merged.
    pub merged: Option<Tile>,
}

/// What a push did to the tiles that were on the board. It is enough to animate the push.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Slide {
    pub(crate) before: Board,
    pub(crate) direction: Direction,
}

impl Slide {
    /// The position before the push.
    pub const fn before(&self) -> &Board {
        &self.before
    }

    /// The way that the tiles went.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// Every tile that moved: lane by lane from the top or left, and in a lane the leader first.
    /// They are worked out here, so a game that does not animate pays nothing for them.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        (0..16).filter_map(|index: u8| {
            let (places, depth) = (self.direction.lane(index / 4), index % 4);
            let (stop, joined) = first_stop(&self.before, places)?;
            if depth <= stop {
                return None;
            }
            let [from, to] = [depth, depth - 1].map(|depth| places[usize::from(depth & 3)]);
            let merges = depth == stop + 1 && self.before.rank(to) != 0;
            Some(Move {
                tile: Tile::from_rank(self.before.rank(from))?,
                from: Cell::at(from),
                to: Cell::at(to),
                merged: Tile::from_rank(joined).filter(|_| merges),
            })
        })
    }
}

/// How far from the leading edge the first tile that can move comes to rest, and what that cell
/// then holds. Everything behind it follows.
#[inline(always)]
fn first_stop(board: &Board, places: [u8; 4]) -> Option<(u8, Rank)> {
    let stop = |depth: u8, ahead: u8, behind: u8| {
        let joined = tile::join(board.rank(ahead), board.rank(behind));
        (joined != 0).then_some((depth, joined))
    };
    let [a, b, c, d] = places;
    stop(0, a, b)
        .or_else(|| stop(1, b, c))
        .or_else(|| stop(2, c, d))
}

/// What the game and the bot need to know of a push.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shift {
    /// The trailing places of the lanes that moved, where a new tile can enter.
    entries: [u8; 4],
    /// How many lanes moved.
    pub(crate) lanes: u8,
    /// How much the merges added to the score.
    pub(crate) gain: Score,
}

impl Shift {
    pub(crate) const NONE: Self = Self {
        entries: [0; 4],
        lanes: 0,
        gain: 0,
    };

    pub(crate) const fn entry(&self, index: u8) -> u8 {
        self.entries[(index & 3) as usize]
    }
}

impl Board {
    /// Pushes the tiles, and brings no new one. `None` means that nothing could move.
    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let before = *self;
        self.shift(direction)?;
        Some(Slide { before, direction })
    }

    pub(crate) fn shift(&mut self, direction: Direction) -> Option<Shift> {
        let mut shift = Shift::NONE;
        for lane in 0..4 {
            let places = direction.lane(lane);
            let Some((stop, joined)) = first_stop(self, places) else {
                continue;
            };
            let [a, b, c, d] = places;
            let target = match stop {
                0 => a,
                1 => b,
                _ => c,
            };
            if self.rank(target) != 0 {
                // Two like tiles become one worth three of them, so the gain is one of them.
                // A 1 and a 2 were worth nothing, so they gain the whole 3.
                shift.gain += tile::points((joined - 1).max(3));
            }
            self.put(target, joined);
            if stop == 0 {
                self.put(b, self.rank(c));
            }
            if stop <= 1 {
                self.put(c, self.rank(d));
            }
            self.put(d, 0);
            shift.entries[usize::from(shift.lanes & 3)] = d;
            shift.lanes += 1;
        }
        (shift.lanes != 0).then_some(shift)
    }
}
