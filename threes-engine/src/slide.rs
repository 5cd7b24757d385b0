//! A push: which tiles move, and which merge.

use crate::{Board, Cell, Direction, Score, Tile, bits, tile};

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
        let (mut board, walk) = (self.before, self.direction.walk());
        (0..16).filter_map(move |index: u8| {
            let (lane, depth) = (index / 4, (index % 4).checked_sub(1)?);
            let to = walk.place(lane, depth);
            let from = to + walk.back;
            let (ahead, behind) = (board.rank(to), board.rank(from));
            let joined = Tile::from_rank(tile::join(ahead, behind))?;
            board.put(from, 0);
            Some(Move {
                tile: Tile::from_rank(behind)?,
                from: Cell::at(from),
                to: Cell::at(to),
                merged: (ahead != 0).then_some(joined),
            })
        })
    }
}

/// What the game and the bot need to know of a push. It fits in an AVR's registers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shift {
    /// How much the merges added to the score.
    pub(crate) gain: Score,
    /// A bit for each lane that moved.
    pub(crate) lanes: u8,
}

impl Shift {
    /// How many lanes moved.
    pub(crate) const fn count(self) -> u8 {
        let pairs = self.lanes - (self.lanes >> 1 & 0b0101);
        (pairs & 3) + (pairs >> 2)
    }

    /// Where a new tile enters the lane that has `index` moved lanes before it.
    pub(crate) const fn entry(self, direction: Direction, index: u8) -> u8 {
        direction
            .walk()
            .place(bits::nth(self.lanes as u16, index), 3)
    }
}

impl Board {
    /// Pushes the tiles, and brings no new one. `None` means that nothing could move.
    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let before = *self;
        (self.shift(direction).lanes != 0).then_some(Slide { before, direction })
    }

    /// Whether a push this way would move a tile.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn can_slide(&self, direction: Direction) -> bool {
        let walk = direction.walk();
        let mut lead = walk.start;
        for _ in 0..4_u8 {
            let (mut place, mut ahead) = (lead, self.rank(lead));
            for _ in 0..3_u8 {
                place += walk.back;
                let behind = self.rank(place);
                if tile::join(ahead, behind) != 0 {
                    return true;
                }
                ahead = behind;
            }
            lead += walk.across;
        }
        false
    }

    /// Each tile in turn, leader first, steps forward if it can. The gap that the first one
    /// leaves draws in all those behind it, and is why a lane cannot merge twice.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub(crate) fn shift(&mut self, direction: Direction) -> Shift {
        let walk = direction.walk();
        let mut shift = Shift { gain: 0, lanes: 0 };
        let (mut lead, mut lane) = (walk.start, 1);
        while lane < 16 {
            let (mut place, mut ahead) = (lead, self.rank(lead));
            for _ in 0..3_u8 {
                let behind = self.rank(place + walk.back);
                let joined = tile::join(ahead, behind);
                if joined == 0 {
                    self.put(place, ahead);
                    ahead = behind;
                } else {
                    if ahead != 0 {
                        // Two like tiles become one worth three of them, so the gain is one of
                        // them. A 1 and a 2 were worth nothing, so they gain the whole 3.
                        shift.gain += tile::points(ahead.max(3));
                    }
                    self.put(place, joined);
                    shift.lanes |= lane;
                    ahead = 0;
                }
                place += walk.back;
            }
            self.put(place, ahead);
            (lead, lane) = (lead + walk.across, lane << 1);
        }
        shift
    }
}
