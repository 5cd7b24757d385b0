//! The list of every reachable placement.

use crate::search::{ANY_PIECE, Planes, SPECIALISED, Search};
use crate::shape::{Shape, Shapes};
use crate::{Board, Facing, Piece, Placement, RotationSystem, Row};

/// The places where a piece can come to rest, from [`RotationSystem::placements`].
/// Its [`len`](ExactSizeIterator::len) is known without walking through them.
///
/// ```
/// use tetromino_bits::{Board8x16, Facing, Piece, RotationSystem, Srs};
///
/// // The O can only get under the ledge by landing beside it and sliding in.
/// let board: Board8x16 = "###...../......../........".parse()?;
/// let mut places = Srs::placements(&board, Srs::place(Piece::O, Facing::Up, 2, 0));
/// assert_eq!(places.len(), 10);
/// assert!(places.any(|place| place.row(15) == 0b11));
/// # Ok::<(), tetromino_bits::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Placements<const H: usize> {
    /// The places not yet returned, each under the first facing that has its shape.
    resting: Planes<H>,
    shapes: &'static [Shape; 4],
    piece: Piece,
    len: u16,
    /// No row before this one has a place.
    first_row: u8,
    /// Where the walk has got to.
    facing: u8,
    row: u8,
}

impl<const H: usize> Placements<H> {
    #[inline(always)]
    pub(crate) fn find<T: RotationSystem + ?Sized, R: Row, const W: usize>(
        board: &Board<R, W, H>,
        start: Placement,
    ) -> Self {
        let first_row = board.top.saturating_sub(1);
        let mut found = Self {
            resting: [[0; H]; 4],
            shapes: Shapes::<T>::of(start.piece),
            piece: start.piece,
            len: 0,
            first_row,
            facing: 0,
            row: first_row,
        };
        let resting = &mut found.resting;
        found.len = if SPECIALISED {
            match start.piece as u8 {
                0 => Search::<T, 0, H>::run(board, start, resting),
                1 => Search::<T, 1, H>::run(board, start, resting),
                2 => Search::<T, 2, H>::run(board, start, resting),
                3 => Search::<T, 3, H>::run(board, start, resting),
                4 => Search::<T, 4, H>::run(board, start, resting),
                5 => Search::<T, 5, H>::run(board, start, resting),
                _ => Search::<T, 6, H>::run(board, start, resting),
            }
        } else {
            Search::<T, ANY_PIECE, H>::run(board, start, resting)
        };
        found
    }
}

impl<const H: usize> Iterator for Placements<H> {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        self.len = self.len.checked_sub(1)?;
        loop {
            let plane = self.resting.get_mut(usize::from(self.facing))?;
            match plane.get_mut(usize::from(self.row)) {
                None => (self.facing, self.row) = (self.facing + 1, self.first_row),
                Some(0) => self.row += 1,
                Some(word) => {
                    let column = word.trailing_zeros() as i8;
                    *word &= *word - 1;
                    let facing = Facing::from_bits(self.facing);
                    let shape = &self.shapes[facing as usize];
                    return Some(Placement {
                        piece: self.piece,
                        facing,
                        mask: shape.mask,
                        x: column - shape.left,
                        y: self.row as i8 - shape.bottom,
                    });
                }
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len.into(), Some(self.len.into()))
    }
}

impl<const H: usize> ExactSizeIterator for Placements<H> {}
