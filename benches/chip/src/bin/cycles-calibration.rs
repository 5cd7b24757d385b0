//! Checks the stopwatch on instructions whose times are in the AVR manual.
#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

use chip_bench::{Budget, Operation};
use hal_adapters::text;

chip_bench::entry!(run);

fn run() {
    // One load, 100 passes of 1 + 2 + 2 + 1 + 2, and one less for the branch not taken.
    const CYCLES: u32 = 1 + 100 * 8 - 1;
    let known = Operation::new(
        1,
        text!("Calibration: a loop of 800 cycles"),
        Budget::worst(CYCLES),
    );
    chip_bench::report(b'X', &[1, CYCLES], text!(""));
    known.start();
    // SAFETY: it changes only its counter, and leaves the stack as it was.
    unsafe {
        core::arch::asm!("ldi r18, 100", "2:", "nop", "push r18", "pop r18", "dec r18", "brne 2b", out("r18") _);
    }
    Operation::stop();
}
