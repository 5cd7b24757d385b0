//! A push: which tiles move, and which merge.

use crate::cell::Walk;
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
        (0..16).filter_map(|index: u8| self.step(index / 4, index % 4))
    }

    /// The move of the tile that was `depth` behind the leading edge of a lane.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn step(&self, lane: u8, depth: u8) -> Option<Move> {
        let record = self.shift.lanes[usize::from(lane & 3)];
        let leader = record.leader()?;
        if depth < leader {
            return None;
        }
        let walk = self.shift.direction.walk();
        let (from, to) = (walk.place(lane, depth), walk.place(lane, depth - 1));
        let tile = Tile::from_rank(self.before.rank(from))?;
        let merges = depth == leader && record.ahead() != 0;
        Some(Move {
            tile,
            from: Cell::at(from),
            to: Cell::at(to),
            merged: merges.then(|| Tile::of_rank(tile::join(record.ahead(), tile.rank()))),
        })
    }
}

/// What a push did to one lane: 0 for nothing. Otherwise the high half is how far behind the
/// leading edge the first tile to move was, and the low half is the rank that it moved onto.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Lane(u8);

impl Lane {
    const STILL: Self = Self(0);

    const fn new(leader: u8, ahead: Rank) -> Self {
        Self(leader << 4 | ahead)
    }

    const fn leader(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0 >> 4) }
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

impl Shift {
    /// A push that has not been [made](Self::make) yet.
    pub(crate) const fn new(direction: Direction) -> Self {
        Self {
            direction,
            lanes: [Lane::STILL; 4],
        }
    }

    /// Pushes the tiles, and says how many lanes moved.
    #[inline(always)]
    pub(crate) fn make(&mut self, board: &mut Board) -> u8 {
        // A desktop has room for a copy for each direction, in which every place is a constant.
        match self.direction {
            any if !cfg!(target_pointer_width = "64") => self.push_lanes(board, any.walk()),
            Direction::Up => self.push_lanes(board, Direction::Up.walk()),
            Direction::Down => self.push_lanes(board, Direction::Down.walk()),
            Direction::Left => self.push_lanes(board, Direction::Left.walk()),
            Direction::Right => self.push_lanes(board, Direction::Right.walk()),
        }
    }

    #[inline(always)]
    fn push_lanes(&mut self, board: &mut Board, walk: Walk) -> u8 {
        let (mut lead, mut moved) = (walk.start, 0);
        for lane in &mut self.lanes {
            *lane = board.push_lane(lead, walk.back);
            moved += u8::from(*lane != Lane::STILL);
            lead += walk.across;
        }
        moved
    }

    /// Puts the tiles back. The new tile falls off the trailing edge as its lane returns.
    pub(crate) fn take_back(&self, board: &mut Board) {
        let walk = self.direction.walk();
        let mut lead = walk.start;
        for lane in &self.lanes {
            if *lane != Lane::STILL {
                board.pull_lane(lead, walk.back, *lane);
            }
            lead += walk.across;
        }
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
        merged.map(|ahead| tile::points(ahead.max(3))).sum()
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
        let walk = self.direction.walk();
        let mut place = walk.place(0, 3);
        for &lane in &self.lanes {
            if lane != Lane::STILL {
                if index == 0 {
                    break;
                }
                index -= 1;
            }
            place += walk.across;
        }
        place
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

    /// The reverse of [`push_lane`](Self::push_lane).
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn pull_lane(&mut self, mut place: u8, back: u8, lane: Lane) {
        let mut carried = 0;
        let mut depth = 1;
        while depth <= 4 {
            let here = self.rank(place);
            if Some(depth) == lane.leader() {
                self.put(place, lane.ahead());
                carried = match lane.ahead() {
                    0 => here,
                    ahead @ 1..3 => 3 - ahead,
                    ahead => ahead,
                };
            } else if Some(depth) > lane.leader() {
                self.put(place, core::mem::replace(&mut carried, here));
            }
            (place, depth) = (place + back, depth + 1);
        }
    }

    /// The first tile that can move does, and all behind it follow: so a lane merges once at most.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn push_lane(&mut self, lead: u8, back: u8) -> Lane {
        let (a, b) = (lead, lead + back);
        let (c, d) = (b + back, b + back + back);
        let (first, second) = (self.rank(a), self.rank(b));
        let (third, last) = (self.rank(c), self.rank(d));
        let (lane, new_third) = if let joined @ 1.. = tile::join(first, second) {
            self.put(a, joined);
            self.put(b, third);
            (Lane::new(1, first), last)
        } else if let joined @ 1.. = tile::join(second, third) {
            self.put(b, joined);
            (Lane::new(2, second), last)
        } else if let joined @ 1.. = tile::join(third, last) {
            (Lane::new(3, third), joined)
        } else {
            return Lane::STILL;
        };
        self.put(c, new_third);
        self.put(d, 0);
        lane
    }
}
