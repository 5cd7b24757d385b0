//! A player for attract mode. It keeps no state, and costs no flash unless it is called.

use core::cmp::Reverse;

use crate::FoodSource;
use crate::{Board, Cell, CellCount, Direction, Edges, Game, Row};

/// The way to go at the next step, or `None` if every way is fatal. Call it once a step.
///
/// On a board with no walls and an even width or height, it fills the board from any opening
/// position. Elsewhere it heads for the nearest food that leaves it room, and in time loses.
pub fn choose<R: Row, const W: usize, const H: usize, F: FoodSource>(
    game: &Game<R, W, H, F>,
) -> Option<Direction> {
    let (board, edges) = (game.board(), game.config().edges);
    let moves = (0..4).map(Direction::from_bits).filter_map(|direction| {
        let next = board.head.neighbour(direction, edges)?;
        let safe = !board.is_solid(next) || next == board.tail;
        (safe && board.heading != Some(direction.opposite())).then_some((direction, next.cell))
    });
    [false, true]
        .into_iter()
        .find_map(|reversed| Tour::<W, H> { reversed }.follow(board, moves.clone()))
        .or_else(|| {
            Some(
                moves
                    .max_by_key(|&(_, cell)| prospects(board, edges, cell))?
                    .0,
            )
        })
}

/// A closed path through every cell. A snake whose cells lie along it in order can always take
/// the next cell, which is free or its own tail, and it keeps that order if it skips no further
/// than its tail. If it skips no food either, it eats everything.
struct Tour<const W: usize, const H: usize> {
    reversed: bool,
}

impl<const W: usize, const H: usize> Tour<W, H> {
    const CELLS: CellCount = (W * H) as CellCount;

    /// The tour weaves along an even number of lanes, then returns beside their first cells.
    fn place(cell: Cell) -> CellCount {
        let (lane, along, span) = if H.is_multiple_of(2) {
            (cell.y, cell.x, W)
        } else {
            (cell.x, cell.y, H)
        };
        let (lane, along) = (CellCount::from(lane), CellCount::from(along));
        let span = span as CellCount - 1;
        match along {
            0 => Self::CELLS - 1 - lane,
            _ if lane.is_multiple_of(2) => lane * span + along - 1,
            _ => lane * span + span - along,
        }
    }

    /// The steps along the tour from one cell to another; a whole round if they are the same.
    fn distance(&self, from: Cell, to: Cell) -> CellCount {
        let (from, to) = if self.reversed {
            (to, from)
        } else {
            (from, to)
        };
        let (from, to) = (Self::place(from), Self::place(to));
        if to > from {
            to - from
        } else {
            to + Self::CELLS - from
        }
    }

    /// The longest safe skip, if the board has a tour and the snake lies along it.
    fn follow<R: Row>(
        &self,
        board: &Board<R, W, H>,
        moves: impl Iterator<Item = (Direction, Cell)>,
    ) -> Option<Direction> {
        if !Self::CELLS.is_multiple_of(2) || board.empty + board.foods + board.length != Self::CELLS
        {
            return None;
        }
        let mut passed = 0;
        for cell in board.snake() {
            let distance = self.distance(board.head(), cell);
            if distance < passed {
                return None;
            }
            passed = distance;
        }
        let mut limit = self.distance(board.head(), board.tail());
        for y in (0..H as u8).filter(|&y| board.food_row(y) != R::EMPTY) {
            for cell in (0..W as u8).map(|x| Cell::new(x, y)) {
                if board.food_row(y) & R::bit(cell.x) != R::EMPTY {
                    limit = limit.min(self.distance(board.head(), cell));
                }
            }
        }
        // Skips leave gaps that take a whole round to close, which a long snake cannot afford.
        if board.length > Self::CELLS / 2 {
            limit = 1;
        }
        moves
            .map(|(direction, cell)| (direction, self.distance(board.head(), cell)))
            .filter(|&(_, distance)| distance <= limit)
            .max_by_key(|&(_, distance)| distance)
            .map(|(direction, _)| direction)
    }
}

/// How good a move to `cell` is: first the room there, up to the snake's length, then how near
/// the food is. A way to the tail counts as room enough, since the tail keeps making more.
fn prospects<R: Row, const W: usize, const H: usize>(
    board: &Board<R, W, H>,
    edges: Edges,
    cell: Cell,
) -> (CellCount, Reverse<CellCount>) {
    let only = |cell: Cell| -> [R; H] {
        core::array::from_fn(|y| {
            if y == usize::from(cell.y) {
                R::bit(cell.x)
            } else {
                R::EMPTY
            }
        })
    };
    let (tail, mut reached) = (only(board.tail()), only(cell));
    let open: [R; H] =
        core::array::from_fn(|y| (!board.lanes[y].solid & Board::<R, W, H>::full_row()) | tail[y]);
    let (mut steps, mut to_food) = (0, CellCount::MAX);
    loop {
        if reached
            .iter()
            .zip(&board.lanes)
            .any(|(&row, lane)| row & lane.marked != R::EMPTY)
        {
            to_food = to_food.min(steps);
        }
        steps += 1;
        if !spread::<R, W, H>(&mut reached, &open, edges) {
            break;
        }
    }
    let meets_tail = reached
        .iter()
        .zip(&tail)
        .any(|(&row, &tail)| row & tail != R::EMPTY);
    let room = if meets_tail {
        board.length
    } else {
        reached.iter().map(|row| CellCount::from(row.count())).sum()
    };
    (room.min(board.length), Reverse(to_food))
}

/// Adds the `open` cells that are one move from those `reached`, and says if there were any.
fn spread<R: Row, const W: usize, const H: usize>(
    reached: &mut [R; H],
    open: &[R; H],
    edges: Edges,
) -> bool {
    let wraps = matches!(edges, Edges::Wrap);
    let (mut above, past_the_bottom) = if wraps {
        (reached[H - 1], reached[0])
    } else {
        (R::EMPTY, R::EMPTY)
    };
    let mut grew = false;
    for y in 0..H {
        let row = reached[y];
        let mut near =
            above | reached.get(y + 1).copied().unwrap_or(past_the_bottom) | row << 1 | row >> 1;
        if wraps {
            near = near | row >> (W - 1) | row << (W - 1);
        }
        reached[y] = row | (near & open[y]);
        grew |= reached[y] != row;
        above = row;
    }
    grew
}
