//! The tables of flash and RAM.

use anyhow::{Result, bail};

use super::{Bench, Verdict};
use crate::{Breadboard, Load, MICROSECOND, Model, Program};

const WORKOUT_SECONDS: u32 = 60;

/// Prints each firmware's flash, and its RAM and load over a long game.
///
/// # Errors
/// If one is past a budget, or faults.
pub fn firmware(names: &[String]) -> Result<()> {
    let mut verdict = Verdict::default();
    println!("\nFirmware, in bytes, over {WORKOUT_SECONDS} simulated seconds of play");
    println!(
        "{:<22}  flash budget  static  stack    RAM budget  longest frame  asleep",
        ""
    );
    for name in names {
        let mut board = Breadboard::new(name)?;
        let rig = board.rig();
        (rig.workout)(&mut board, WORKOUT_SECONDS)?;
        let (flash, statics) = (board.program().flash.len(), board.program().static_ram);
        let Load {
            deepest_stack: stack,
            longest_frame,
            awake,
            asleep,
        } = board.load;
        let (ram, frame) = (statics + stack, longest_frame / MICROSECOND);
        println!(
            "{name:<22}{flash:>7}{:>7}{statics:>8}{stack:>7}{ram:>7}{:>7}{frame:>12} µs{:>7.1}%",
            rig.flash_budget,
            rig.ram_budget,
            100.0 * asleep as f64 / (awake + asleep) as f64,
        );
        verdict.check(
            &format!("{name}: flash"),
            flash as u64,
            rig.flash_budget as u64,
        );
        verdict.check(&format!("{name}: RAM"), ram as u64, rig.ram_budget as u64);
        verdict.check(&format!("{name}: the longest frame in µs"), frame, 10_000);
    }
    verdict.into_result()
}

/// Prints each engine's own flash and state.
///
/// # Errors
/// If one is past a budget.
pub fn engines(names: &[String]) -> Result<()> {
    const EMPTY: &str = "size-empty";
    let mut verdict = Verdict::default();
    let empty = Program::load(EMPTY)?.flash.len() - "empty".len();
    println!(
        "\nEngines alone, in bytes\n{:<28}  flash budget   state budget  tables in RAM",
        ""
    );
    for name in names.iter().filter(|&name| name != EMPTY) {
        let (program, bench) = (Program::load(name)?, Bench::run(name, Model::Uno)?);
        let Some((engine, &[flash_budget, state, state_budget])) = bench
            .lines
            .first()
            .map(|line| (&line.name, &line.numbers[..]))
        else {
            bail!("{name} did not weigh an engine");
        };
        let (flash, tables) = (
            (program.flash.len() - engine.len() - empty) as u64,
            program.static_ram,
        );
        println!("{engine:<28}{flash:>7}{flash_budget:>7}{state:>8}{state_budget:>7}{tables:>15}");
        verdict.check(&format!("{engine}: flash"), flash, flash_budget);
        verdict.check(&format!("{engine}: state"), state, state_budget);
    }
    verdict.into_result()
}
