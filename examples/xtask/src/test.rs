//! The whole test suite.

use anyhow::{Result, bail, ensure};

use crate::avr::Avr;
use crate::image::{BENCHES, Chip, Image};
use crate::shell::{self, Run};
use crate::{flash, setup, simulator};

pub fn run(filter: Option<&str>) -> Result<()> {
    if filter.is_none() {
        setup::debian(setup::DESKTOP_PACKAGES)?;
        // Only Linux has Xvfb.
        let features = cfg!(target_os = "linux").then_some("--features=arcade/window-tests");
        shell::cargo("")
            .args(["test", "--workspace"])
            .args(features)
            .run()?;
    }
    let avr = Avr::set_up()?;
    avr.build_all(&Image::firmware(None)?)?;
    simulator::cargo()?.arg("test").args(filter).run()?;
    if filter.is_none() {
        miscompiled_images_are_refused(&avr)?;
        flash::test()?;
        simulator::size(None)?;
        simulator::cycles(None, None)?;
    }
    Ok(())
}

/// Builds a program that holds each miscompilation, to show that the checks can fail.
fn miscompiled_images_are_refused(avr: &Avr) -> Result<()> {
    for (binary, chip, culprit) in [
        (
            "hazard-multiply",
            Chip::Atmega328p,
            "checked_product has an overflow-checked",
        ),
        (
            "hazard-arguments",
            Chip::Atmega2560,
            "five_words takes 20 bytes",
        ),
    ] {
        let image = Image::new(BENCHES, binary, chip);
        let Err(refusal) = avr.build(&image) else {
            bail!("{binary} was not refused")
        };
        ensure!(
            refusal.to_string().contains(culprit),
            "{binary} was refused for another reason: {refusal}"
        );
        ensure!(
            !image.output("hex").exists(),
            "{binary} was refused, but left an image"
        );
        println!("{binary} is refused, as it should be");
    }
    Ok(())
}
