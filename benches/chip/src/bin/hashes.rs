//! Plays the recorded games, and reports each one's hash.
#![no_std]
#![no_main]

#[path = "../recorded.rs"]
mod recorded;

chip_bench::entry!(run);

fn run() {
    recorded::play_all(|summary| chip_bench::report(b'H', &summary, hal_adapters::text!("")));
}
