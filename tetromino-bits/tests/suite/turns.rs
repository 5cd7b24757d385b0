//! Every kick, from a position that allows it and none before it.

use tetromino_bits::{
    Board, Board8x16, Cell, Cycles, Facing, Kick, Piece, Placement, RotationSystem, Srs, Turn,
};

/// SRS in its other published form, which shares no number with the engine's table: each facing
/// has five offsets, x right and y up, and a try is the old facing's less the new one's.
pub fn tries(piece: Piece, from: Facing, to: Facing) -> Vec<(i8, i8)> {
    let offsets: [[(i8, i8); 5]; 4] = match piece {
        Piece::O => return vec![(0, 0)],
        Piece::I => [
            [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
            [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
            [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
            [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
        ],
        _ => [
            [(0, 0); 5],
            [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            [(0, 0); 5],
            [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        ],
    };
    let (old, new) = (offsets[from as usize], offsets[to as usize]);
    let step = |index: usize| (old[index].0 - new[index].0, old[index].1 - new[index].1);
    // The first difference only keeps the I inside its box, which the masks do already.
    (0..5)
        .map(|index| (step(index).0 - step(0).0, step(index).1 - step(0).1))
        .collect()
}

/// A text position that is solid but for these pieces, and a last column that keeps rows unfilled.
fn cave(pieces: [Placement; 2]) -> String {
    let open: Vec<Cell> = pieces.into_iter().flat_map(Placement::cells).collect();
    let symbol = |x, y| {
        if x == 9 || open.contains(&Cell::new(x, y)) {
            '.'
        } else {
            '#'
        }
    };
    let rows: Vec<String> = (0..8)
        .map(|y| (0..10).map(|x| symbol(x, y)).collect())
        .collect();
    rows.join("/")
}

#[test]
fn every_kick_moves_the_published_way() {
    let mut used = 0;
    for (piece, from) in Piece::ALL
        .into_iter()
        .flat_map(|p| Facing::ALL.map(|f| (p, f)))
    {
        for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            let (start, to) = (Srs::place(piece, from, 2, 2), from.turned(turn));
            let tries = tries(piece, from, to);
            let kicks = Srs::kicks(piece, from, turn).iter();
            assert!(
                kicks
                    .map(|kick| (kick.right(), kick.up()))
                    .eq(tries[1..].iter().copied())
            );
            let ends = tries
                .iter()
                .map(|(right, up)| Srs::place(piece, to, 2 + right, 2 - up));
            for (attempt, end) in (1..).zip(ends.clone()) {
                let board: Board<u16, 10, 8> = cave([start, end]).parse().unwrap();
                // Where the two pieces leave room for an earlier try, no board can force this one.
                let first = (1..).zip(ends.clone()).find(|(_, end)| end.fits(&board));
                let rotated = Srs::rotate(&board, start, turn).unwrap();
                assert_eq!(
                    Some((rotated.attempt, rotated.placement)),
                    first,
                    "{board:#}"
                );
                used += usize::from(rotated.attempt == attempt);
            }
        }
    }
    // Only the T has such tries: one each for the four turns to and from its flat side down.
    assert_eq!(used, 8 * (6 * 5 + 1) - 4);
}

#[test]
fn a_kick_up_goes_toward_row_0() {
    let board = Board8x16::new();
    let on_the_floor = Srs::place(Piece::T, Facing::Up, 3, 14);
    let rotated = Srs::rotate(&board, on_the_floor, Turn::Clockwise).unwrap();
    assert_eq!(
        rotated.placement,
        Srs::place(Piece::T, Facing::Right, 2, 13)
    );
    assert_eq!(rotated.attempt, 3);
}

#[test]
fn classic_pieces_do_not_kick() {
    let at_the_wall = Cycles::place(Piece::I, Facing::Right, -1, 5);
    assert!(at_the_wall.fits(&Board8x16::new()));
    assert_eq!(
        Cycles::rotate(&Board8x16::new(), at_the_wall, Turn::Clockwise),
        None
    );
}

#[test]
fn a_kick_is_limited() {
    let kick = Kick::new(i8::MIN, 100);
    assert_eq!((kick.right(), kick.up()), (-Kick::MAX, Kick::MAX));
}
