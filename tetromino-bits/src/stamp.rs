//! A mask moved to its column, by work on single bytes.
//!
//! AVR shifts a word one bit at a time, so shifting each row of a mask would cost most of a
//! collision test. But a box is four columns wide, so no two of its columns are equal modulo 8,
//! and a row under it can be folded into one byte without loss. There, moving the mask is a
//! rotation of its two bytes, each of which carries two rows.

use crate::Mask;

/// A mask whose box starts at a column from -4 to 15. Bit `n` of each byte is column `n` modulo 8.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    /// The four rows. Each counts only in the four bits of the box; the rest hold its neighbour.
    rows: [u8; 4],
    /// The columns of the box that lie in the low byte of a row, in its high byte, and in a wall.
    low: u8,
    high: u8,
    walls: u8,
}

impl Stamp {
    /// `full` has a bit for each column of the board.
    #[inline(always)]
    pub(crate) fn new(mask: Mask, x: i8, full: u16) -> Self {
        let ([mut upper, mut lower], mut columns) = (mask.0.to_le_bytes(), 0x0F_u8);
        let mut rotate = |bits: u32| {
            upper = upper.rotate_left(bits);
            lower = lower.rotate_left(bits);
            columns = columns.rotate_left(bits);
        };
        if x & 1 != 0 {
            rotate(1);
        }
        if x & 2 != 0 {
            rotate(2);
        }
        if x & 4 != 0 {
            rotate(4);
        }
        // The box lies within two nibbles of the row.
        let [full_low, full_high] = full.to_le_bytes();
        let (low, high) = match x {
            ..0 => (0x0F, 0x00),
            0..4 => (0xFF, 0x00),
            8..12 if full_high != 0 => (0x00, 0xFF),
            12.. if full_high > 0x0F => (0x00, 0xF0),
            _ => (0xF0, 0x0F),
        };
        let (low, high) = (columns & low & full_low, columns & high & full_high);
        Self {
            rows: [upper, upper.rotate_left(4), lower, lower.rotate_left(4)],
            low,
            high,
            walls: columns ^ low ^ high,
        }
    }

    /// Takes the top row of the mask, and says whether it meets a wall or a cell of `row`.
    #[inline(always)]
    pub(crate) fn pop_hits(&mut self, row: u16) -> bool {
        let [low, high] = row.to_le_bytes();
        self.pop() & (low & self.low | high & self.high | self.walls) != 0
    }

    /// Takes the top row of the mask, as a row of the board.
    #[inline(always)]
    pub(crate) fn pop_word(&mut self) -> u16 {
        let cells = self.pop();
        u16::from_le_bytes([cells & self.low, cells & self.high])
    }

    #[inline(always)]
    fn pop(&mut self) -> u8 {
        let [first, second, third, fourth] = self.rows;
        self.rows = [second, third, fourth, 0];
        first
    }
}
