//! Settings that cannot work.

use core::fmt;

/// Why a road cannot be made, or a race cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ConfigError {
    /// The road is, or would narrow to, less than 3 wide.
    RoadTooNarrow,
    /// The road is wider than the map.
    RoadWiderThanMap,
    /// A chunk has fewer than 2 rows or more than 64.
    ChunkRows,
    /// The slope is more than a cell a row.
    SlopeTooSteep,
    /// The slope is less than a cell a chunk.
    SlopeTooGentle,
    /// A map was to be filled with no chunks.
    ZeroChunks,
    /// A map's height is not a multiple of its number of chunks.
    UnevenChunks,
    /// The car has no lives.
    ZeroLives,
    /// The first speed is less than a quarter of a row a second.
    StartTooSlow,
    /// The first speed is more than the top speed.
    StartAboveMaximum,
    /// A level, or the stretch between narrowings, has no rows.
    ZeroRows,
    /// Full lock is less than 1 cell a row or more than 8.
    FullLock,
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RoadTooNarrow => "the road must be at least 3 wide: two walls and a free cell",
            Self::RoadWiderThanMap => "the road is wider than the map",
            Self::ChunkRows => "a chunk must have 2 to 64 rows",
            Self::SlopeTooSteep => "a slope of more than a cell a row cannot be driven",
            Self::SlopeTooGentle => "the slope must let the road move at least a cell in a chunk",
            Self::ZeroChunks => "a map needs at least one chunk",
            Self::UnevenChunks => "the map's height must be a multiple of the number of chunks",
            Self::ZeroLives => "the car needs at least one life",
            Self::StartTooSlow => "the first speed must be at least 0.25 rows a second",
            Self::StartAboveMaximum => "the first speed is above the maximum",
            Self::ZeroRows => "a level, and the stretch between narrowings, need at least one row",
            Self::FullLock => "full lock must steer 1 to 8 cells a row",
        })
    }
}

impl core::error::Error for ConfigError {}
