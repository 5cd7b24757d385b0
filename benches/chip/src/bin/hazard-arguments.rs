//! On the ATmega2560, arguments that are passed on the stack are read one byte off.
#![no_std]
#![no_main]

use core::hint::black_box;

chip_bench::entry!(run);

#[inline(never)]
fn five_words(a: u32, b: u32, c: u32, d: u32, e: u32) -> u32 {
    a ^ b ^ c ^ d ^ e
}

fn run() {
    black_box(five_words(
        black_box(1),
        black_box(2),
        black_box(3),
        black_box(4),
        black_box(5),
    ));
}
