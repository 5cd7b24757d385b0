//! The check that `cargo xtask` makes after an upload or an export, which must be able to fail.

use breadboard::rigs::Rig;
use breadboard::{Breadboard, Program, upload};

#[test]
fn another_firmware_does_not_pass_for_the_one_that_was_uploaded() -> anyhow::Result<()> {
    let board = Breadboard::with_program(Rig::named("uno-snake")?, Program::load("uno-driver")?);
    let refusal = upload::check_boot(board).unwrap_err();
    assert_eq!(refusal.to_string(), "this is not uno-snake");
    Ok(())
}
