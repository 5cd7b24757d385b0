//! The settings of a game.

use core::fmt;

use crate::Level;

/// The settings of a game. Start from [`Config::new`] and change what you need. The choices that
/// cost flash are types instead: see [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Config {
    /// The level at the start, from 1.
    pub start_level: Level,
    /// The rows to clear for each new level, from 1.
    pub lines_per_level: u8,
}

impl Config {
    /// Level 1, rising every ten rows.
    pub const fn new() -> Self {
        Self {
            start_level: 1,
            lines_per_level: 10,
        }
    }

    /// These settings with another first level.
    #[must_use]
    pub const fn with_start_level(self, start_level: Level) -> Self {
        Self {
            start_level,
            ..self
        }
    }

    /// These settings with another number of rows to a level.
    #[must_use]
    pub const fn with_lines_per_level(self, lines_per_level: u8) -> Self {
        Self {
            lines_per_level,
            ..self
        }
    }

    pub(crate) const fn check(&self) -> Result<(), ConfigError> {
        if self.start_level == 0 {
            Err(ConfigError::ZeroLevel)
        } else if self.lines_per_level == 0 {
            Err(ConfigError::ZeroLinesPerLevel)
        } else {
            Ok(())
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new()
    }
}

/// Why a game or a board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ConfigError {
    /// [`Config::start_level`] is 0.
    ZeroLevel,
    /// [`Config::lines_per_level`] is 0.
    ZeroLinesPerLevel,
    /// This row is full, so it would have been cleared.
    FullRow(u8),
    /// This row has a cell past the last column.
    RowTooWide(u8),
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroLevel => f.write_str("the first level must be at least 1"),
            Self::ZeroLinesPerLevel => f.write_str("a level must take at least 1 line"),
            Self::FullRow(y) => write!(f, "row {y} is full, so it would have been cleared"),
            Self::RowTooWide(y) => write!(f, "row {y} has a cell past the last column"),
        }
    }
}

impl core::error::Error for ConfigError {}
