//! Uploading a firmware to a board.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::avr::Avr;
use crate::image::{Chip, Image};
use crate::shell::Run;
use crate::{ports, setup, simulator};

pub fn run(name: &str, port: Option<PathBuf>) -> Result<()> {
    let image = Image::named(name)?;
    let port = port.map_or_else(|| ports::find(Path::new("/dev")), Ok)?;
    ports::check(&port)?;
    let has_avrdude = || Command::new("avrdude").arg("-?").output().is_ok();
    if !has_avrdude() {
        setup::debian(&["avrdude"])?;
        ensure!(has_avrdude(), "avrdude is not on the PATH; install it");
    }
    Avr::set_up()?.build(&image)?;

    let (protocol, board) = match image.chip {
        Chip::Atmega328p => ("arduino", "an Uno"),
        Chip::Atmega2560 => ("wiring", "a Mega 2560"),
    };
    // A bootloader erases each page as it goes, so there is no chip erase, and saves are kept.
    Command::new("avrdude")
        .args(["-p", image.chip.name(), "-c", protocol])
        .args(["-b", "115200", "-D", "-P"])
        .arg(&port)
        .arg(format!("-Uflash:w:{}:i", image.output("hex").display()))
        .run()
        .with_context(|| {
            format!(
                "the upload failed. Check that {} is {board}, that no serial monitor has it open, \
                 and that nothing is wired to D0 or D1",
                port.display()
            )
        })?;
    println!("{name} is on the board at {}", port.display());
    Ok(())
}

/// Flashes each simulated board through its real bootloader, and sees the game start.
pub fn test() -> Result<()> {
    setup::debian(setup::UPLOAD_PACKAGES)?;
    for name in ["uno-snake", "mega-tetromino"] {
        simulator::breadboard("upload", &[Image::named(name)?])?
            .arg("--")
            .arg(std::env::current_exe()?)
            .args(["flash", name, "--port", "{port}"])
            .run()?;
    }
    Ok(())
}
