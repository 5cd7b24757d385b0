//! Each frame turns the piece, shifts it and lets it fall a row, with no kicks. A piece that cannot
//! fall locks, and a game that ends starts again.

use std::hint::black_box;

use microgames::{Lcg32, NoopEvents, RandomSource, Rotation};
use tetris_game::{RandomGenerator, Tetris};
use tetromino_bits::{Config, Direction, Game, Outcome, Row, Turn};

use crate::suite::{Count, Suite};

const FRAMES: Count = 2000;

pub fn run(suite: &mut Suite) {
    suite.row("tetromino rotate, shift and fall, 10x20", Some(2));
    suite.time("tetromino-bits", ours::<u16, 10, 20>);
    suite.time("no_std_tetris", no_std_tetris);
    suite.time("microgames", microgames::<10, 24>);
    suite.row("tetromino rotate, shift and fall, 8x16", None);
    suite.time("tetromino-bits", ours::<u8, 8, 16>);
    suite.time("microgames", microgames::<8, 20>);
    suite.row("tetromino rotate, shift and fall, 16x40", None);
    suite.time("tetromino-bits", ours::<u16, 16, 40>);
    suite.time("microgames", microgames::<16, 44>);
}

/// Sweeps from side to side, so that pieces land all over the floor.
fn goes_left(frame: Count) -> bool {
    frame & 8 == 0
}

fn ours<R: Row, const W: usize, const H: usize>() -> Count {
    let mut game = Game::<R, W, H>::new(Config::new(), black_box(1)).unwrap();
    for frame in 0..FRAMES {
        game.rotate(Turn::Clockwise);
        match goes_left(frame) {
            true => game.shift(Direction::Left),
            false => game.shift(Direction::Right),
        };
        if game.soft_drop() == Outcome::Idle {
            game.hard_drop();
        }
        if black_box(&game).is_over() {
            game.restart(Config::new(), frame).unwrap();
        }
    }
    FRAMES
}

struct Pieces(Lcg32);

impl RandomGenerator for Pieces {
    fn next_random(&mut self) -> usize {
        (self.0.next_u32() >> 16) as usize % 7
    }
}

fn no_std_tetris() -> Count {
    let mut game = Tetris::new(Pieces(Lcg32::new(black_box(1))));
    for frame in 0..FRAMES {
        game.rotate();
        match goes_left(frame) {
            true => game.move_left(),
            false => game.move_right(),
        };
        game.move_down();
        if black_box(&game).is_game_over() {
            game = Tetris::new(Pieces(Lcg32::new(frame)));
        }
    }
    FRAMES
}

/// `H` counts the four hidden rows that its pieces start in.
fn microgames<const W: usize, const H: usize>() -> Count {
    let mut random = Lcg32::new(black_box(1));
    let mut game = microgames::Game::<W, H, 4>::new(&mut random, &mut NoopEvents);
    for frame in 0..FRAMES {
        game.rotate(Rotation::Cw);
        match goes_left(frame) {
            true => game.move_left(),
            false => game.move_right(),
        };
        game.soft_drop(&mut random, &mut NoopEvents);
        if black_box(&game).is_game_over() {
            game = microgames::Game::new(&mut random, &mut NoopEvents);
        }
    }
    FRAMES
}
