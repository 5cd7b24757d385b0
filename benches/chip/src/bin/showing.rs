//! What a firmware calls to show, pace and save a game, which the recorded games leave out.
//! It is never run: `cargo xtask test` checks that it links no panic, for any arguments.
#![no_std]
#![no_main]

use core::hint::black_box;

use bezier_road as road;
use match3_engine as match3;
use snake_engine as snake;
use tetromino_bits as tetromino;
use threes_engine as threes;

chip_bench::entry!(run);

macro_rules! keep {
    ($($function:expr),* $(,)?) => {
        $(chip_bench::keep($function as *const () as usize);)*
    };
}

fn run() {
    keep![
        snake::Board8x8::get,
        snake::Board8x8::snake_row,
        snake::Board8x8::wall_row,
        snake::Board8x8::food_row,
        <threes::Game4x4>::write_bytes,
        <threes::Game4x4>::restore,
        threes::bot::Bot::<3>::start::<1, threes::RandomTiles>,
        threes::bot::Bot::<3>::think,
        show_slide,
        <tetromino::Game10x20>::falling,
        <tetromino::Game10x20>::ghost,
        <tetromino::Game10x20>::previews,
        tetromino::Placement::row,
        <match3::Game8x8>::reset,
        <match3::Game8x8>::renew,
        match3::Board8x8::get,
        match3::Motion::<u8, 8>::cleared,
        match3::Motion::<u8, 8>::fall,
        advise_match3,
        <road::Game8x8>::view_row,
        <road::Game8x8>::view_car,
    ];
}

fn show_slide(slide: &threes::Slide, preview: threes::Preview) {
    for step in slide.moves() {
        black_box(step);
    }
    for tile in preview.tiles() {
        black_box(tile.value());
    }
}

fn advise_match3(game: &match3::Game8x8) -> Option<match3::Swap> {
    match3::bot::choose(game)
}
