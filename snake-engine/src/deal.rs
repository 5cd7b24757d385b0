//! The opening position: the walls of each difficulty, and a place for the snake.

use crate::plane::Plane;
use crate::random::Random;
use crate::{Board, Cell, Config, ConfigError, Difficulty, Direction, Edges, Row, Seed};

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// An opening position with the walls of `config`'s difficulty, and no food yet.
    ///
    /// # Errors
    /// [`ConfigError::NoRoom`] if the board is too small for the walls and a snake.
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        Self::deal(config, &mut Random::new(seed))
    }

    /// An opening position among your own walls, with no food yet.
    ///
    /// ```
    /// use snake_engine::{Board8x8, Cell, Config, Edges, Game, RandomFood};
    ///
    /// let pillar = [Cell::new(3, 3), Cell::new(3, 4)];
    /// let board = Board8x8::with_walls(pillar, Edges::Wrap, 1)?;
    /// let game = Game::from_board(Config::new(), board, RandomFood::new(2))?;
    /// assert_eq!(game.board().wall_row(3), 0b1000);
    /// # Ok::<(), snake_engine::ConfigError>(())
    /// ```
    ///
    /// # Errors
    /// If a wall is outside the board, or the walls leave no room for a snake.
    pub fn with_walls(
        walls: impl IntoIterator<Item = Cell>,
        edges: Edges,
        seed: Seed,
    ) -> Result<Self, ConfigError> {
        let mut plane = Plane::EMPTY;
        for cell in walls {
            if !Plane::<R, W, H>::is_inside(cell) {
                return Err(ConfigError::WallOutside(cell));
            }
            plane.set(cell, true);
        }
        Self::with_snake(&plane, edges, &mut Random::new(seed))
    }

    #[inline]
    pub(crate) fn deal(config: Config, random: &mut Random) -> Result<Self, ConfigError> {
        let mut walls = Plane::EMPTY;
        match config.difficulty {
            Difficulty::Low => {}
            Difficulty::Medium => walls = Self::bars(config.edges, random)?,
            Difficulty::High => {
                for y in [1, H - 2] {
                    walls.0[y] = R::FIRST | R::FIRST << (W - 1);
                }
                for y in [0, H - 1] {
                    walls.0[y] =
                        R::FIRST | R::FIRST << 1 | R::FIRST << (W - 2) | R::FIRST << (W - 1);
                }
            }
        }
        Self::with_snake(&walls, config.edges, random)
    }

    /// Takes the first pair of bars, from a random start, that leaves the free cells connected.
    fn bars(edges: Edges, random: &mut Random) -> Result<Plane<R, W, H>, ConfigError> {
        let cells = Plane::<R, W, H>::CELLS;
        let upright_places = each_once(cells - W as u16, random);
        for across in each_once(cells - H as u16, random) {
            // Numbered down the columns, the last column is the one left out.
            let left = Cell::new((across / H as u16) as u8, (across % H as u16) as u8);
            for upright in upright_places.clone() {
                let top = Plane::<R, W, H>::cell_at(upright);
                let mut walls = Plane::EMPTY;
                for cell in [
                    left,
                    Cell::new(left.x + 1, left.y),
                    top,
                    Cell::new(top.x, top.y + 1),
                ] {
                    walls.set(cell, true);
                }
                if Self::is_connected(&walls, edges) {
                    return Ok(walls);
                }
            }
        }
        Err(ConfigError::NoRoom)
    }

    fn is_connected(walls: &Plane<R, W, H>, edges: Edges) -> bool {
        let mut cells = (0..Plane::<R, W, H>::CELLS).map(Plane::<R, W, H>::cell_at);
        let mut reached = Plane::EMPTY;
        if let Some(free) = cells.find(|&cell| !walls.contains(cell)) {
            reached.set(free, true);
        }
        while reached.spread(walls, edges) {}
        reached.count() + walls.count() == Plane::<R, W, H>::CELLS
    }

    /// Takes the first three free cells in a line, from a random start.
    fn with_snake(
        walls: &Plane<R, W, H>,
        edges: Edges,
        random: &mut Random,
    ) -> Result<Self, ConfigError> {
        for index in each_once(Plane::<R, W, H>::CELLS * 4, random) {
            let tail = Plane::<R, W, H>::cell_at(index / 4);
            let direction = Direction::from_bits(index as u8);
            let (mut cell, mut free) = (Some(tail), 0);
            while let Some(here) = cell
                && free < 3
                && !walls.contains(here)
            {
                free += 1;
                // Two cells wide, a wrapping line meets its own start.
                cell = here
                    .neighbour::<W, H>(direction, edges)
                    .filter(|&next| next != tail);
            }
            if free == 3 {
                let mut board = Self::with_head(walls, tail);
                board.grow(direction);
                return Ok(board);
            }
        }
        Err(ConfigError::NoRoom)
    }
}

/// Every number below `count`, going round from a random one. Unlike retrying, this ends.
fn each_once(count: u16, random: &mut Random) -> impl Iterator<Item = u16> + Clone + use<> {
    let first = random.below(count);
    (0..count).map(move |offset| {
        offset
            .checked_sub(count - first)
            .unwrap_or(first.wrapping_add(offset))
    })
}
