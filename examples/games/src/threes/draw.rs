//! The board, and the order in which the screen is brought up to date.

use hal_adapters::display::{Colour, ColourScreen};
use threes_engine::{Cell, Direction, Status};

use super::assets::{BACKGROUND, GOLD, SLOT};
use super::sign::Sign;
use super::stale::{Job, bit, cell_at};
use super::{Screen, Threes};
use crate::Draw;
use crate::tft::{Area, Tft};

/// The top left of the first tile. The board and the pages cover the same square from there.
pub(super) const LEFT: u8 = 1;
pub(super) const TOP: u8 = 41;
pub(super) const GAP: u8 = 2;
const TILE: u8 = 28;
const PITCH: u8 = TILE + GAP;
/// The darker edge under a tile's face, which makes it look thick.
const LIP: u8 = 4;

impl<S: ColourScreen> Draw<Tft<S>> for Threes {
    fn draw(&mut self, tft: &mut Tft<S>) {
        tft.begin_frame();
        self.stale.begin_frame(self.idle.time());
        let sign = &mut Sign::new();
        while let Some(job) = self.stale.next_job() {
            let mut progress = self.stale.progress;
            let finished = tft.job(&mut progress, |tft| {
                // Each job draws what goes around its sign, and says whether it has one. Drawing
                // that from here keeps the deepest chain of calls short.
                let has_sign = match job {
                    Job::Sliding(index) => self.prepare_sliding(tft, sign, cell_at(index)),
                    Job::Cell(index) if self.screen == Screen::Board => {
                        self.prepare_cell(tft, sign, cell_at(index))
                    }
                    Job::Cell(row) => self.prepare_row(tft, sign, row),
                    Job::Part(part) => self.prepare_part(tft, sign, part),
                };
                if has_sign {
                    tft.label(sign.area, sign.words.as_bytes(), &sign.pen);
                }
            });
            self.stale.progress = progress;
            if !finished {
                break;
            }
            self.stale.finish(job);
        }
    }
}

const fn corner(cell: Cell) -> (u8, u8) {
    (LEFT + cell.x * PITCH, TOP + cell.y * PITCH)
}

/// Three quarters of each of red, green and blue. The masks drop the bits that would cross over.
const fn darker(colour: Colour) -> Colour {
    let bits = colour.to_rgb565();
    Colour::from_rgb565(bits - (bits >> 2 & 0x39E7))
}

/// Places the tile or empty cell that is on the sign, and draws its edges, which miss the pixel at
/// each corner.
fn place_tile<S: ColourScreen>(tft: &mut Tft<S>, sign: &mut Sign, (x, y): (u8, u8)) {
    sign.area = Area::new(x, y + 1, TILE, TILE - LIP - 1);
    let (mut top, mut lip) = (sign.pen.paper, sign.pen.paper);
    match sign.words.as_bytes().len() {
        0 => {}
        5 => (top, lip, sign.area.width) = (GOLD, GOLD, TILE + 1),
        _ => lip = darker(lip),
    }
    tft.fill(Area::new(x + 1, y, TILE - 2, 1), top);
    tft.fill(Area::new(x, y + TILE - LIP, TILE, LIP - 1), lip);
    tft.fill(Area::new(x + 1, y + TILE - 1, TILE - 2, 1), lip);
}

impl Threes {
    /// A cell, with the gaps around it, which a slide or a page may have crossed.
    fn prepare_cell<S: ColourScreen>(&self, tft: &mut Tft<S>, sign: &mut Sign, cell: Cell) -> bool {
        let (x, y) = corner(cell);
        // The screen ends one pixel after the last tile.
        let gap = |place: u8| if place == 3 { 1 } else { GAP };
        tft.fill(Area::new(x, y, TILE, 1), BACKGROUND);
        tft.fill(
            Area::new(x, y + TILE - 1, TILE, gap(cell.y) + 1),
            BACKGROUND,
        );
        tft.fill(
            Area::new(x + TILE, y, gap(cell.x), TILE + gap(cell.y)),
            BACKGROUND,
        );
        sign.start_tile(self.round.board().get(cell));
        if self.round.status() == Status::Lost {
            sign.pen.paper = darker(sign.pen.paper);
        }
        place_tile(tft, sign, (x, y));
        true
    }

    /// A tile on its way, with the strip that it has left since the last picture.
    fn prepare_sliding<S: ColourScreen>(
        &self,
        tft: &mut Tft<S>,
        sign: &mut Sign,
        cell: Cell,
    ) -> bool {
        let stale = &self.stale;
        let sideways = matches!(stale.direction, Direction::Left | Direction::Right);
        let onward = matches!(stale.direction, Direction::Down | Direction::Right);
        // Work it out as a push along a column, and turn it over for a push along a row.
        let turn = |(x, y): (u8, u8)| if sideways { (y, x) } else { (x, y) };
        let (across, start) = turn(corner(cell));
        let (lane, place) = turn((cell.x, cell.y));
        let behind = if onward {
            place.wrapping_sub(1)
        } else {
            place + 1
        };
        let (x, y) = turn((lane, behind));
        let followed = behind < 4 && stale.movers & bit(Cell::new(x, y)) != 0;
        let step = stale.offset - stale.last_offset;
        let (strip, colour) = if followed {
            (GAP, BACKGROUND)
        } else {
            (step, SLOT)
        };
        let (along, wipe) = match onward {
            true => (start + stale.offset, start + stale.offset - strip),
            false => (start - stale.offset, start - stale.offset + TILE),
        };
        let ((x, y), (width, height)) = (turn((across, wipe)), turn((TILE, strip)));
        tft.fill(Area::new(x, y, width, height), colour);
        sign.start_tile(stale.before.get(cell));
        place_tile(tft, sign, turn((across, along)));
        true
    }
}
