//! A game in progress: turns, steps, score and speed.

use crate::random::Random;
use crate::turns::Turns;
use crate::{
    Board, Cell, Config, ConfigError, Direction, FoodSource, Level, Millis, RandomFood, Row, Score,
    Seed,
};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// The snake waits for its first push.
    Waiting,
    /// The snake is moving.
    Running,
    /// The snake crashed. The board is as it was before that step.
    Lost,
    /// The snake fills the board.
    Won,
}

/// What a step did. It names every cell that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing: the game is waiting or over.
    Idle,
    /// The snake moved on.
    #[non_exhaustive]
    Moved {
        /// The new head.
        head: Cell,
        /// The cell that the tail left. It can be the new head's too, so erase it first.
        vacated: Cell,
    },
    /// The snake ate and grew. If that filled the board, the status is now [`Status::Won`].
    #[non_exhaustive]
    Ate {
        /// The new head.
        head: Cell,
        /// The new food, if any came.
        food: Option<Cell>,
    },
    /// The snake hit a wall, an edge or itself.
    Crashed,
}

/// A game of Snake on a [`Board`], with food from `F`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // As in `Board`: what a step touches stays within reach of one AVR pointer.
pub struct Game<R, const W: usize, const H: usize, F = RandomFood> {
    status: Status,
    turns: Turns,
    config: Config,
    level: Level,
    step_time: Millis,
    source: F,
    board: Board<R, W, H>,
}

/// The game for an 8×8 LED matrix.
pub type Game8x8<F = RandomFood> = Game<u8, 8, 8, F>;
/// The game on 16×16 cells.
pub type Game16x16<F = RandomFood> = Game<u16, 16, 16, F>;
/// The game on 32×32 cells.
pub type Game32x32<F = RandomFood> = Game<u32, 32, 32, F>;

impl<R: Row, const W: usize, const H: usize> Game<R, W, H> {
    /// A new game, waiting for its first push.
    ///
    /// # Errors
    /// If the speed cannot work, or the board is too small for the walls and a snake.
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        config.check()?;
        let mut random = Random::new(seed);
        let board = Board::deal(config, &mut random)?;
        Ok(Self::begin(config, board, RandomFood(random)))
    }
}

impl<R: Row, const W: usize, const H: usize, F: FoodSource> Game<R, W, H, F> {
    /// A game at level 1 from any position, waiting for its first push. The walls are the
    /// board's own; the difficulty sets only the points.
    ///
    /// # Errors
    /// If the speed cannot work, or the body crosses an edge that kills.
    pub fn from_board(
        config: Config,
        board: Board<R, W, H>,
        source: F,
    ) -> Result<Self, ConfigError> {
        config.check()?;
        let crossing = board.snake().find(|&cell| {
            cell != board.head
                && cell
                    .neighbour::<W, H>(board.link(cell), config.edges)
                    .is_none()
        });
        match crossing {
            Some(cell) => Err(ConfigError::BodyCrossesEdge(cell)),
            None => Ok(Self::begin(config, board, source)),
        }
    }

    #[inline]
    fn begin(config: Config, board: Board<R, W, H>, source: F) -> Self {
        let mut game = Self {
            status: if board.open == 0 {
                Status::Won
            } else {
                Status::Waiting
            },
            turns: Turns::default(),
            config,
            level: 1,
            step_time: config.speed.start,
            source,
            board,
        };
        if game.board.foods == 0 {
            game.serve();
        }
        game
    }

    /// Asks for a turn at the next step, or the one after if a turn is waiting, and says whether
    /// it was taken. A waiting snake sets off on any push but backwards.
    pub fn turn(&mut self, direction: Direction) -> bool {
        let heading = self.board.heading;
        match self.status {
            Status::Running => self.turns.push(direction, heading),
            Status::Waiting if heading != Some(direction.opposite()) => {
                self.status = Status::Running;
                self.turns.push(direction, heading);
                true
            }
            _ => false,
        }
    }

    /// Moves the snake one cell. Call it every [`step_time`](Self::step_time) milliseconds.
    pub fn step(&mut self) -> Outcome {
        if self.status != Status::Running {
            return Outcome::Idle;
        }
        let board = &mut self.board;
        let Some(direction) = self.turns.pop().or(board.heading) else {
            return Outcome::Idle;
        };
        let target = board.head.neighbour::<W, H>(direction, self.config.edges);
        // No food lies under the tail, so a snake that moves there always pulls it away.
        let Some(head) = target.filter(|&cell| !board.solid.contains(cell) || cell == board.tail)
        else {
            self.status = Status::Lost;
            return Outcome::Crashed;
        };
        board.point_head(direction);
        if board.food.contains(head) {
            board.occupy(head);
            return Outcome::Ate {
                head,
                food: self.eat(),
            };
        }
        let vacated = board.pull_tail();
        board.occupy(head);
        Outcome::Moved { head, vacated }
    }

    /// Kept out of line, so that a plain step does not save the registers that this needs.
    #[inline(never)]
    fn eat(&mut self) -> Option<Cell> {
        let board = &mut self.board;
        board.food.set(board.head, false);
        board.foods -= 1;
        board.count_growth();
        if board.open == 0 {
            self.status = Status::Won;
        }
        self.level += 1;
        if self.level.is_multiple_of(4) {
            let speed = self.config.speed;
            self.step_time = self
                .step_time
                .saturating_sub(speed.decrease)
                .max(speed.minimum);
        }
        self.serve()
    }

    fn serve(&mut self) -> Option<Cell> {
        if self.board.empty_count() == 0 {
            return None;
        }
        let mut cell = self.source.next_food(&self.board)?;
        while !self.board.add_food(cell) {
            cell = self.board.nth_empty(0)?;
        }
        Some(cell)
    }

    /// The position.
    pub const fn board(&self) -> &Board<R, W, H> {
        &self.board
    }

    /// The settings that the game started with.
    pub const fn config(&self) -> Config {
        self.config
    }

    /// Whether the game is waiting, running, lost or won.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether the game is lost or won.
    pub const fn is_over(&self) -> bool {
        matches!(self.status, Status::Lost | Status::Won)
    }

    /// The points for the food eaten.
    pub const fn score(&self) -> Score {
        (self.level - 1) as Score * self.config.difficulty.points()
    }

    /// The foods eaten, plus one.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The time between steps at this level. It is never 0.
    pub const fn step_time(&self) -> Millis {
        self.step_time
    }
}
