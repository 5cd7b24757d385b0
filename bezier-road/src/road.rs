//! The generator: a strip of chunks, a row at a time.

use crate::config::MIN_ROAD_WIDTH;
use crate::{
    BendSource, ConfigError, Coordinate, Point, Quadratic, RandomBends, RoadConfig, Room, Seed,
};

/// The columns of the two walls in one row. The car drives between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Walls {
    /// The left wall's column.
    pub left: u8,
    /// The right wall's column: the left's plus the road's width, less one.
    pub right: u8,
}

/// An endless road in constant memory, with bends from `B`. As an iterator it never ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Road<B = RandomBends> {
    config: RoadConfig,
    /// The next row.
    walls: Walls,
    /// How many cells the road has yet to narrow by.
    narrowing: u8,
    rows_left: u8,
    // The chunk's curve in half cells: P0, then P0 to P1, then P1 to P2.
    start: i16,
    first_leg: i8,
    second_leg: i8,
    // Forward differences. In a chunk of n rows the curve is at a multiple of 1/(2n²) of a cell on
    // every row, so in that unit they are exact and need no division, and 16 bits hold them.
    /// A cell in that unit.
    cell: i16,
    /// How far the curve is right of the left wall's cell's left edge: from 0 to less than `cell`.
    within: i16,
    slope: i16,
    curl: i16,
    source: B,
}

impl Road {
    /// A random road, centred at first.
    ///
    /// # Errors
    /// If a setting is out of range.
    #[inline]
    pub fn new(config: RoadConfig, seed: Seed) -> Result<Self, ConfigError> {
        Self::with_source(config, RandomBends::new(seed))
    }
}

impl<B: BendSource> Road<B> {
    /// A road with bends from `source`, centred at first (rounding left).
    ///
    /// # Errors
    /// If a setting is out of range.
    #[inline]
    pub fn with_source(config: RoadConfig, source: B) -> Result<Self, ConfigError> {
        config.check()?;
        Ok(Self::begin(config, config.centred(), source))
    }

    /// `config` has been checked, and the road fits the map at `left`.
    #[inline]
    pub(crate) const fn begin(config: RoadConfig, left: u8, source: B) -> Self {
        let half_cell = config.chunk_rows as i16 * config.chunk_rows as i16;
        Self {
            config,
            walls: Walls {
                left,
                right: left + (config.road_width - 1),
            },
            narrowing: 0,
            rows_left: 0,
            start: left as i16 * 2,
            first_leg: 0,
            second_leg: 0,
            cell: half_cell * 2,
            within: half_cell,
            slope: 0,
            curl: 0,
            source,
        }
    }

    /// The next row. Its left wall is the curve rounded to the nearest cell. The curve moves a cell
    /// a row at most, so the wall does too.
    pub fn next_row(&mut self) -> Walls {
        if self.rows_left == 0 {
            self.next_chunk();
        }
        self.rows_left -= 1;
        let row = self.walls;
        let within = self.within + self.slope;
        self.slope += self.curl;
        if within < 0 {
            self.within = within + self.cell;
            self.walls.left -= 1;
            self.walls.right -= 1;
            // Narrowing here would move the right wall two cells.
            return row;
        }
        self.within = within;
        if within >= self.cell {
            self.within -= self.cell;
            self.walls.left += 1;
            self.walls.right += 1;
        }
        if self.narrowing > 0 {
            self.narrowing -= 1;
            self.walls.right -= 1;
        }
        row
    }

    /// A curve lies between its points, and is no steeper than the legs that join them. So points
    /// inside the map and legs within the slope are all that the guarantees need.
    #[inline(never)]
    fn next_chunk(&mut self) {
        self.start += i16::from(self.first_leg) + i16::from(self.second_leg);
        let spare = self.config.width - self.road_width();
        let (to_left, to_right) = (self.start, i16::from(spare) * 2 - self.start);
        let reach = self.config.reach();
        let both_legs = i16::from(reach) * 2;
        let room = Room {
            left: to_left.min(both_legs) as u8,
            right: to_right.min(both_legs) as u8,
            reach,
        };
        let bend = self.source.next_bend(room);
        let (leftmost, rightmost) = room.ends();
        let end = bend.end.max(leftmost).min(rightmost).to_bits();
        let (first, second) = if self.config.smooth_joins {
            // The next chunk repeats the second leg, so there must be room for it twice.
            let first = i16::from(self.second_leg);
            let least = -((to_left + first) >> 1).min(reach.into());
            let most = ((to_right - first) >> 1).min(reach.into());
            (first, (end - first).max(least).min(most))
        } else {
            let (least, most) = room.controls(bend.end);
            let first = bend.control.max(least).min(most).to_bits();
            (first, end - first)
        };
        (self.first_leg, self.second_leg) = (first as i8, second as i8);
        self.rows_left = self.config.chunk_rows;
        self.slope = 2 * first * i16::from(self.rows_left) + (second - first);
        self.curl = 2 * (second - first);
    }

    /// Brings the right wall in by a cell, on the first row to come where the left wall does not
    /// move left. Says whether it will: a road is never narrower than 3.
    pub fn narrow(&mut self) -> bool {
        let possible = self.final_width() > MIN_ROAD_WIDTH;
        self.narrowing += u8::from(possible);
        possible
    }

    /// The width once all the narrowing that was asked for is done.
    pub(crate) const fn final_width(&self) -> u8 {
        self.road_width() - self.narrowing
    }

    /// The width of the next row, walls included.
    pub const fn road_width(&self) -> u8 {
        self.walls.right - self.walls.left + 1
    }

    /// The left wall's exact curve in the chunk of the latest row, with y counted from that
    /// chunk's first row.
    pub fn curve(&self) -> Quadratic {
        let halves = |count: i16| Coordinate::from_bits(i32::from(count) << 15);
        let rows = i16::from(self.config.chunk_rows);
        let control = self.start + i16::from(self.first_leg);
        let end = control + i16::from(self.second_leg);
        Quadratic::new(
            Point::new(halves(self.start), halves(0)),
            Point::new(halves(control), halves(rows)),
            Point::new(halves(end), halves(rows * 2)),
        )
    }

    /// The settings that the road started with.
    pub const fn config(&self) -> RoadConfig {
        self.config
    }
}

impl<B: BendSource> Iterator for Road<B> {
    type Item = Walls;

    fn next(&mut self) -> Option<Walls> {
        Some(self.next_row())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

/// Fills `map`, first row first, with a road of this many `chunks`. Their height replaces the one
/// in `config`.
///
/// ```
/// use bezier_road::{RandomBends, RoadConfig, Walls, fill};
///
/// let mut map = [Walls::default(); 60];
/// fill(&mut map, 5, RoadConfig::new(), RandomBends::new(1))?;
/// assert_eq!(map[0], Walls { left: 4, right: 10 });
/// # Ok::<(), bezier_road::ConfigError>(())
/// ```
///
/// # Errors
/// If there are no chunks, they do not divide the map evenly, or a setting is out of range. The
/// map is then as it was.
pub fn fill(
    map: &mut [Walls],
    chunks: usize,
    config: RoadConfig,
    source: impl BendSource,
) -> Result<(), ConfigError> {
    let rows = map.len().checked_div(chunks);
    let rows = rows.ok_or(ConfigError::ZeroChunks)?;
    if rows * chunks != map.len() {
        return Err(ConfigError::UnevenChunks);
    }
    let rows = u8::try_from(rows).map_err(|_| ConfigError::ChunkRows)?;
    let mut road = Road::with_source(config.with_chunk_rows(rows), source)?;
    map.fill_with(|| road.next_row());
    Ok(())
}
