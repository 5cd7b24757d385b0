//! The race: the car, its crashes, and a road that gets faster and narrower.

use core::marker::PhantomData;

use crate::{
    BendSource, Board, Cell, Config, ConfigError, Coordinate, Level, Millis, RandomBends, Road,
    Row, RowCount, RowsPerSecond, Score, Seed, Steering, Walls,
};

/// A row, in the unit of [`Game::progress`].
pub(crate) const ROW: u32 = 1 << 16;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// The car is driving.
    Running,
    /// The car has hit a wall, and has a life left. The next update restarts it mid-road.
    Crashed,
    /// The last life is gone.
    Lost,
}

/// What an update did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome {
    /// How many rows the road scrolled by.
    pub rows: RowCount,
    /// Whether the car hit a wall, which ended the update early.
    pub crashed: bool,
}

/// A race seen through a view of `W`×`H` cells that follows the car, with bends from `B`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // What an update touches comes first, within reach of one AVR pointer.
pub struct Game<R, const W: usize, const H: usize, B = RandomBends> {
    status: Status,
    lives: u8,
    view_left: u8,
    /// The car's place across the map. Column c reaches from c up to c + 1.
    #[cfg_attr(feature = "defmt", defmt(Debug2Format))]
    pub(crate) x: Coordinate,
    /// How far the car is toward the next row, in 65,536ths.
    pub(crate) progress: u16,
    #[cfg_attr(feature = "defmt", defmt(Debug2Format))]
    speed: RowsPerSecond,
    score: Score,
    level: Level,
    until_level: RowCount,
    until_narrowing: RowCount,
    protection: RowCount,
    config: Config,
    board: Board<H>,
    road: Road<B>,
    row_word: PhantomData<R>,
}

/// The race for an 8×8 LED matrix.
pub type Game8x8<B = RandomBends> = Game<u8, 8, 8, B>;

impl<R: Row, const W: usize, const H: usize> Game<R, W, H> {
    /// A new race on a random road, with the car in the middle of it.
    ///
    /// # Errors
    /// If a setting is out of range.
    #[inline(always)] // As a call, this many bytes of arguments would be misread on an ATmega2560.
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        Self::with_source(config, RandomBends::new(seed))
    }

    /// A race on a straight stretch, to hold the place of a game until [`restart`](Self::restart).
    /// It can be a static's first value.
    pub const fn unstarted() -> Self {
        let config = Config::new();
        let left = config.road.centred();
        let mut board = Board::EMPTY;
        board.rows = [Walls {
            left,
            right: left + config.road.road_width - 1,
        }; H];
        (board.width, board.car) = (config.road.width, left + config.road.road_width / 2);
        let mut game = Self::begin(
            config,
            board,
            Road::begin(config.road, left, RandomBends::new(0)),
        );
        game.x = Coordinate::from_bits((game.board.car as i32) << 16);
        game.view_left = game.board.car.saturating_sub(W as u8 / 2);
        game
    }

    /// Becomes the game that [`new`](Self::new) would give. On a small chip this takes less flash
    /// and stack, since no game is built elsewhere and copied.
    ///
    /// # Errors
    /// As for `new`. The game is then unchanged.
    #[inline(always)]
    pub fn restart(&mut self, config: Config, seed: Seed) -> Result<(), ConfigError> {
        config.check()?;
        self.config = config;
        self.road.source = RandomBends::new(seed);
        self.road.config = self.config.road;
        self.road.rewind(self.config.road.centred());
        self.open();
        Ok(())
    }
}

impl<R: Row, const W: usize, const H: usize, B: BendSource> Game<R, W, H, B> {
    /// A new race on a road with bends from `source`.
    ///
    /// # Errors
    /// If a setting is out of range.
    #[inline(always)]
    pub fn with_source(config: Config, source: B) -> Result<Self, ConfigError> {
        config.check()?;
        let road = Road::begin(config.road, config.road.centred(), source);
        let mut game = Self::begin(config, Board::EMPTY, road);
        game.open();
        Ok(game)
    }

    /// Puts the car at the start of a road that has just begun.
    #[inline(never)]
    fn open(&mut self) {
        let config = &self.config;
        (self.lives, self.speed, self.board.width) =
            (config.lives, config.speed.start, config.road.width);
        (self.until_level, self.until_narrowing) = (config.level_rows, config.narrowing_rows);
        (self.score, self.level, self.view_left) = (0, 1, 0);
        for _ in 0..H as u8 {
            self.scroll();
        }
        self.recover();
        self.protection = 0;
    }

    /// A race at level 1 from any position. The widths of the map and of the top row replace those
    /// in `config`, and the road goes on from that row. A wrecked car starts as
    /// [`Status::Crashed`], at no cost in lives.
    ///
    /// # Errors
    /// If a setting is out of range.
    #[inline(always)]
    pub fn from_board(mut config: Config, board: Board<H>, source: B) -> Result<Self, ConfigError> {
        let (top, car) = (board.rows[0], board.car);
        config.road.width = board.width;
        config.road.road_width = top.right - top.left + 1;
        config.check()?;
        let mut game = Self::begin(config, board, Road::begin(config.road, top.left, source));
        if game.board.is_wrecked() {
            game.status = Status::Crashed;
        }
        game.place_car(middle(Walls {
            left: car,
            right: car,
        }));
        Ok(game)
    }

    #[inline(always)]
    const fn begin(config: Config, board: Board<H>, road: Road<B>) -> Self {
        const { assert!(W >= 1 && W <= R::WIDTH, "the view must fit its row word") };
        Self {
            status: Status::Running,
            lives: config.lives,
            view_left: 0,
            x: Coordinate::ZERO,
            progress: 0,
            speed: config.speed.start,
            score: 0,
            level: 1,
            until_level: config.level_rows,
            until_narrowing: config.narrowing_rows,
            protection: 0,
            config,
            board,
            road,
            row_word: PhantomData,
        }
    }

    /// Drives for `elapsed` milliseconds with the wheel held at `steering`. However long that is,
    /// the car meets every row on its way, and stops at the first wall.
    pub fn update(&mut self, steering: Steering, elapsed: Millis) -> Outcome {
        let mut outcome = Outcome::default();
        match self.status {
            Status::Running => {}
            Status::Crashed => self.recover(),
            Status::Lost => return outcome,
        }
        // 16,777 / 65,536 turns 256ths of a row a second into 65,536ths of a row a millisecond.
        let rate = ((u32::from(self.speed.to_bits()) * 16_777 + ROW / 2) >> 16) as u16;
        let goal = u32::from(self.progress) + u32::from(rate) * u32::from(elapsed);
        let (rows, rest) = ((goal >> 16) as RowCount, goal as u16);
        while !outcome.crashed {
            let stop = if outcome.rows != rows {
                outcome.rows += 1;
                0
            } else if self.progress != rest {
                rest
            } else {
                break;
            };
            self.drive(steering, stop);
            outcome.crashed = self.status != Status::Running;
        }
        outcome
    }

    /// Drives on until the progress is `stop`, where 0 is the start of the next row.
    #[inline(never)]
    fn drive(&mut self, steering: Steering, stop: u16) {
        let wheel = steering.max(Steering::NEG_ONE).min(Steering::ONE).to_bits();
        let sideways =
            ((i32::from(wheel) * i32::from(self.config.full_lock.to_bits())) >> 8) as i16;
        // From 1 to a whole row.
        let way = i32::from(stop.wrapping_sub(self.progress).wrapping_sub(1)) + 1;
        self.progress = stop;
        self.x += Coordinate::from_bits((i32::from(sideways) * way) >> 8);
        let mut open = self.board.ahead();
        if stop == 0 {
            self.enter_row();
        }
        // Between two rows the road of either will do, or a narrow bend could not be taken.
        open.left = open.left.min(self.board.here().left);
        open.right = open.right.max(self.board.here().right);
        self.meet(open);
        if stop == 0 && self.protection > 0 {
            self.protection -= 1;
        }
    }

    fn enter_row(&mut self) {
        if self.score < Score::MAX {
            self.score += 1;
        }
        self.until_level -= 1;
        if self.until_level == 0 {
            self.until_level = self.config.level_rows;
            if self.level < Level::MAX {
                self.level += 1;
            }
            let speed = self.config.speed;
            self.speed += speed.increase.min(speed.maximum - self.speed);
        }
        self.until_narrowing -= 1;
        if self.until_narrowing == 0 {
            self.until_narrowing = self.config.narrowing_rows;
            self.road.narrow_toward(self.config.narrowest);
        }
        self.scroll();
    }

    #[inline(never)]
    fn scroll(&mut self) {
        self.board.scroll(self.road.next_row());
    }

    /// Holds the car against the walls of `open`. It compares places, not cells, so a car that has
    /// passed right through a wall has hit it too.
    fn meet(&mut self, open: Walls) {
        let column = (self.x.to_bits() >> 16) as i16;
        let inside = column
            .max(i16::from(open.left) + 1)
            .min(i16::from(open.right) - 1);
        let here = self.board.here();
        let crashed = inside != column && self.protection == 0;
        if crashed {
            self.lives -= 1;
            self.status = if self.lives == 0 {
                Status::Lost
            } else {
                Status::Crashed
            };
            self.show_car(if column < inside {
                here.left
            } else {
                here.right
            });
        } else {
            if inside != column {
                self.x = Coordinate::from_bits(i32::from(inside) << 16 | 1 << 15);
            }
            self.show_car((inside as u8).max(here.left + 1).min(here.right - 1));
        }
    }

    #[inline(never)]
    fn recover(&mut self) {
        self.status = Status::Running;
        self.protection = self.config.protected_rows;
        self.progress = 0;
        self.place_car(middle(self.board.here()));
    }

    fn place_car(&mut self, x: Coordinate) {
        self.x = x;
        self.show_car((x.to_bits() >> 16) as u8);
    }

    /// The view keeps the car in its middle column, or either of two, so that a car which wavers
    /// between two columns does not shake the picture.
    #[inline(never)]
    fn show_car(&mut self, column: u8) {
        self.board.car = column;
        let width = W as u8;
        let mut left = self.view_left;
        loop {
            if left + width / 2 < column && left + width < self.board.width {
                left += 1;
            } else if left + (width - 1) / 2 > column && left > 0 {
                left -= 1;
            } else {
                break;
            }
        }
        self.view_left = left;
    }

    /// The walls in row `y` of the view, a bit for each. A row beyond the view is empty.
    pub fn view_row(&self, y: u8) -> R {
        // A column left of the view wraps round to one far right of it.
        let bit = |column: u8| match column.wrapping_sub(self.view_left) {
            x if usize::from(x) < W => R::bit(x),
            _ => R::EMPTY,
        };
        let walls = self.board.rows.get(usize::from(y));
        walls.map_or(R::EMPTY, |walls| bit(walls.left) | bit(walls.right))
    }

    /// Where the car is in the view.
    pub const fn view_car(&self) -> Cell {
        Cell::new(self.board.car - self.view_left, self.board.car().y)
    }

    /// The map's column at the left edge of the view.
    pub const fn view_left(&self) -> u8 {
        self.view_left
    }

    /// The position.
    pub const fn board(&self) -> &Board<H> {
        &self.board
    }

    /// The settings that the game started with.
    pub const fn config(&self) -> Config {
        self.config
    }

    /// Whether the car is running, crashed or lost.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether the last life is gone.
    pub const fn is_over(&self) -> bool {
        matches!(self.status, Status::Lost)
    }

    /// The rows driven. The count stops at [`Score::MAX`].
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The level, which sets the speed.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The lives left.
    pub const fn lives(&self) -> u8 {
        self.lives
    }

    /// The speed at this level.
    pub const fn speed(&self) -> RowsPerSecond {
        self.speed
    }

    /// Whether the car has restarted so lately that walls only guide it.
    pub const fn is_protected(&self) -> bool {
        self.protection > 0
    }
}

/// Half way between the walls.
pub(crate) fn middle(walls: Walls) -> Coordinate {
    Coordinate::from_bits((i32::from(walls.left) + i32::from(walls.right) + 1) << 15)
}
