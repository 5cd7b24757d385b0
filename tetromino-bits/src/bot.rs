//! A player for attract mode. It costs no flash unless it is called.

use crate::{
    Action, Board, Direction, Facing, Game, PieceSource, Placement, RotationSystem, Row, Rules,
    Turn,
};

/// How bad a board is.
type Cost = u16;

/// Plays by turning each piece clockwise, sliding it and dropping it. It looks at the falling
/// piece alone, and thinks about one facing a call, so that a call fits in a frame on an Uno.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bot {
    /// The serial number of the piece that the plan is for.
    serial: u8,
    /// How many facings have been weighed.
    weighed: u8,
    /// The best place so far.
    facing: Facing,
    x: i8,
    cost: Cost,
}

impl Bot {
    /// A bot with no plan. Make a new one for each game.
    pub const fn new() -> Self {
        Self {
            serial: 0,
            weighed: 0,
            facing: Facing::Up,
            x: 0,
            cost: 0,
        }
    }

    /// The next thing to do, or `None` while it is thinking or once the game is over. When the
    /// piece is over its place, the answer is [`Action::HardDrop`] until it locks; to show it
    /// falling, play a soft drop instead.
    pub fn choose<R, const W: usize, const H: usize, U, S, const HIDDEN: usize>(
        &mut self,
        game: &Game<R, W, H, U, S, HIDDEN>,
    ) -> Option<Action>
    where
        R: Row,
        U: Rules,
        S: PieceSource,
    {
        let (board, falling) = (game.board(), game.falling()?);
        if self.serial != game.serial || self.weighed == 0 {
            (self.serial, self.weighed, self.cost) = (game.serial, 0, Cost::MAX);
        }
        let thinking = self.weighed < 4;
        let goal = if thinking {
            Facing::from_bits(self.weighed)
        } else {
            self.facing
        };
        let turned = turn_to::<U::Rotation, R, W, H>(board, falling, goal);
        if thinking {
            self.weighed += 1;
            self.weigh(board, turned?);
            return None;
        }
        let (action, direction) = if self.x < falling.x {
            (Action::Left, Direction::Left)
        } else {
            (Action::Right, Direction::Right)
        };
        if falling.facing != goal {
            if turned.is_some() {
                return Some(Action::Clockwise);
            }
        } else if falling.x == self.x {
            return Some(Action::HardDrop);
        } else if falling.shifted(direction).fits(board) {
            return Some(action);
        }
        // The piece has fallen too far for the plan.
        self.weighed = 0;
        None
    }

    /// Tries a drop from every column that the piece can slide to.
    fn weigh<R: Row, const W: usize, const H: usize>(
        &mut self,
        board: &Board<R, W, H>,
        mut piece: Placement,
    ) {
        while piece.shifted(Direction::Left).fits(board) {
            piece.x -= 1;
        }
        while piece.fits(board) {
            let (mut after, landed) = (board.clone(), piece.dropped(board));
            landed.lock(&mut after);
            // Twice the height of the piece's middle, near enough.
            let height = (2 * H as u8 - landed.lowest_row()).wrapping_sub(landed.y as u8);
            let cost = 2 * Cost::from(height) + untidiness(&after);
            if cost < self.cost {
                (self.facing, self.x, self.cost) = (piece.facing, piece.x, cost);
            }
            piece.x += 1;
        }
    }
}

/// The piece after as many clockwise turns as it takes to face `goal`, if they all succeed.
fn turn_to<T: RotationSystem, R: Row, const W: usize, const H: usize>(
    board: &Board<R, W, H>,
    mut piece: Placement,
    goal: Facing,
) -> Option<Placement> {
    for _ in 0..(goal as u8).wrapping_sub(piece.facing as u8) & 3 {
        piece = T::rotate(board, piece, Turn::Clockwise)?.placement;
    }
    Some(piece)
}

/// Weighs what Pierre Dellacherie's player counts, a row at a time: the changes between filled
/// and empty along rows and down columns, the covered cells, and the wells.
fn untidiness<R: Row, const W: usize, const H: usize>(board: &Board<R, W, H>) -> Cost {
    let full = Board::<R, W, H>::FULL;
    let last_column = full ^ full >> 1;
    // An empty row has a change at each wall.
    let mut cost = 2 * 3 * Cost::from(board.top);
    let (mut above, mut covered, mut wells_above) = (0, 0, 0);
    for &row in board.rows.iter().skip(board.top.into()) {
        let row: u16 = row.into();
        let (left, right) = (row << 1 | 1, row >> 1 | last_column);
        let wells = !row & left & right;
        // Both walls are filled, so each gap begins with one change and ends with another.
        cost += weigh_bits(!row & left & full, 2 * 3)
            + weigh_bits(row ^ above, 9)
            + weigh_bits(covered & !row, 8)
            + weigh_bits(wells, 3)
            + weigh_bits(wells & wells_above, 5);
        (above, covered, wells_above) = (row, covered | row, wells);
    }
    cost + weigh_bits(above ^ full, 9)
}

/// `weight` for each set bit. Few are set, so on AVR this loop beats `count_ones`.
#[inline(never)]
fn weigh_bits(mut bits: u16, weight: u8) -> Cost {
    let mut cost = 0;
    while bits != 0 {
        bits &= bits - 1;
        cost += Cost::from(weight);
    }
    cost
}
