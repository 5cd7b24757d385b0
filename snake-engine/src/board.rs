//! A position: the walls, the food and the snake.

use crate::plane::Plane;
use crate::{Cell, CellCount, Direction, Row};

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
#[repr(C)] // AVR reaches the first 64 bytes of a struct fastest, so the busy fields go first.
pub struct Board<R, const W: usize, const H: usize> {
    pub(crate) head: Cell,
    pub(crate) tail: Cell,
    /// The way the head last moved. A lone head that has not moved has none.
    pub(crate) heading: Option<Direction>,
    pub(crate) length: CellCount,
    /// The cells that are neither wall nor snake.
    pub(crate) open: CellCount,
    pub(crate) foods: CellCount,
    /// The walls and the snake together, so that one test finds a crash.
    pub(crate) solid: Plane<R, W, H>,
    pub(crate) food: Plane<R, W, H>,
    /// Each body cell keeps the two bits of its direction here. The tail follows them, so a
    /// step touches only the two ends of the snake. They are clear in every other cell.
    horizontal: Plane<R, W, H>,
    increasing: Plane<R, W, H>,
    pub(crate) walls: Plane<R, W, H>,
}

/// The board of an 8×8 LED matrix.
pub type Board8x8 = Board<u8, 8, 8>;

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// What is at `cell`, or `None` outside the board.
    pub fn get(&self, cell: Cell) -> Option<Content> {
        Plane::<R, W, H>::is_inside(cell).then(|| {
            if self.walls.contains(cell) {
                Content::Wall
            } else if cell == self.head {
                Content::Head
            } else if self.solid.contains(cell) {
                Content::Body(self.link(cell))
            } else if self.food.contains(cell) {
                Content::Food
            } else {
                Content::Empty
            }
        })
    }

    /// Where the head is.
    pub const fn head(&self) -> Cell {
        self.head
    }

    /// Where the snake ends.
    pub const fn tail(&self) -> Cell {
        self.tail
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
        core::iter::successors(Some(self.tail), |&cell| {
            (cell != self.head).then(|| cell.wrapped::<W, H>(self.link(cell)))
        })
    }

    /// The snake's cells in row `y`, with bit 0 at the left. Rows outside the board are empty.
    pub fn snake_row(&self, y: u8) -> R {
        self.solid.row(y) ^ self.walls.row(y)
    }

    /// The walls in row `y`, in the same form.
    pub fn wall_row(&self, y: u8) -> R {
        self.walls.row(y)
    }

    /// The food in row `y`, in the same form.
    pub fn food_row(&self, y: u8) -> R {
        self.food.row(y)
    }

    /// How many cells hold nothing.
    pub const fn empty_count(&self) -> CellCount {
        self.open - self.foods
    }

    /// The empty cell that has `index` empty cells before it in reading order, if there is one.
    pub fn nth_empty(&self, mut index: CellCount) -> Option<Cell> {
        for (y, (&solid, &food)) in self.solid.0.iter().zip(&self.food.0).enumerate() {
            let mut empty = !(solid | food) & Plane::<R, W, H>::full_row();
            if let Some(rest) = index.checked_sub(empty.count().into()) {
                index = rest;
                continue;
            }
            let (mut x, mut skip) = (0, index as u8);
            loop {
                if empty & R::FIRST != R::EMPTY {
                    if skip == 0 {
                        return Some(Cell::new(x, y as u8));
                    }
                    skip -= 1;
                }
                empty = empty >> 1;
                x += 1;
            }
        }
        None
    }

    /// A lone head among `walls`.
    pub(crate) fn with_head(walls: &Plane<R, W, H>, head: Cell) -> Self {
        let mut solid = *walls;
        solid.set(head, true);
        Self {
            head,
            tail: head,
            heading: None,
            length: 1,
            open: Plane::<R, W, H>::CELLS - solid.count(),
            foods: 0,
            solid,
            food: Plane::EMPTY,
            horizontal: Plane::EMPTY,
            increasing: Plane::EMPTY,
            walls: *walls,
        }
    }

    /// Puts food on `cell` if it is empty, and says whether it was.
    #[inline]
    pub(crate) fn add_food(&mut self, cell: Cell) -> bool {
        let empty = Plane::<R, W, H>::is_inside(cell)
            && !self.solid.contains(cell)
            && !self.food.contains(cell);
        if empty {
            self.food.set(cell, true);
            self.foods += 1;
        }
        empty
    }

    /// Points the old head at the new one. The caller then calls [`Self::occupy`].
    #[inline(always)]
    pub(crate) fn point_head(&mut self, direction: Direction) {
        self.set_link(self.head, direction);
        self.heading = Some(direction);
    }

    #[inline(always)]
    pub(crate) fn occupy(&mut self, head: Cell) {
        self.solid.set(head, true);
        self.head = head;
    }

    /// Adds a cell in front of the head.
    pub(crate) fn grow(&mut self, direction: Direction) {
        self.point_head(direction);
        self.occupy(self.head.wrapped::<W, H>(direction));
        self.count_growth();
    }

    #[inline(always)]
    pub(crate) fn count_growth(&mut self) {
        self.length += 1;
        self.open -= 1;
    }

    /// Moves the tail one cell along the body, and returns the cell that it left.
    #[inline(always)]
    pub(crate) fn pull_tail(&mut self) -> Cell {
        let vacated = self.tail;
        let direction = self.link(vacated);
        self.set_link(vacated, Direction::from_bits(0));
        self.solid.set(vacated, false);
        self.tail = vacated.wrapped::<W, H>(direction);
        vacated
    }

    #[inline(always)]
    pub(crate) fn link(&self, cell: Cell) -> Direction {
        Direction::from_bits(
            u8::from(self.horizontal.contains(cell)) << 1
                | u8::from(self.increasing.contains(cell)),
        )
    }

    #[inline(always)]
    fn set_link(&mut self, cell: Cell, direction: Direction) {
        self.horizontal.set(cell, direction.is_horizontal());
        self.increasing.set(cell, direction.is_increasing());
    }
}
