//! Finding the serial port that a board is on.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

/// How Linux and macOS name the ports of real boards, and of clones with a CH340 or CP2102.
const USB_PORTS: [&str; 6] = [
    "ttyACM",
    "ttyUSB",
    "cu.usbmodem",
    "cu.usbserial",
    "cu.wchusbserial",
    "cu.SLAB_USBtoUART",
];

/// The one USB serial port in the folder `devices`.
pub fn find(devices: &Path) -> Result<PathBuf> {
    let is_usb = |name: &str| USB_PORTS.iter().any(|start| name.starts_with(start));
    let entries = fs::read_dir(devices).into_iter().flatten().flatten();
    let mut ports: Vec<PathBuf> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_usb))
        .map(|entry| entry.path())
        .collect();
    ports.sort();
    match &ports[..] {
        [port] => Ok(port.clone()),
        [] if cfg!(windows) => {
            bail!("name the board's port, as in `--port COM3`. The Device Manager lists it")
        }
        [] => bail!(
            "no board was found. Plug one in with a USB cable that carries data, or name its port \
             with --port. With no board, `cargo xtask sim NAME` plays on a simulated one"
        ),
        several => {
            let choice = |port: &PathBuf| format!("\n    --port {}", port.display());
            let choices: String = several.iter().map(choice).collect();
            bail!(
                "several ports could be the board. Unplug the others, or add one of:\n{choices}\n"
            )
        }
    }
}

/// Makes sure that `port` can be used, so that the user hears of it before the build.
pub fn check(port: &Path) -> Result<()> {
    // A name such as COM3 is not a file.
    if cfg!(windows) {
        return Ok(());
    }
    #[cfg(unix)]
    if fs::metadata(port)
        .is_ok_and(|it| !std::os::unix::fs::FileTypeExt::is_char_device(&it.file_type()))
    {
        bail!("{} is not a serial port", port.display());
    }
    match File::options().read(true).write(true).open(port) {
        Ok(_) => Ok(()),
        Err(error) => bail!("cannot open {}: {}", port.display(), advice(&error)),
    }
}

fn advice(error: &std::io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => {
            "there is no such port. Plug the board in, or leave out --port to search for it".into()
        }
        ErrorKind::PermissionDenied => "you do not have permission. Run this (on Arch the group \
            is uucp), then log out and in again:\n\n    sudo usermod -aG dialout $USER\n"
            .into(),
        ErrorKind::ResourceBusy => "it is in use. Close any serial monitor".into(),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Scratch;

    #[test]
    fn one_board_is_found_and_none_or_several_get_advice() -> Result<()> {
        let devices = Scratch::new("ports")?;
        let plug_in = |name: &str| fs::write(devices.join(name), "");
        plug_in("ttyS0")?;
        let refusal = || find(&devices).unwrap_err().to_string();
        assert!(refusal().contains("--port"));
        plug_in("ttyUSB0")?;
        assert_eq!(find(&devices)?, devices.join("ttyUSB0"));
        plug_in("ttyACM1")?;
        for name in ["ttyUSB0", "ttyACM1"] {
            assert!(refusal().contains(&format!("--port {}", devices.join(name).display())));
        }
        Ok(())
    }

    #[test]
    #[cfg(unix)]
    fn a_port_that_cannot_be_used_gets_advice() -> Result<()> {
        let devices = Scratch::new("bad-ports")?;
        let refusal = |port: &Path| check(port).unwrap_err().to_string();
        assert!(refusal(&devices.join("ttyACM0")).contains("no such port"));
        assert!(refusal(&devices).contains("not a serial port"));
        assert!(advice(&ErrorKind::PermissionDenied.into()).contains("usermod -aG dialout"));
        Ok(())
    }
}
