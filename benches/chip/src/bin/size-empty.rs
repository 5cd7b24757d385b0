//! The frame around the other `size-` programs, whose flash is taken off theirs.
#![no_std]
#![no_main]

chip_bench::weigh!("empty", (), 0, []);
