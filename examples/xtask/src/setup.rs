//! Installs what is missing, or says how to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::shell::{Run, root};

/// The budgets and the checks for miscompilation hold for this compiler.
pub const FIRMWARE_RUST: &str = "1.95.0";

pub const AVR_PACKAGES: &[&str] = &["gcc-avr", "binutils-avr", "avr-libc"];
pub const SIMULATOR_PACKAGES: &[&str] = &[
    "libclang-dev",
    "libelf-dev",
    "zlib1g-dev",
    "libzstd-dev",
    "pkg-config",
    "make",
];

/// For the test that uploads through the real bootloaders.
pub const UPLOAD_PACKAGES: &[&str] = &["avrdude", "arduino-core-avr"];

/// For the runner's `sound` feature, and for the tests that drive its window.
pub const DESKTOP_PACKAGES: &[&str] = &[
    "libasound2-dev",
    "pkg-config",
    "xvfb",
    "xdotool",
    "tmux",
    "libxcursor1",
];

/// Makes sure of Debian's `packages`. On other systems the build itself shows what is missing.
pub fn debian(packages: &[&str]) -> Result<()> {
    if !Command::new("dpkg-query").arg("--version").succeeds() {
        return Ok(());
    }
    let is_installed = |package: &&str| {
        let status = Command::new("dpkg-query")
            .args(["-W", "-f", "${Status}", package])
            .output();
        status.is_ok_and(|status| String::from_utf8_lossy(&status.stdout).contains("ok installed"))
    };
    let missing: Vec<&str> = packages
        .iter()
        .copied()
        .filter(|package| !is_installed(package))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let as_root: &[&str] = if Command::new("id").arg("-u").read()?.trim() == "0" {
        &["env"]
    } else if Command::new("sudo").args(["-n", "true"]).succeeds() {
        &["sudo", "-n", "env"]
    } else {
        bail!(
            "some packages are missing. Run this, then try again:\n\n    sudo apt-get install {}\n",
            missing.join(" ")
        );
    };
    let apt_get = || {
        let mut command = Command::new(as_root[0]);
        command
            .args(&as_root[1..])
            .args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        command
    };
    eprintln!("Installing {}", missing.join(" "));
    // One unreachable source fails the update, and the install may not need it.
    _ = apt_get().arg("update").run();
    apt_get()
        .args(["install", "-y", "--no-install-recommends"])
        .args(&missing)
        .run()
}

/// One version of Rust, with the source of `core`.
pub struct Toolchain {
    sysroot: PathBuf,
}

impl Toolchain {
    /// Finds `version`: the one in use, else rustup's, else conda-forge's in `target/`.
    pub fn find(version: &str) -> Result<Self> {
        let conda = root().join("target").join(format!("rust-{version}"));
        let rustup = |arguments: &[&str]| Command::new("rustup").args(arguments).succeeds();
        let existing = || {
            Self::probe(version, &mut Command::new("rustc"))
                .or_else(|| {
                    Self::probe(
                        version,
                        Command::new("rustup").args(["run", version, "rustc"]),
                    )
                })
                .or_else(|| Self::probe(version, &mut Command::new(conda.join("bin/rustc"))))
        };
        if let Some(toolchain) = existing() {
            return Ok(toolchain);
        }
        eprintln!("Installing Rust {version} with rust-src");
        if Command::new("rustc").arg("-V").read()?.contains(version) {
            rustup(&["component", "add", "rust-src"]);
        } else {
            rustup(&[
                "toolchain",
                "install",
                version,
                "--profile=minimal",
                "-c",
                "rust-src",
                "-c",
                "clippy",
            ]);
        }
        if existing().is_none() && Command::new("micromamba").arg("--version").succeeds() {
            Command::new("micromamba")
                .args(["create", "-y", "-q", "-c", "conda-forge", "-p"])
                .arg(&conda)
                .args([format!("rust={version}"), format!("rust-src={version}")])
                .run()?;
        }
        existing().with_context(|| {
            format!("Rust {version} is missing. Run this, then try again:\n\n    rustup toolchain install {version} -c rust-src\n")
        })
    }

    fn probe(version: &str, rustc: &mut Command) -> Option<Self> {
        let output = rustc.args(["--print", "sysroot"]).output().ok()?;
        let sysroot = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim());
        let has_source =
            sysroot.is_absolute() && sysroot.join("lib/rustlib/src/rust/library/core").is_dir();
        let reported = has_source.then(|| {
            Command::new(sysroot.join("bin/rustc"))
                .arg("-V")
                .read()
                .ok()
        })??;
        (reported.split(' ').nth(1) == Some(version)).then_some(Self { sysroot })
    }

    /// This toolchain's cargo, run inside `folder`.
    pub fn cargo(&self, folder: &Path) -> Command {
        let bin = self.sysroot.join("bin");
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(
            [bin.clone()]
                .into_iter()
                .chain(std::env::split_paths(&path)),
        );
        let mut command = Command::new(bin.join("cargo"));
        command
            .current_dir(folder)
            .env("PATH", path.unwrap_or_else(|_| OsString::from(&bin)));
        command
    }
}
