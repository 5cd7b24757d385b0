//! What each screen shows, on LEDs that are on or off and on LEDs with shades.

use hal_adapters::display::{Bitmap, LedMatrix, Shade, ShadedMatrix, ShadedRow};
use tetromino_bits::{Game8x16, Placement};

use super::{Modules, Screen, Shaded, Tetromino, digits};
use crate::Draw;

/// The eye judges brightness by ratios, so each is about a quarter of the one before.
const PIECE: Shade = Shade::FULL;
const STACK: Shade = Shade::new(5);
const GHOST: Shade = Shade::new(1);

impl<M: LedMatrix<2>> Draw<Modules<M>> for Tetromino {
    #[inline(never)]
    fn draw(&mut self, Modules(matrix): &mut Modules<M>) {
        let mut modules = [Bitmap::BLANK; 2];
        self.draw_scene(&mut modules, self.in_play().and_then(Game8x16::falling));
        _ = matrix.show(&modules);
        _ = matrix.set_power(!self.asleep);
    }
}

impl<M: ShadedMatrix<16>> Draw<Shaded<M>> for Tetromino {
    #[inline(never)]
    fn draw(&mut self, Shaded(matrix): &mut Shaded<M>) {
        let mut modules = [Bitmap::BLANK; 2];
        self.draw_scene(&mut modules, None);
        let round = self.in_play();
        let (piece, ghost) = (
            round.and_then(Game8x16::falling),
            round.and_then(Game8x16::ghost),
        );
        for y in 0..16 {
            let scene = *row_of(&mut modules, y);
            let leds = |piece: Option<Placement>| piece.map_or(0, |piece| piece.row(y) as u8);
            // The stack has no full rows: one in the scene is flashing, or is the curtain.
            let bright = scene == 0xFF || matches!(self.screen, Screen::Scores(_));
            let row = ShadedRow::DARK
                .with(scene, if bright { PIECE } else { STACK })
                .with(leds(ghost), GHOST)
                .with(leds(piece), PIECE);
            _ = matrix.show_row(y, row);
        }
        _ = matrix.set_power(!self.asleep);
    }
}

impl Tetromino {
    fn in_play(&self) -> Option<&Game8x16> {
        matches!(self.screen, Screen::Playing).then_some(&self.round)
    }

    /// The scores, or the stack with `piece` over it.
    #[inline]
    fn draw_scene(&self, modules: &mut [Bitmap; 2], piece: Option<Placement>) {
        if let Screen::Scores(_) = self.screen {
            return digits::draw_scores(modules, self.score, self.best, self.columns());
        }
        for y in 0..16 {
            let (source, cover) = match self.screen {
                Screen::Clearing(cleared) => (cleared.destination(y), self.steps & 1 == 0),
                Screen::Curtain if y < self.steps => (None, true),
                _ => (Some(y), false),
            };
            let stack = match source {
                Some(y) => self.round.board().rows()[usize::from(y & 15)],
                None if cover => 0xFF,
                None => 0,
            };
            *row_of(modules, y) = stack | piece.map_or(0, |piece| piece.row(y) as u8);
        }
    }
}

#[inline(always)]
fn row_of(modules: &mut [Bitmap; 2], y: u8) -> &mut u8 {
    &mut modules[usize::from(y / 8 % 2)].0[usize::from(y % 8)]
}
