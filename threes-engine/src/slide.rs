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
    pub(crate) shift: Shift,
}

impl Slide {
    /// The position before the push.
    pub const fn before(&self) -> &Board {
        &self.before
    }

    /// The way that the tiles went.
    pub const fn direction(&self) -> Direction {
        self.shift.direction
    }

    /// Every tile that moved: lane by lane from the top or left, and in a lane the leader first.
    /// They are worked out here, so a game that does not animate pays nothing for them.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        // A tile that moves goes to the place that came before its own.
        let mut last = 0;
        (0..16).filter_map(move |index: u8| {
            let from = self.direction().place(index);
            let to = core::mem::replace(&mut last, from);
            let (lane, depth) = (self.shift.lanes[usize::from(index / 4 % 4)], index % 4);
            let rank = self.before.rank(from);
            // Only a leader that moved onto a tile has a record above its bare depth.
            let merges = Lane::new(depth, 0).0 < lane.0;
            (depth >= lane.leader() && rank != 0).then(|| Move {
                tile: Tile::of_rank(rank),
                from: Cell::at(from),
                to: Cell::at(to),
                merged: merges.then(|| Tile::of_rank(tile::join(lane.ahead(), rank))),
            })
        })
    }
}

/// What a push did to one lane. The high half is how far behind the leading edge the first tile to
/// move was, and the low half is the rank that it moved onto.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lane(u8);

impl Lane {
    /// Nothing moved: the leader is past the end.
    const STILL: Self = Self::new(4, 0);

    const fn new(leader: u8, ahead: Rank) -> Self {
        Self(leader << 4 | ahead)
    }

    const fn leader(self) -> u8 {
        self.0 >> 4
    }

    const fn ahead(self) -> Rank {
        self.0 & 15
    }
}

/// A push in five bytes, from which it can be scored, animated and taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Shift {
    direction: Direction,
    lanes: [Lane; 4],
}

/// What is done to a lane, given its leading place, the step back from there and its record.
type LaneWork = fn(&mut Board, u8, u8, Lane) -> Lane;

impl Shift {
    /// A push that has not been [made](Self::make) yet.
    pub(crate) const fn new(direction: Direction) -> Self {
        Self {
            direction,
            lanes: [Lane::STILL; 4],
        }
    }

    /// A copy that is made field by field, which AVR does in registers and not by a call.
    #[inline(always)]
    pub(crate) const fn copy(&self) -> Self {
        let [a, b, c, d] = self.lanes;
        Self {
            direction: self.direction,
            lanes: [a, b, c, d],
        }
    }

    /// Pushes the tiles, and says how many lanes moved.
    #[inline(always)]
    pub(crate) fn make(&mut self, board: &mut Board) -> u8 {
        // A desktop has room for a copy for each direction, in which every place is a constant.
        let push = Board::push_lane;
        match self.direction {
            any if !cfg!(target_pointer_width = "64") => self.sweep(board, any, push),
            Direction::Up => self.sweep(board, Direction::Up, push),
            Direction::Down => self.sweep(board, Direction::Down, push),
            Direction::Left => self.sweep(board, Direction::Left, push),
            Direction::Right => self.sweep(board, Direction::Right, push),
        }
    }

    /// Puts the tiles back. The new tile falls off the trailing edge as its lane returns.
    pub(crate) fn take_back(&mut self, board: &mut Board) {
        self.sweep(board, self.direction, Board::pull_lane);
    }

    /// Works on each lane, keeps the records that this gives, and counts those of lanes that moved.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn sweep(&mut self, board: &mut Board, direction: Direction, work: LaneWork) -> u8 {
        let walk = direction.walk();
        let (mut lead, mut moved) = (walk.start, 0);
        for lane in &mut self.lanes {
            *lane = work(board, lead, walk.back, *lane);
            if *lane != Lane::STILL {
                moved += 1;
            }
            lead += walk.across;
        }
        moved
    }

    /// How much the merges added to the score.
    #[inline]
    pub(crate) fn gain(&self) -> Score {
        // Two like tiles become one worth three of them, so the gain is one of them. A 1 and a 2
        // were worth nothing, so they gain the whole 3.
        let merged = self
            .lanes
            .iter()
            .map(|lane| lane.ahead())
            .filter(|&ahead| ahead != 0);
        merged.map(|ahead| ahead.max(3)).fold(0, tile::add_points)
    }

    /// Whether it made a 12288.
    pub(crate) fn wins(&self) -> bool {
        self.lanes
            .iter()
            .any(|lane| lane.ahead() == Tile::MAX.rank() - 1)
    }

    /// Where a new tile enters the lane that has `index` moved lanes before it.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub(crate) fn entry(&self, mut index: u8) -> u8 {
        let mut last = 3;
        for &lane in &self.lanes[..3] {
            if lane != Lane::STILL {
                if index == 0 {
                    break;
                }
                index -= 1;
            }
            last += 4;
        }
        self.direction.place(last)
    }
}

impl Board {
    /// Pushes the tiles, and brings no new one. `None` means that nothing could move.
    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let (before, mut shift) = (*self, Shift::new(direction));
        (shift.make(self) > 0).then_some(Slide { before, shift })
    }

    /// Whether a push this way would move a tile.
    pub fn can_slide(&self, direction: Direction) -> bool {
        Shift::new(direction).make(&mut { *self }) > 0
    }

    /// The reverse of [`push_lane`](Self::push_lane). It uses the record up.
    fn pull_lane(&mut self, mut place: u8, back: u8, lane: Lane) -> Lane {
        let (mut depth, mut carried) = (1, lane.ahead());
        while depth <= 4 && lane != Lane::STILL {
            if depth >= lane.leader() {
                let mut here = self.rank(place);
                if depth == lane.leader() && carried != 0 {
                    here = tile::partner(carried);
                }
                self.put(place, carried);
                carried = here;
            }
            (place, depth) = (place + back, depth + 1);
        }
        Lane::STILL
    }

    /// The first tile that can move does, and all behind it follow. So a lane merges once at most.
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn push_lane(&mut self, mut place: u8, back: u8, _: Lane) -> Lane {
        let mut record = Lane::STILL;
        for depth in 1..4 {
            let (ahead, next) = (self.rank(place), (place + back) & 15);
            let mut arriving = self.rank(next);
            if record == Lane::STILL {
                arriving = tile::join(ahead, arriving);
                if arriving != 0 {
                    record = Lane::new(depth, ahead);
                }
            }

            if record != Lane::STILL {
                self.put(place, arriving);
                self.put(next, 0);
            }
            place = next;
        }
        record
    }
}
