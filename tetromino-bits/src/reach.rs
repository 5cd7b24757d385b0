//! The generator of every reachable placement.
//!
//! A word stands for all the columns of one facing in one row: bit `x` of word `y` is the shape
//! with its left side in column `x` and its bottom in row `y`. Falling is then an AND with the
//! next word, sliding is a shift, and so is a kick.

use crate::shape::{Shape, Shapes, Window};
use crate::{Board, Facing, Kick, Piece, Placement, RotationSystem, Row, Turn};

/// A word for each row of each facing.
type Planes<const H: usize> = [[u16; H]; 4];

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
        let mut search = Search {
            free: [[0; H]; 4],
            reached: [[0; H]; 4],
            unfinished: [0; 4],
            found: &mut found,
        };
        // Far above the stack a piece turns and slides freely, and no kick from higher up can
        // reach the stack. So the search may begin there, with every facing in every column.
        let open_sky = (0..=W as i8 - 4).contains(&start.x)
            && (0..=board.top as i8 - 4 - Kick::MAX).contains(&start.y);
        if open_sky {
            search.sweep(board, board.top.into(), Window::SKY, u16::MAX);
        } else {
            search.sweep(board, 0, Window::CEILING, 0);
            search.enter(start);
        }
        if search.unfinished != [0; 4] {
            search.spread::<T>();
        }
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

/// Where the piece fits, and how much of that it is known to reach.
struct Search<'a, const H: usize> {
    /// Kept only for the first facing of each shape.
    free: Planes<H>,
    reached: Planes<H>,
    /// For each facing, a bit for each row that has a free place not yet reached.
    unfinished: [u64; 4],
    found: &'a mut Placements<H>,
}

impl<const H: usize> Search<'_, H> {
    /// Finds where each shape fits, and lets it fall and slide from the `entry` columns above
    /// row `first`. On most boards that reaches every place, and no turn need be tried.
    #[inline(always)]
    fn sweep<R: Row, const W: usize>(
        &mut self,
        board: &Board<R, W, H>,
        first: usize,
        above: Window,
        entry: u16,
    ) {
        let mut len = 0;
        for (facing, shape) in self.found.shapes.iter().enumerate() {
            if shape.twin() != facing {
                continue;
            }
            let columns = shape.columns(Board::<R, W, H>::FULL);
            let (mut window, mut reached) = (above, columns & entry);
            self.free[facing] = [columns; H];
            self.reached[facing] = [reached; H];
            for y in first..H {
                window.push(board.rows[y].into());
                let free = columns & !shape.blocked(window);
                if let Some(resting) = self.found.resting[facing].get_mut(y.wrapping_sub(1)) {
                    *resting = reached & !free;
                    len += resting.count_ones();
                }
                reached &= free;
                if reached != free {
                    reached = slide(reached, free);
                    self.unfinished[facing] |= u64::from(reached != free) << y;
                }
                self.free[facing][y] = free;
                self.reached[facing][y] = reached;
            }
            self.found.resting[facing][H - 1] = reached;
            len += reached.count_ones();
        }
        self.found.len = len as u16;
        if self.unfinished != [0; 4] {
            for (facing, shape) in self.found.shapes.iter().enumerate() {
                if shape.twin() != facing {
                    self.reached[facing] = self.reached[shape.twin()];
                    self.unfinished[facing] = self.unfinished[shape.twin()];
                }
            }
        }
    }

    /// Marks the start as reached, if the piece fits there.
    fn enter(&mut self, start: Placement) {
        let shape = &self.found.shapes[start.facing as usize];
        let x = start.x.wrapping_add(shape.left);
        if (0..16).contains(&x) {
            let y = start.y.wrapping_add(shape.bottom) as u8;
            self.reach(start.facing, y.into(), 1 << x);
        }
    }

    /// Marks these columns of row `y` as reached, with all that falls and slides lead to from
    /// them.
    #[inline(always)]
    fn reach(&mut self, facing: Facing, y: usize, mut columns: u16) {
        let (facing, twin) = (facing as usize, self.found.shapes[facing as usize].twin());
        for y in y..H {
            let (free, before) = (self.free[twin][y], self.reached[facing][y]);
            if columns & free & !before == 0 {
                return;
            }
            columns = slide(columns & free | before, free);
            self.reached[facing][y] = columns;
            self.unfinished[facing] ^= u64::from(columns == free) << y;
            let resting = &mut self.found.resting[twin][y];
            let new = columns & !word(&self.free[twin], y as i8 + 1) & !*resting;
            *resting |= new;
            self.found.len += new.count_ones() as u16;
        }
    }

    /// How many resting places are not found yet, whether or not they can be reached.
    #[inline(always)]
    fn missing(&self) -> u16 {
        let mut count = 0;
        for (facing, shape) in self.found.shapes.iter().enumerate() {
            if shape.twin() == facing {
                let (free, found) = (&self.free[facing], &self.found.resting[facing]);
                for y in rows(self.unfinished[facing]) {
                    count += (word(free, y) & !word(free, y + 1) & !word(found, y)).count_ones();
                }
            }
        }
        count as u16
    }

    /// Asks of each free place not yet reached whether a turn leads to it, until every resting
    /// place is found or a whole round of the facings reaches nothing new.
    #[inline(never)]
    fn spread<T: RotationSystem + ?Sized>(&mut self) {
        let all = self.found.len + self.missing();
        // A facing is worth asking about again only once one of its two neighbours has grown.
        let (mut stale, mut to) = (0b1111_u8, Facing::Up);
        while stale != 0 && self.found.len != all {
            let asked = stale >> to as u8 & 1 != 0;
            stale &= !(1 << to as u8);
            let twin = self.found.shapes[to as usize].twin();
            for y in rows(if asked {
                self.unfinished[to as usize]
            } else {
                0
            }) {
                let wanted = word(&self.free[twin], y) ^ word(&self.reached[to as usize], y);
                if wanted == 0 {
                    continue;
                }
                let (before, after) = (to.turned(Turn::Anticlockwise), to.turned(Turn::Clockwise));
                let mut columns = self.turn_into::<T>(before, Turn::Clockwise, y, wanted);
                if columns != wanted {
                    columns |= self.turn_into::<T>(after, Turn::Anticlockwise, y, wanted);
                }
                if columns != 0 {
                    self.reach(to, y as usize, columns);
                    stale |= 1 << before as u8 | 1 << after as u8;
                }
            }
            to = to.turned(Turn::Clockwise);
        }
    }

    /// Those of the `wanted` columns in row `y` at which this turn ends, from a reached place.
    #[inline(always)]
    fn turn_into<T: RotationSystem + ?Sized>(
        &self,
        from: Facing,
        turn: Turn,
        y: i8,
        wanted: u16,
    ) -> u16 {
        let to = from.turned(turn);
        let (old, new) = (
            &self.found.shapes[from as usize],
            &self.found.shapes[to as usize],
        );
        let (reached, free) = (&self.reached[from as usize], &self.free[new.twin()]);
        // A turn in place keeps the box still, but moves the corner that shapes are measured from.
        let (right, down) = (new.left - old.left, new.bottom - old.bottom);
        let mut found = wanted & shift(word(reached, y - down), right);
        let kicks = T::kicks(self.found.piece, from, turn);
        for (index, kick) in kicks.iter().enumerate() {
            let unkicked_row = y + kick.up();
            let mut starts =
                word(reached, unkicked_row - down) & shift(wanted, -right - kick.right());
            if starts == 0 {
                continue;
            }
            // A kick is used only where the turn in place and each kick before it fail.
            starts &= !shift(word(free, unkicked_row), -right);
            for earlier in kicks.iter().take(index) {
                starts &= !shift(
                    word(free, unkicked_row - earlier.up()),
                    -right - earlier.right(),
                );
            }
            found |= shift(starts, right + kick.right());
        }
        found
    }
}

/// The numbers of the set bits, from the top row down.
#[inline(always)]
fn rows(mut bits: u64) -> impl Iterator<Item = i8> {
    core::iter::from_fn(move || {
        let y = (bits != 0).then(|| bits.trailing_zeros() as i8)?;
        bits &= bits - 1;
        Some(y)
    })
}

/// Row `y` of a plane. Nothing fits outside the board.
#[inline(always)]
fn word<const H: usize>(plane: &[u16; H], y: i8) -> u16 {
    plane.get(usize::from(y as u8)).copied().unwrap_or(0)
}

/// Moves every bit so many columns right, or left if negative. Bits that leave the word are lost.
#[inline(always)]
fn shift(word: u16, right: i8) -> u16 {
    u32::from(word).rotate_left(right as u32) as u16
}

/// Grows `reached` sideways through `free`.
#[inline(always)]
fn slide(mut reached: u16, free: u16) -> u16 {
    loop {
        let wider = (reached | reached << 1 | reached >> 1) & free;
        if wider == reached || wider == free {
            return wider;
        }
        reached = wider;
    }
}
