//! A game in progress as bytes, for a save.

use core::fmt;

use crate::deck::Deck;
use crate::random::Random;
use crate::{Board, Cell, Config, Game, Preview, RandomTiles, Rules, Score, Tile, TileSet};

/// The length of a game's [byte form](Game::to_bytes).
pub const GAME_BYTES: usize = 32;

const VERSION: u8 = 1;
/// Where the board starts. It runs to the end.
const BOARD: usize = 16;

/// Why some bytes are not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DecodeError {
    /// There are not [`GAME_BYTES`] bytes.
    WrongLength,
    /// The first byte is this, which is no version that this release knows.
    UnknownVersion(u8),
    /// A cell holds a rank above 15.
    ImpossibleTile {
        /// The cell.
        cell: Cell,
        /// What it holds.
        rank: u8,
    },
    /// The preview starts with this tile, and the rules cannot give that preview on this board.
    ImpossibleNextTile(Tile),
    /// The field that starts at this offset holds a value that no game has.
    BadField(u8),
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongLength => write!(f, "a game must be {GAME_BYTES} bytes long"),
            Self::UnknownVersion(version) => {
                write!(f, "the format is version {version}, not {VERSION}")
            }
            Self::ImpossibleTile { cell, rank } => write!(
                f,
                "row {}, column {}: no tile has rank {rank}; the largest is 15, the 12288",
                cell.y, cell.x
            ),
            Self::ImpossibleNextTile(tile) => {
                write!(f, "these rules cannot bring {tile} next on this board")
            }
            Self::BadField(offset) => {
                let field = match offset {
                    1 => "rule set",
                    2 => "set of new tiles",
                    4 => "preview",
                    5 => "deck",
                    8 => "generator state",
                    12 => "gain",
                    _ => "field",
                };
                write!(f, "the {field} at byte {offset} is not possible")
            }
        }
    }
}

impl core::error::Error for DecodeError {}

impl<const UNDO: usize> Game<UNDO> {
    /// The game as bytes, from which it goes on exactly as it would have. The pushes that undo
    /// could take back are left out. Nor is there a checksum: that is the store's job.
    ///
    /// | Offset | Bytes | Holds, low byte first |
    /// | --- | --- | --- |
    /// | 0 | 1 | the version, 1 |
    /// | 1 | 1 | the rules: 0 Simple, 1 Deck |
    /// | 2 | 2 | the Simple rules' tiles: bit 0 for rank 1, and so on up |
    /// | 4 | 1 | the preview: its lowest rank, plus 16 times its number of tiles |
    /// | 5 | 3 | the 1s, 2s and 3s left in the deck |
    /// | 8 | 4 | the generator's state |
    /// | 12 | 4 | the last push's gain |
    /// | 16 | 16 | the cells in reading order: a [rank](Tile::rank), or 0 for empty |
    #[inline]
    pub fn to_bytes(&self) -> [u8; GAME_BYTES] {
        let (config, preview, source) = (self.config(), self.preview(), &self.source);
        let mut bytes = [0; GAME_BYTES];
        bytes[0] = VERSION;
        bytes[1] = config.rules as u8;
        bytes[2..4].copy_from_slice(&config.tiles.0.to_le_bytes());
        bytes[4] = preview.count << 4 | preview.lowest.rank();
        bytes[5..8].copy_from_slice(&source.deck.0);
        bytes[8..12].copy_from_slice(&source.random.state().to_le_bytes());
        bytes[12..BOARD].copy_from_slice(&self.gain().to_le_bytes());
        bytes[BOARD..].copy_from_slice(&self.board().ranks);
        bytes
    }

    /// The game that [`to_bytes`](Self::to_bytes) wrote, at any undo depth, with nothing to undo.
    ///
    /// # Errors
    /// If the length or the version is wrong, or a tile or another field is impossible.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut game = Self::unstarted();
        game.restore(bytes)?;
        Ok(game)
    }

    /// Becomes the game that [`from_bytes`](Self::from_bytes) would give, in less flash and stack.
    ///
    /// # Errors
    /// As for `from_bytes`. The game is then unchanged.
    #[inline]
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), DecodeError> {
        use DecodeError::BadField;

        let bytes: &[u8; GAME_BYTES] = match bytes {
            [VERSION, ..] | [] => bytes.try_into().map_err(|_| DecodeError::WrongLength)?,
            [version, ..] => return Err(DecodeError::UnknownVersion(*version)),
        };
        let mut board = Board::new();
        board.ranks.copy_from_slice(&bytes[BOARD..]);
        for (place, &rank) in (0..).zip(&board.ranks) {
            if rank > Tile::MAX.rank() {
                return Err(DecodeError::ImpossibleTile {
                    cell: Cell::at(place),
                    rank,
                });
            }
        }
        let rules = match bytes[1] {
            0 => Rules::Simple,
            1 => Rules::Deck,
            _ => return Err(BadField(1)),
        };
        let tiles = TileSet(u16::from_le_bytes([bytes[2], bytes[3]]));
        let config = Config { rules, tiles };
        if config.check().is_err() || bytes[3] >= 0x80 {
            return Err(BadField(2));
        }
        let lowest = Tile::from_rank(bytes[4] & 15).ok_or(BadField(4))?;
        let preview = Preview {
            lowest,
            count: bytes[4] >> 4,
        };
        if !match rules {
            Rules::Simple => preview.count == 1 && tiles.contains(lowest),
            Rules::Deck => Deck::can_draw(&board, preview),
        } {
            return Err(DecodeError::ImpossibleNextTile(lowest));
        }
        let deck = Deck([bytes[5], bytes[6], bytes[7]]);
        if !deck.is_possible() {
            return Err(BadField(5));
        }
        let state = u32::from_le_bytes([bytes[8], bytes[9], bytes[10], bytes[11]]);
        let random = Random::resume(state).ok_or(BadField(8))?;
        let gain = Score::from_le_bytes([bytes[12], bytes[13], bytes[14], bytes[15]]);
        if gain > board.score() {
            return Err(BadField(12));
        }
        (self.board, self.config, self.preview) = (board, config, preview);
        (self.gain, self.source) = (gain, RandomTiles { random, deck });
        self.history.clear();
        self.take_stock();
        Ok(())
    }
}
