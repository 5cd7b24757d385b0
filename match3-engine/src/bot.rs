//! A player for attract mode. It keeps no state, and costs no flash unless it is called.

use crate::runs::Runs;
use crate::{Board, CellCount, Game, GemSource, Round, Row, Scoring, Status, Swap};

/// What a new bonus is worth, in gems.
const BONUS_WORTH: CellCount = 4;

/// The swap whose first round clears the most and makes the most bonuses, or `None` if the game is
/// not waiting for a swap. It takes the lowest of equals, and does not look at the gems to come.
pub fn choose<R: Row, const W: usize, const H: usize, G: GemSource, S: Scoring>(
    game: &Game<R, W, H, G, S>,
) -> Option<Swap> {
    if game.status() != Status::Running {
        return None;
    }
    let (mut best, mut most) = (None, 0);
    for swap in game.board().swaps() {
        let worth = worth(game.board(), swap);
        if worth > most {
            (best, most) = (Some(swap), worth);
        }
    }
    best
}

fn worth<R: Row, const W: usize, const H: usize>(board: &Board<R, W, H>, swap: Swap) -> CellCount {
    let mut board = board.clone();
    let other = swap.cell.next(swap.direction);
    board.exchange(swap.cell, other);
    let (mut runs, mut round) = (Runs::NONE, Round::NONE);
    runs.find(&board);
    board.resolve(&runs, [swap.cell, other], &mut round);
    let count = |cells: R| CellCount::from(cells.count());
    (round.rows.iter())
        .map(|marks| count(marks.cleared) + BONUS_WORTH * count(marks.made))
        .sum()
}
