//! The tetromino placement generator. A chip runs its compact form, which the host's tests never
//! see, so this also checks it against the published count for the queue IOL.
#![no_std]
#![no_main]

use chip_bench::{Budget, Operation};
use hal_adapters::text;
use tetromino_bits::{Board10x40, Facing, Piece, Placement, RotationSystem, Srs};

chip_bench::entry!(run);

fn run() {
    let operation = Operation::new(1, text!("Tetromino placements, 10x20"), Budget::NONE);
    let queue = [Piece::I, Piece::O, Piece::L];
    assert!(perft(operation, &Board10x40::new(), &queue) == 5266);
}

/// Finds each list again for each of its entries, since the Uno has RAM for one list at a time.
fn perft(operation: Operation, board: &Board10x40, queue: &[Piece]) -> usize {
    let [piece, rest @ ..] = queue else { return 1 };
    let (length, _) = look_up(operation, board, *piece, 0);
    if rest.is_empty() {
        return length;
    }
    let mut count = 0;
    for index in 0..length {
        let mut after = board.clone();
        look_up(operation, board, *piece, index)
            .1
            .unwrap()
            .lock(&mut after);
        count += perft(operation, &after, rest);
    }
    count
}

/// The number of placements, and one of them.
#[inline(never)]
fn look_up(
    operation: Operation,
    board: &Board10x40,
    piece: Piece,
    index: usize,
) -> (usize, Option<Placement>) {
    operation.start();
    let mut placements = Srs::placements(board, Srs::place(piece, Facing::Up, 3, 19));
    let length = core::hint::black_box(placements.len());
    Operation::stop();
    (length, placements.nth(index))
}
