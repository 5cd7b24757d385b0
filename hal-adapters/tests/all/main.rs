//! The crate's tests. They are one program, so that it is linked once.

mod colour;
mod input;
mod power_cuts;
mod scan;
mod sound;
mod stores;
mod ui;
mod wire;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
