//! A game in progress: the falling piece, time, hold, score and levels.

use crate::lock::Timer;
use crate::scoring::count_up;
use crate::{
    Action, Board, Classic, ClassicScoring, Config, ConfigError, Direction, Facing, Guideline,
    GuidelineScoring, Level, LineCount, Lookahead, Mask, Micros, Millis, Outcome, Piece,
    PieceSource, Placement, RandomPieces, Rotated, RotationSystem, Row, Rules, Score, Scoring,
    Seed, SevenBag, Spin, Status, Turn,
};

/// Half an hour: a wait that is no longer than this, plus any tick, fits in [`Micros`].
const LONGEST_FALL: Micros = 1_800_000_000;

/// A timed game on a [`Board`], under the [`Rules`] `U`, with pieces from `S`.
///
/// The top `HIDDEN` of the `H` rows lie above the visible field. Pieces spawn just above the
/// visible rows, or at the top if none are hidden. At least four rows must be visible:
///
/// ```compile_fail,E0080
/// # use tetromino_bits::*;
/// let unseen = Game::<u8, 8, 16, Classic, RandomPieces, 13>::new(Config::new(), 0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // The board goes last, so that all else is within reach of one AVR pointer.
pub struct Game<
    R,
    const W: usize,
    const H: usize,
    U: Rules = Classic,
    S = <U as Rules>::Source,
    const HIDDEN: usize = 0,
> {
    /// `Result` and `Option` keep their tag here. At the very start, it splits no copy in two.
    status: Status,
    pub(crate) falling: Placement,
    /// The try at which the last move fitted if it was a turn, else 0.
    attempt: u8,
    /// Changes with each spawn, so that a bot can tell a new piece from the last.
    pub(crate) serial: u8,
    held: Option<Piece>,
    may_hold: bool,
    lines_to_go: u8,
    level: Level,
    /// The time since the last step of gravity.
    waited: Micros,
    score: Score,
    lines: LineCount,
    config: Config,
    lock: U::Lock,
    scoring: U::Scoring,
    source: S,
    board: Board<R, W, H>,
}

/// The classic game, for two 8×8 LED matrices.
pub type Game8x16<S = RandomPieces> = Game<u8, 8, 16, Classic, S>;
/// The guideline game, with five previews. Its visible rows are 20 to 39 of the board.
pub type Game10x20<S = Lookahead<SevenBag, 5>> = Game<u16, 10, 40, Guideline, S, 20>;

impl<R: Row, const W: usize, const H: usize, U: Rules, const HIDDEN: usize>
    Game<R, W, H, U, U::Source, HIDDEN>
{
    /// A new game on an empty board, with its first piece falling.
    ///
    /// # Errors
    /// If a setting is 0.
    #[inline]
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        Self::with_source(config, seed.into())
    }

    /// Becomes the game that [`new`](Self::new) would give. On a small chip this takes less flash
    /// and stack, since no game is built elsewhere and copied.
    ///
    /// # Errors
    /// As for `new`. The game is then unchanged.
    #[inline]
    pub fn restart(&mut self, config: Config, seed: Seed) -> Result<(), ConfigError> {
        config.check()?;
        // The spawn sets all that belongs to a piece.
        (self.config, self.level, self.lines_to_go) =
            (config, config.start_level, config.lines_per_level);
        (self.serial, self.held, self.may_hold) = (0, None, true);
        (self.score, self.lines, self.scoring) = (0, 0, U::Scoring::default());
        self.source = seed.into();
        self.board = Board::new();
        self.spawn(None);
        Ok(())
    }
}

impl Game8x16 {
    /// An empty board with no piece, to hold the place of a game until [`restart`](Self::restart).
    /// It counts as over, and can be a static's first value.
    pub const fn unstarted() -> Self {
        Self::assemble(
            Config::new(),
            Board::new(),
            RandomPieces::new(0),
            ClassicScoring,
        )
    }
}

impl Game10x20 {
    /// An empty board with no piece, to hold the place of a game until [`restart`](Self::restart).
    /// It counts as over, and can be a static's first value.
    pub const fn unstarted() -> Self {
        let source = Lookahead::unfilled(SevenBag::new(0));
        Self::assemble(Config::new(), Board::new(), source, GuidelineScoring::NEW)
    }
}

impl<R: Row, const W: usize, const H: usize, U: Rules, S: PieceSource, const HIDDEN: usize>
    Game<R, W, H, U, S, HIDDEN>
{
    /// The first row of the board that the player sees.
    pub const FIRST_VISIBLE_ROW: u8 = {
        assert!(HIDDEN + 4 <= H, "a game needs at least 4 visible rows");
        HIDDEN as u8
    };

    /// A new game on an empty board, with pieces from any source.
    ///
    /// # Errors
    /// If a setting is 0.
    #[inline(never)] // Alone in a stack frame, the new game is within reach of one AVR pointer.
    pub fn with_source(config: Config, source: S) -> Result<Self, ConfigError> {
        Self::from_board(config, Board::new(), source)
    }

    /// A game from any position. It is lost at once if the first piece has no room.
    ///
    /// # Errors
    /// If a setting is 0.
    #[inline]
    pub fn from_board(
        config: Config,
        board: Board<R, W, H>,
        source: S,
    ) -> Result<Self, ConfigError> {
        config.check()?;
        let mut game = Self::assemble(config, board, source, U::Scoring::default());
        game.spawn(None);
        Ok(game)
    }

    /// A game that has no piece yet.
    #[inline(always)]
    const fn assemble(
        config: Config,
        board: Board<R, W, H>,
        source: S,
        scoring: U::Scoring,
    ) -> Self {
        Self {
            status: Status::Lost,
            falling: Placement {
                piece: Piece::I,
                facing: Facing::Up,
                mask: Mask(0),
                x: 0,
                y: 0,
            },
            attempt: 0,
            serial: 0,
            held: None,
            may_hold: true,
            lines_to_go: config.lines_per_level,
            level: config.start_level,
            waited: 0,
            score: 0,
            lines: 0,
            config,
            lock: U::Lock::NEW,
            scoring,
            source,
            board,
        }
    }

    /// Lets time pass: the piece falls as far as it is due to, and may lock. Time left over
    /// after a lock is dropped, so a late call never costs the player a second piece.
    #[inline]
    pub fn tick(&mut self, elapsed: Millis) -> Outcome {
        if self.is_over() {
            return Outcome::Idle;
        }
        let (fall_time, row) = (U::fall_time(self.level).min(LONGEST_FALL), self.falling.y);
        // Of the time that has just passed, the part that the piece spent in its present row.
        let mut time = Micros::from(elapsed) * 1000;
        self.waited += time;
        let blocked = loop {
            if self.waited < fall_time {
                break false;
            } else if !self.step(0, 1) {
                break true;
            }
            self.waited -= fall_time;
            time = self.waited;
        };
        let locks = if U::Lock::DELAYS {
            let resting = !self.has_room(0, 1);
            if resting {
                self.waited = 0;
            }
            self.lock.wait(time, resting)
        } else {
            blocked
        };
        if locks {
            self.lock_piece()
        } else {
            moved_if(self.falling.y != row)
        }
    }

    /// Moves the piece one cell, if there is room. Down is a [soft drop](Self::soft_drop), and
    /// up is refused.
    #[inline]
    pub fn shift(&mut self, direction: Direction) -> Outcome {
        match direction {
            Direction::Up => Outcome::Idle,
            Direction::Down => self.soft_drop(),
            _ => moved_if(self.step(if direction == Direction::Left { -1 } else { 1 }, 0)),
        }
    }

    /// Turns the piece, if there is room in place or after a kick.
    #[inline]
    pub fn rotate(&mut self, turn: Turn) -> Outcome {
        if self.is_over() {
            return Outcome::Idle;
        }
        // Field by field, since a desktop stalls on a wide load of bytes that it has just stored.
        let Placement {
            piece,
            facing,
            x,
            y,
            ..
        } = self.falling;
        let from = U::Rotation::place(piece, facing, x, y);
        let Some(rotated) = U::Rotation::rotate(&self.board, from, turn) else {
            return Outcome::Idle;
        };
        let Placement {
            facing, mask, x, y, ..
        } = rotated.placement;
        (self.falling.facing, self.falling.mask) = (facing, mask);
        (self.falling.x, self.falling.y) = (x, y);
        self.note_move(rotated.attempt, true);
        Outcome::Moved
    }

    /// Moves the piece one row down, if there is room, and starts the wait for gravity again.
    /// It never locks the piece.
    #[inline]
    pub fn soft_drop(&mut self) -> Outcome {
        if !self.step(0, 1) {
            return Outcome::Idle;
        }
        self.waited = 0;
        if U::Scoring::SOFT_DROP > 0 {
            self.earn(U::Scoring::SOFT_DROP.into());
        }
        Outcome::Moved
    }

    /// Drops the piece as far as it goes, and locks it.
    #[inline]
    pub fn hard_drop(&mut self) -> Outcome {
        if self.is_over() {
            return Outcome::Idle;
        }
        let Placement { mask, x, y, .. } = self.falling;
        self.falling.y = self.board.landing_row(mask, x, y);
        let rows = self.falling.y.wrapping_sub(y) as u8;
        if rows > 0 {
            self.attempt = 0;
            self.earn((u16::from(rows) * u16::from(U::Scoring::HARD_DROP)).into());
        }
        self.lock_piece()
    }

    /// Puts the piece aside, and spawns the one held before or else the next. This is refused
    /// until the new piece has locked.
    #[inline]
    pub fn hold(&mut self) -> Outcome {
        if !self.can_hold() {
            return Outcome::Idle;
        }
        self.may_hold = false;
        let held = self.held.replace(self.falling.piece);
        self.spawn(held);
        Outcome::Held
    }

    /// Does what `action` names. A program that calls the methods above instead holds only the
    /// code for those that it uses.
    #[inline]
    pub fn play(&mut self, action: Action) -> Outcome {
        match action {
            _ if self.is_over() => Outcome::Idle,
            Action::Left | Action::Right => {
                moved_if(self.step(if action == Action::Left { -1 } else { 1 }, 0))
            }
            Action::Clockwise | Action::Anticlockwise => self.rotate(match action {
                Action::Clockwise => Turn::Clockwise,
                _ => Turn::Anticlockwise,
            }),
            Action::SoftDrop => self.soft_drop(),
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.hold(),
        }
    }

    /// Moves the piece so many cells to the right and down, if there is room.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn step(&mut self, right: i8, down: i8) -> bool {
        if self.is_over() || !self.has_room(right, down) {
            return false;
        }
        self.falling.x += right;
        self.falling.y += down;
        self.note_move(0, down == 0);
        true
    }

    /// Whether the piece would fit so many cells to the right and down.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn has_room(&self, right: i8, down: i8) -> bool {
        let Placement { mask, x, y, .. } = self.falling;
        self.board
            .fits(mask, x.wrapping_add(right), y.wrapping_add(down))
    }

    /// Keeps what spins and the lock rule need to know of a move. `attempt` is 0 but for a turn.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    fn note_move(&mut self, attempt: u8, by_player: bool) {
        if U::Scoring::SPINS {
            self.attempt = attempt;
        }
        self.lock.moved(&self.falling, by_player);
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn earn(&mut self, points: Score) {
        self.score = self.score.wrapping_add(points);
        if self.score < points {
            self.score = Score::MAX;
        }
    }

    #[inline]
    fn lock_piece(&mut self) -> Outcome {
        let (placement, attempt) = (self.falling, self.attempt);
        let spin = if U::Scoring::SPINS && attempt != 0 {
            Spin::of(&self.board, &Rotated { placement, attempt })
        } else {
            Spin::None
        };
        let cleared = self.board.fill(placement.mask, placement.x, placement.y);
        let lines = cleared.count();
        let award = self.scoring.award(lines, spin, self.level);
        self.earn(award.points);
        for _ in 0..lines {
            self.count_line();
        }
        self.may_hold = true;
        if placement.lowest_row() < Self::FIRST_VISIBLE_ROW {
            self.status = Status::Lost;
        } else {
            self.spawn(None);
        }
        Outcome::Locked {
            placement,
            cleared,
            spin,
            award,
        }
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn count_line(&mut self) {
        count_up(&mut self.lines);
        self.lines_to_go -= 1;
        if self.lines_to_go == 0 {
            self.lines_to_go = self.config.lines_per_level;
            count_up(&mut self.level);
        }
    }

    /// Brings in this piece, or else the source's next.
    #[inline(never)]
    fn spawn(&mut self, piece: Option<Piece>) {
        let piece = piece.unwrap_or_else(|| self.source.next_piece());
        let x = U::Rotation::spawn_column(piece, W as u8);
        let y = Self::FIRST_VISIBLE_ROW.saturating_sub(2) as i8;
        self.falling = U::Rotation::place(piece, Facing::Up, x, y);
        self.serial = self.serial.wrapping_add(1);
        self.waited = 0;
        self.lock = U::Lock::NEW;
        self.note_move(0, false);
        self.status = if self.has_room(0, 0) {
            Status::Running
        } else {
            Status::Lost
        };
    }

    /// The stack, without the falling piece.
    pub const fn board(&self) -> &Board<R, W, H> {
        &self.board
    }

    /// The falling piece, or `None` once the game is over.
    pub const fn falling(&self) -> Option<Placement> {
        if self.is_over() {
            None
        } else {
            // A copy by fields spares the caller a second test for `None`.
            Some(Placement { ..self.falling })
        }
    }

    /// Where a hard drop would put the falling piece.
    #[inline]
    pub fn ghost(&self) -> Option<Placement> {
        (!self.is_over()).then(|| self.falling.dropped(&self.board))
    }

    /// The piece in the hold.
    pub const fn held(&self) -> Option<Piece> {
        self.held
    }

    /// Whether [`hold`](Self::hold) would be taken now.
    pub const fn can_hold(&self) -> bool {
        self.may_hold && !self.is_over()
    }

    /// The coming pieces, soonest first, if the source shows any: see [`Lookahead`].
    pub fn previews(&self) -> &[Piece] {
        self.source.previews()
    }

    /// The settings that the game started with.
    pub const fn config(&self) -> Config {
        self.config
    }

    /// Whether the game is running or lost.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether the game is lost.
    pub const fn is_over(&self) -> bool {
        matches!(self.status, Status::Lost)
    }

    /// The points so far. They stop at the largest [`Score`].
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The first level, plus one for every [`Config::lines_per_level`] rows cleared.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The rows cleared so far. They stop at the largest [`LineCount`].
    pub const fn lines(&self) -> LineCount {
        self.lines
    }
}

#[inline(always)]
const fn moved_if(moved: bool) -> Outcome {
    if moved { Outcome::Moved } else { Outcome::Idle }
}
