//! An overflow-checked `i32` multiply overwrites two bytes of stack.
#![no_std]
#![no_main]

use core::hint::black_box;

chip_bench::entry!(run);

#[inline(never)]
fn checked_product(a: i32, b: i32) -> Option<i32> {
    a.checked_mul(b)
}

fn run() {
    black_box(checked_product(black_box(3), black_box(4)));
}
