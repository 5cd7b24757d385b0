//! The frame around the other `size-` programs, whose flash is taken off theirs.
#![no_std]
#![no_main]

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<()>(hal_adapters::text!("empty"), 0, 0);
}
