//! A game in progress: pushes, new tiles, score and undo.

use crate::history::History;
use crate::{
    Board, Cell, Config, ConfigError, Direction, Level, Preview, RandomTiles, Rules, Score, Seed,
    Slide, Tile, TileSource,
};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// Some push is legal.
    Running,
    /// No push in any direction moves a tile.
    Lost,
    /// The board holds a 12288.
    Won,
}

/// What a push did. It names every cell that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing: no tile can move that way, or the game is over.
    Refused,
    /// Tiles moved, and a new one came in behind them.
    #[non_exhaustive]
    Moved {
        /// Each tile's move and merge.
        slide: Slide,
        /// The new tile.
        tile: Tile,
        /// Where it entered: the trailing end of a lane that moved.
        cell: Cell,
    },
}

/// Everything that a push changes, and so everything that undo puts back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Turn<S> {
    board: Board,
    status: Status,
    score: Score,
    gain: Score,
    preview: Preview,
    source: S,
}

/// A game that can take back its last `UNDO` pushes, with tiles from `S`.
///
/// `UNDO` is 1 to 255, and each costs 34 bytes on AVR with the stock source. Any other depth fails
/// to compile:
///
/// ```compile_fail,E0080
/// # use threes_engine::{Config, Game};
/// let game = Game::<0>::new(Config::new(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // What a push touches stays within reach of one AVR pointer.
pub struct Game<const UNDO: usize, S = RandomTiles> {
    now: Turn<S>,
    config: Config,
    history: History<Turn<S>, UNDO>,
}

/// The game that can take back one push.
pub type Game4x4<S = RandomTiles> = Game<1, S>;

impl<const UNDO: usize> Game<UNDO> {
    /// A new game.
    ///
    /// # Errors
    /// If [`Config::tiles`] is empty or holds the 12288.
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        Self::with_source(config, RandomTiles::new(seed))
    }
}

impl<const UNDO: usize, S: TileSource> Game<UNDO, S> {
    /// A new game that opens as its rules say, with every choice made by `source`.
    ///
    /// # Errors
    /// If [`Config::tiles`] is empty or holds the 12288.
    pub fn with_source(config: Config, mut source: S) -> Result<Self, ConfigError> {
        config.check()?;
        let mut board = Board::new();
        for placed in 0..9 {
            let tile = match (config.rules, placed) {
                (Rules::Simple, 0) => Tile::ONE,
                (Rules::Simple, 1) => Tile::TWO,
                (Rules::Simple, _) => break,
                (Rules::Deck, _) => {
                    let preview = source.next_tile(&config, &board);
                    preview.nth(choose(&mut source, preview.count))
                }
            };
            board.fill_gap(choose(&mut source, 16 - placed), tile);
        }
        Self::from_board(config, board, source)
    }

    /// A game from any position. It is over at once if nothing can move or a 12288 is there.
    ///
    /// # Errors
    /// If [`Config::tiles`] is empty or holds the 12288.
    pub fn from_board(config: Config, board: Board, mut source: S) -> Result<Self, ConfigError> {
        config.check()?;
        let preview = source.next_tile(&config, &board);
        Ok(Self::resume(config, &board, preview, 0, source))
    }

    #[inline(always)]
    pub(crate) fn resume(
        config: Config,
        board: &Board,
        preview: Preview,
        gain: Score,
        source: S,
    ) -> Self {
        let score = board.score();
        Self {
            now: Turn {
                board: *board,
                status: status(board, score),
                score,
                gain,
                preview,
                source,
            },
            config,
            history: History::new(),
        }
    }

    /// Pushes every lane one cell at most, and brings in the next tile.
    #[inline]
    pub fn push(&mut self, direction: Direction) -> Outcome {
        let before = self.now.board;
        match self.play(direction) {
            Some((place, tile)) => Outcome::Moved {
                slide: Slide { before, direction },
                tile,
                cell: Cell::at(place),
            },
            None => Outcome::Refused,
        }
    }

    /// The work of a push. It is apart so that a caller who ignores the slide never builds one.
    fn play(&mut self, direction: Direction) -> Option<(u8, Tile)> {
        if self.is_over() {
            return None;
        }
        let mut board = self.now.board;
        let shift = board.shift(direction)?;
        self.history.push(self.now.clone());

        let now = &mut self.now;
        let place = shift.entry(choose(&mut now.source, shift.lanes));
        let tile = now.preview.nth(choose(&mut now.source, now.preview.count));
        now.board = board;
        now.board.put(place, tile.rank());
        now.gain = shift.gain + tile.points();
        now.score += now.gain;
        now.status = status(&now.board, now.score);
        now.preview = now.source.next_tile(&self.config, &now.board);
        Some((place, tile))
    }

    /// Takes back the last push, even one that ended the game, and says whether there was one to
    /// take. The board, the score, the gain and the coming tiles are then exactly as they were.
    pub fn undo(&mut self) -> bool {
        self.history.pop().map(|turn| self.now = turn).is_some()
    }

    /// How many pushes [`undo`](Self::undo) can take back now.
    pub const fn undos_left(&self) -> u8 {
        self.history.count()
    }

    /// The position.
    pub const fn board(&self) -> &Board {
        &self.now.board
    }

    /// The tile that the next push brings.
    pub const fn preview(&self) -> Preview {
        self.now.preview
    }

    /// The settings that the game started with.
    pub const fn config(&self) -> Config {
        self.config
    }

    /// Whether the game is running, lost or won.
    pub const fn status(&self) -> Status {
        self.now.status
    }

    /// Whether the game is lost or won.
    pub const fn is_over(&self) -> bool {
        !matches!(self.now.status, Status::Running)
    }

    /// The sum of the tiles' [points](Tile::points).
    pub const fn score(&self) -> Score {
        self.now.score
    }

    /// How much the last push added to the score, with its new tile. It is 0 before the first.
    pub const fn gain(&self) -> Score {
        self.now.gain
    }

    /// 1 until the board holds a 6, and one more for each doubling of its largest tile.
    pub fn level(&self) -> Level {
        let top = self.now.board.top().map_or(0, Tile::rank);
        (top.max(3) - 2).into()
    }

    pub(crate) const fn source(&self) -> &S {
        &self.now.source
    }
}

/// One of `count` things. The source is asked only if there is a choice, and is not trusted.
fn choose(source: &mut impl TileSource, count: u8) -> u8 {
    match count {
        0 | 1 => 0,
        _ => source.next_choice(count).min(count - 1),
    }
}

fn status(board: &Board, score: Score) -> Status {
    // The score rules a win out on nearly every turn, without a look at the board.
    if score >= const { Tile::MAX.points() } && board.top() == Some(Tile::MAX) {
        Status::Won
    } else if board.is_stuck() {
        Status::Lost
    } else {
        Status::Running
    }
}
