//! The words, colours and sounds, all in flash.

use hal_adapters::display::Colour;
use hal_adapters::flash::{Flash, Text};
use hal_adapters::sound::Tune;
use hal_adapters::{flash, text, tune};

/// Six rows for each page, in the order of `Screen`.
pub(super) const PAGES: Text = text!(
    "1 + 2 = 3\n3 + 3 = 6\n6 + 6 = 12 ...\nClick to undo\nHold for the menu\nPUSH TO START\n\
     HINT\nNEW GAME\nRULE SET\nHIGH SCORES\nSOUND: \nBACK\n\
     Rule set\nSIMPLE\nDECK\n\n\n\n\
     End this game?\nKEEP PLAYING\nNEW GAME\n\n\n\n\
     Best of \n1 \n2 \n3 \n\nBACK\n\
     High score!\nYour name:\n\n\n\nOK"
);

pub(super) const RULE_NAMES: Text = text!("Simple\nDeck");
pub(super) const RULE_NOTES: Text =
    text!("Tiles 1, 2, 3 and 6\ncome at random\n12 cards of 1, 2, 3\nand bonus tiles");
pub(super) const ON_OFF: Text = text!("ON\nOFF");
/// In the order of `Direction`.
pub(super) const HINTS: Text = text!("^ PUSH UP ^\nv PUSH DOWN v\n< PUSH LEFT <\n> PUSH RIGHT >");

const fn rgb(hex: u32) -> Colour {
    Colour::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(super) const BACKGROUND: Colour = rgb(0x10_1420);
pub(super) const SLOT: Colour = rgb(0x28_3048);
pub(super) const GREY: Colour = rgb(0x98_A4C0);
pub(super) const GOLD: Colour = rgb(0xFF_CC48);
pub(super) const RED: Colour = rgb(0xE8_4060);

/// The face of an empty cell, and then of each tile by rank. The 12288 is as dark as the
/// background, because its number needs the gaps beside it too.
pub(super) const FACES: Flash<[Colour; 16]> = flash!(
    [Colour; 16],
    [
        SLOT,
        rgb(0x28_90F0),
        RED,
        rgb(0xF8_F8F0),
        rgb(0xFF_ECB0),
        rgb(0xFF_D468),
        rgb(0xFF_B050),
        rgb(0xC8_E868),
        rgb(0x78_DC80),
        rgb(0x60_E0D0),
        rgb(0xC0_B0FF),
        rgb(0x90_50E0),
        rgb(0xC0_38B0),
        rgb(0x10_8878),
        rgb(0xC8_5010),
        BACKGROUND,
    ]
);

pub(super) const SLIDE_SOUND: Tune = tune![(392, 20)];
pub(super) const MERGE_SOUND: Tune = tune![(659, 30), (880, 50)];
pub(super) const REFUSED_SOUND: Tune = tune![(147, 50)];
pub(super) const UNDO_SOUND: Tune = tune![(587, 30), (440, 40)];
pub(super) const MENU_SOUND: Tune = tune![(1047, 15)];
pub(super) const START_SOUND: Tune = tune![(523, 70), (659, 70), (784, 120)];
pub(super) const END_SOUND: Tune = tune![(784, 130), (659, 130), (587, 130), (523, 320)];
