//! The "3, 2, 1" that opens a round on an 8×8 matrix.

use hal_adapters::display::Bitmap;
use hal_adapters::sound::Tune;
use hal_adapters::{Millis, tune};

/// How long each digit shows.
pub(crate) const COUNT_TIME: Millis = 600;

pub(crate) const COUNT: Tune = tune![(659, 100)];
pub(crate) const GO: Tune = tune![(1319, 200)];

pub(crate) const ONE: Bitmap =
    Bitmap::from_art("...##.../..###.../...##.../...##.../...##.../...##.../...##.../..####..");
pub(crate) const TWO: Bitmap =
    Bitmap::from_art("..####../.##..##./.....##./....##../...##.../..##..../.##...../.######.");
pub(crate) const THREE: Bitmap =
    Bitmap::from_art("..####../.##..##./.....##./...###../.....##./.....##./.##..##./..####..");
