//! The driving game's words, pictures and tunes, all in flash.

use hal_adapters::display::Bitmap;
use hal_adapters::flash::{Flash, Text};
use hal_adapters::sound::Tune;
use hal_adapters::{flash, text, tune};

use crate::countdown;

/// The label of each of the menu's icons.
pub(super) const LABELS: Text = text!("PLAY\nSCORES\nLIGHT 1\nLIGHT 2\nLIGHT 3\nSOUND ON\nMUTE");

pub(super) const CLICK: Tune = tune![(880, 20)];
pub(super) const CRASH: Tune = tune![
    (220, 40),
    (147, 40),
    (247, 40),
    (131, 60),
    (185, 60),
    (123, 200)
];
pub(super) const RECORD: Tune = tune![(523, 100), (659, 100), (784, 100), (1047, 300)];

/// Places in [`ICONS`]. Where there are several of a kind, this is the first.
pub(super) mod icon {
    pub const LIGHT: u8 = 2;
    pub const SOUND: u8 = 5;
    pub const ONE: u8 = 7;
    pub const ONE_LIFE: u8 = 10;
    pub const PAUSE: u8 = 12;
}

pub(super) const ICONS: Flash<[Bitmap; 13]> = flash!(
    [Bitmap; 13],
    [
        Bitmap::from_art("...##.../#.####.#/########/#.#..#.#/..####../#.####.#/########/#.####.#"),
        Bitmap::from_art("......../...##.../...##.../.#.##.../##.##.../##.##.##/##.##.##/##.##.##"),
        Bitmap::from_art("......../......../......../...##.../...##.../......../......../........"),
        Bitmap::from_art("......../......../...##.../..####../..####../...##.../......../........"),
        Bitmap::from_art("#..##..#/.#....#./...##.../#.####.#/#.####.#/...##.../.#....#./#..##..#"),
        Bitmap::from_art("...#..#./..##...#/####.#.#/####.#.#/####.#.#/####.#.#/..##...#/...#..#."),
        Bitmap::from_art("...#..../..##..../####.#.#/####..#./####.#.#/####..../..##..../...#...."),
        countdown::ONE,
        countdown::TWO,
        countdown::THREE,
        Bitmap::from_art("......../......../..#.#.../..###.../...#..../......../......../........"),
        Bitmap::from_art("......../......../#.#..#.#/###..###/.#....#./......../......../........"),
        Bitmap::from_art("......../.##..##./.##..##./.##..##./.##..##./.##..##./.##..##./........"),
    ],
);
