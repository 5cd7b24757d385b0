//! A player for attract mode. It keeps no state, and costs no flash unless it is called.

use core::cmp::Reverse;

use crate::FoodSource;
use crate::plane::Plane;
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
        let cell = board.head.neighbour::<W, H>(direction, edges)?;
        let safe = !board.solid.contains(cell) || cell == board.tail;
        (safe && board.heading != Some(direction.opposite())).then_some((direction, cell))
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
        if !Self::CELLS.is_multiple_of(2) || board.open + board.length != Self::CELLS {
            return None;
        }
        let mut passed = 0;
        for cell in board.snake() {
            let distance = self.distance(board.head, cell);
            if distance < passed {
                return None;
            }
            passed = distance;
        }
        let mut limit = self.distance(board.head, board.tail);
        for y in (0..H as u8).filter(|&y| board.food.row(y) != R::EMPTY) {
            for cell in (0..W as u8).map(|x| Cell::new(x, y)) {
                if board.food.contains(cell) {
                    limit = limit.min(self.distance(board.head, cell));
                }
            }
        }
        // Skips leave gaps that take a whole round to close, which a long snake cannot afford.
        if board.length > Self::CELLS / 2 {
            limit = 1;
        }
        moves
            .map(|(direction, cell)| (direction, self.distance(board.head, cell)))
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
    let mut blocked = board.solid;
    blocked.set(board.tail, false);
    let mut reached = Plane::<R, W, H>::EMPTY;
    reached.set(cell, true);
    let (mut steps, mut to_food) = (0, CellCount::MAX);
    loop {
        if reached
            .0
            .iter()
            .zip(&board.food.0)
            .any(|(&row, &food)| row & food != R::EMPTY)
        {
            to_food = to_food.min(steps);
        }
        steps += 1;
        if !reached.spread(&blocked, edges) {
            break;
        }
    }
    let room = if reached.contains(board.tail) {
        board.length
    } else {
        reached.count()
    };
    (room.min(board.length), Reverse(to_food))
}
