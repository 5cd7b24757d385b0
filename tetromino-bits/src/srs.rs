//! The Super Rotation System of guideline games.

use crate::{Facing, Kick, Mask, Piece, RotationSystem, Turn};

/// The Super Rotation System: true rotation in a box, and four kicks for every turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Srs;

/// The kicks for each facing that a turn starts from: clockwise, then anticlockwise.
type KickTable = [[[Kick; 4]; 2]; 4];

const SMALL_KICKS: &KickTable = &both_ways([
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
]);

const I_KICKS: &KickTable = &both_ways([
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
]);

/// Completes a table of clockwise kicks: the turn that undoes another has its kicks negated.
const fn both_ways(clockwise: [[(i8, i8); 4]; 4]) -> KickTable {
    let mut table = [[[Kick::new(0, 0); 4]; 2]; 4];
    let mut entry = 0;
    while entry < 16 {
        let (from, index) = (entry / 4, entry % 4);
        let (right, up) = clockwise[from][index];
        table[from][Turn::Clockwise as usize][index] = Kick::new(right, up);
        table[(from + 1) % 4][Turn::Anticlockwise as usize][index] = Kick::new(-right, -up);
        entry += 1;
    }
    table
}

const fn facings(up: Mask, size: u8) -> [Mask; 4] {
    let right = up.rotate(Turn::Clockwise, size);
    let down = right.rotate(Turn::Clockwise, size);
    [up, right, down, down.rotate(Turn::Clockwise, size)]
}

impl RotationSystem for Srs {
    const MASKS: [[Mask; 4]; 7] = [
        facings(Mask::I, 4),
        [Mask::O; 4],
        facings(Mask::T, 3),
        facings(Mask::S, 3),
        facings(Mask::Z, 3),
        facings(Mask::J, 3),
        facings(Mask::L, 3),
    ];

    #[inline]
    fn kicks(piece: Piece, from: Facing, turn: Turn) -> &'static [Kick] {
        let table = if piece == Piece::I {
            I_KICKS
        } else {
            SMALL_KICKS
        };
        if piece == Piece::O {
            &[]
        } else {
            &table.as_flattened()[usize::from(2 * from as u8 + turn as u8)]
        }
    }

    #[inline]
    fn spawn_column(piece: Piece, width: u8) -> i8 {
        let size = if matches!(piece, Piece::I | Piece::O) {
            4
        } else {
            3
        };
        (width.saturating_sub(size) / 2) as i8
    }
}
