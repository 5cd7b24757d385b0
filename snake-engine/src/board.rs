//! A position: the walls, the food and the snake.

use crate::cursor::Cursor;
use crate::{Cell, CellCount, Direction, Edges, Row};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Content {
    /// Nothing.
    Empty,
    /// A wall.
    Wall,
    /// Food.
    Food,
    /// The snake's head.
    Head,
    /// Part of the body, with the way to the next cell toward the head.
    Body(Direction),
}

/// A position `W` cells wide and `H` high, with rows in words of type `R`.
///
/// A size that cannot work does not compile:
///
/// ```compile_fail,E0080
/// let too_wide = snake_engine::Board::<u8, 9, 8>::new(Default::default(), 0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // With the lanes first, one pointer serves for them and for the other fields.
pub struct Board<R, const W: usize, const H: usize> {
    pub(crate) lanes: [Lane<R>; H],
    pub(crate) head: Cursor<R, W, H>,
    pub(crate) tail: Cursor<R, W, H>,
    /// The way the head last moved. A lone head that has not moved has none.
    pub(crate) heading: Option<Direction>,
    pub(crate) length: CellCount,
    pub(crate) empty: CellCount,
    pub(crate) foods: CellCount,
    /// How many cells of each row are not empty, so that placing food need not count bits.
    taken: [u8; H],
}

/// One row, as four bits for each cell. Bits at and past the board's width are clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Lane<R> {
    /// Walls and the snake together, so that one test finds a crash.
    pub(crate) solid: R,
    /// Marks food among the other cells, and a wall among the solid ones.
    pub(crate) marked: R,
    /// Each body cell keeps the two bits of its direction here. The tail follows them, so a
    /// step touches only the two ends of the snake. They are clear in every other cell.
    horizontal: R,
    increasing: R,
}

impl<R: Row> Lane<R> {
    const EMPTY: Self = Self {
        solid: R::EMPTY,
        marked: R::EMPTY,
        horizontal: R::EMPTY,
        increasing: R::EMPTY,
    };

    #[inline(always)]
    fn link(&self, bit: R) -> Direction {
        let axis = if self.horizontal & bit == R::EMPTY {
            0
        } else {
            2
        };
        Direction::from_bits(if self.increasing & bit == R::EMPTY {
            axis
        } else {
            axis | 1
        })
    }
}

/// The board of an 8×8 LED matrix.
pub type Board8x8 = Board<u8, 8, 8>;

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    pub(crate) const CELLS: CellCount = (W * H) as CellCount;

    /// What is at `cell`, or `None` outside the board.
    pub fn get(&self, cell: Cell) -> Option<Content> {
        let lane = self
            .lanes
            .get(usize::from(cell.y))
            .filter(|_| usize::from(cell.x) < W)?;
        let bit = R::bit(cell.x);
        Some(
            match (lane.solid & bit != R::EMPTY, lane.marked & bit != R::EMPTY) {
                (false, false) => Content::Empty,
                (false, true) => Content::Food,
                (true, true) => Content::Wall,
                (true, false) if cell == self.head.cell => Content::Head,
                (true, false) => Content::Body(lane.link(bit)),
            },
        )
    }

    /// Where the head is.
    pub const fn head(&self) -> Cell {
        self.head.cell
    }

    /// Where the snake ends.
    pub const fn tail(&self) -> Cell {
        self.tail.cell
    }

    /// The way the snake faces. It is `None` only for a lone head that has not moved yet.
    pub const fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// The snake's length, head included.
    pub const fn length(&self) -> CellCount {
        self.length
    }

    /// The snake's cells, from the tail to the head.
    pub fn snake(&self) -> impl Iterator<Item = Cell> {
        self.cursors().map(|cursor| cursor.cell)
    }

    pub(crate) fn cursors(&self) -> impl Iterator<Item = Cursor<R, W, H>> {
        core::iter::successors(Some(self.tail), |&at| {
            (at != self.head).then(|| at.wrapped(self.link(at)))
        })
    }

    /// The snake's cells in row `y`, with bit 0 at the left. Rows outside the board are empty.
    pub fn snake_row(&self, y: u8) -> R {
        self.lanes
            .get(usize::from(y))
            .map_or(R::EMPTY, |lane| lane.solid & !lane.marked)
    }

    /// The walls in row `y`, in the same form.
    pub fn wall_row(&self, y: u8) -> R {
        self.lanes
            .get(usize::from(y))
            .map_or(R::EMPTY, |lane| lane.solid & lane.marked)
    }

    /// The food in row `y`, in the same form.
    pub fn food_row(&self, y: u8) -> R {
        self.lanes
            .get(usize::from(y))
            .map_or(R::EMPTY, |lane| !lane.solid & lane.marked)
    }

    /// How many cells hold nothing.
    pub const fn empty_count(&self) -> CellCount {
        self.empty
    }

    /// The empty cell that has `index` empty cells before it in reading order, if there is one.
    #[inline(always)]
    pub fn nth_empty(&self, index: CellCount) -> Option<Cell> {
        (index < self.empty).then(|| self.locate(index))
    }

    /// The same for an index that is known to be in range. A bare `Cell` returns in registers.
    #[inline(never)]
    pub(crate) fn locate(&self, mut index: CellCount) -> Cell {
        let (mut x, mut y) = (0, 0);
        for &taken in &self.taken {
            let Some(rest) = index.checked_sub((W as u8 - taken).into()) else {
                break;
            };
            (index, y) = (rest, y + 1);
        }
        let lane = self.lane(Cell::new(x, y));
        let mut taken = lane.solid | lane.marked;
        let mut skip = index as u8;
        loop {
            if taken & R::FIRST == R::EMPTY {
                let Some(rest) = skip.checked_sub(1) else {
                    return Cell::new(x, y);
                };
                skip = rest;
            }
            (taken, x) = (taken >> 1, x + 1);
        }
    }

    /// A lone head in the corner. Every board starts as this, so a bad size is refused here.
    pub(crate) const fn lone_head() -> Self {
        const {
            assert!(
                W >= 2 && H >= 2,
                "a board needs at least 2 columns and 2 rows"
            );
            assert!(W <= R::WIDTH, "the board is wider than its row word");
            assert!(H <= 255, "a board has at most 255 rows");
        }
        let corner = Cursor {
            cell: Cell::new(0, 0),
            bit: R::FIRST,
        };
        let (mut taken, mut lanes) = ([0; H], [Lane::EMPTY; H]);
        (taken[0], lanes[0].solid) = (1, R::FIRST);
        Self {
            head: corner,
            tail: corner,
            heading: None,
            length: 1,
            empty: Self::CELLS - 1,
            foods: 0,
            taken,
            lanes,
        }
    }

    /// Empties every cell. The board is not a position until a snake has hatched on it.
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.heading = None;
        (self.length, self.empty, self.foods) = (0, Self::CELLS, 0);
        self.taken.fill(0);
        self.lanes.fill(Lane::EMPTY);
    }

    pub(crate) fn blank() -> Self {
        let mut board = Self::lone_head();
        board.clear();
        board
    }

    pub(crate) fn full_row() -> R {
        !R::EMPTY >> (R::WIDTH - W)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells() -> impl Iterator<Item = Cell> {
        (0..H as u8).flat_map(|y| (0..W as u8).map(move |x| Cell::new(x, y)))
    }

    /// The lane of a cell on the board. Clamping leaves the compiler no panic to provide for.
    #[inline(always)]
    pub(crate) const fn lane_index(cell: Cell) -> usize {
        let y = cell.y as usize;
        if H.is_power_of_two() {
            y % H
        } else if y < H {
            y
        } else {
            0
        }
    }

    #[inline(always)]
    pub(crate) const fn lane(&self, cell: Cell) -> &Lane<R> {
        &self.lanes[Self::lane_index(cell)]
    }

    #[inline(always)]
    pub(crate) const fn lane_mut(&mut self, cell: Cell) -> &mut Lane<R> {
        &mut self.lanes[Self::lane_index(cell)]
    }

    #[inline(always)]
    pub(crate) fn is_solid(&self, at: Cursor<R, W, H>) -> bool {
        self.lane(at.cell).solid & at.bit != R::EMPTY
    }

    pub(crate) fn link(&self, at: Cursor<R, W, H>) -> Direction {
        self.lane(at.cell).link(at.bit)
    }

    /// Puts a wall, food or a lone head on `cell` if that is an empty cell, and says whether it was.
    #[inline(never)]
    pub(crate) fn put(&mut self, cell: Cell, content: Content) -> bool {
        let bit = R::bit(cell.x);
        let Some(lane) = self.lanes.get_mut(usize::from(cell.y)) else {
            return false;
        };
        if usize::from(cell.x) >= W || (lane.solid | lane.marked) & bit != R::EMPTY {
            return false;
        }
        self.taken[Self::lane_index(cell)] += 1;
        if matches!(content, Content::Food) {
            self.foods += 1;
        } else {
            lane.solid = lane.solid | bit;
        }
        if matches!(content, Content::Head) {
            self.head = Cursor { cell, bit };
            self.length += 1;
        } else {
            lane.marked = lane.marked | bit;
        }
        self.empty -= 1;
        true
    }

    /// Points the head at the cell that is about to become the head.
    #[inline(always)]
    pub(crate) fn point_head(&mut self, direction: Direction) {
        self.heading = Some(direction);
        let Cursor { cell, bit } = self.head;
        let lane = self.lane_mut(cell);
        if direction.is_horizontal() {
            lane.horizontal = lane.horizontal | bit;
        }
        if direction.is_increasing() {
            lane.increasing = lane.increasing | bit;
        }
    }

    /// Puts the head on a cell that is free, or is the tail, and says whether it found food there.
    #[inline(always)]
    pub(crate) fn move_head(&mut self, head: Cursor<R, W, H>) -> bool {
        self.head = head;
        let lane = self.lane_mut(head.cell);
        lane.solid = lane.solid ^ head.bit;
        let eats = lane.marked & head.bit != R::EMPTY;
        if eats {
            lane.marked = lane.marked ^ head.bit;
        } else {
            self.taken[Self::lane_index(head.cell)] += 1;
        }
        eats
    }

    /// Starts the snake as a lone head on an empty cell.
    pub(crate) fn hatch(&mut self, cell: Cell) {
        self.put(cell, Content::Head);
        self.tail = self.head;
    }

    /// Adds the empty cell in front of the head to the snake.
    pub(crate) fn grow(&mut self, direction: Direction) {
        self.point_head(direction);
        self.head.walk(direction, Edges::Wrap);
        self.put(self.head.cell, Content::Head);
    }

    /// Moves the tail, which is at `tail`, one cell along the body, and returns the cell that it left.
    #[inline(always)]
    pub(crate) fn pull_tail(&mut self, mut tail: Cursor<R, W, H>) -> Cell {
        let Cursor { cell, bit } = tail;
        let lane = self.lane_mut(cell);
        let direction = lane.link(bit);
        lane.horizontal = lane.horizontal & !bit;
        lane.increasing = lane.increasing & !bit;
        // Flipping, not clearing: a head that has just entered this cell flipped it too.
        lane.solid = lane.solid ^ bit;
        tail.advance(direction);
        self.tail = tail;
        self.taken[Self::lane_index(cell)] -= 1;
        cell
    }
}
