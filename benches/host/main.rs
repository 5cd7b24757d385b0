//! `cargo bench`: each engine beside its peers, and then a table of the ratios.
//!
//! `cargo bench -- snake` runs the benchmarks whose names hold that word.

mod match3;
mod road;
mod saves;
mod snake;
mod suite;
mod tetromino;
mod threes;

/// A shared machine can be slow for seconds on end, which must not fall on one side alone.
const PASSES: u8 = 5;

fn main() {
    let mut suite = suite::Suite::new();
    for _ in 0..PASSES {
        snake::run(&mut suite);
        threes::run(&mut suite);
        tetromino::run(&mut suite);
        match3::run(&mut suite);
        road::run(&mut suite);
        saves::run(&mut suite);
    }
    suite.print_table();
}
