//! Match-3: the Mega's game on the colour screen, or the desktop's own at any size.

use anyhow::Result;
use games::match3::Match3;
use games::tft::Tft;
use panel::{Panel, TextGrid, VirtualScreen};

use super::Session;
use crate::hosted::{Hosted, OnDesktop, Setup};
use crate::match3::{MouseGame, Options};

impl OnDesktop for Match3 {
    type Displays = Tft<VirtualScreen>;

    const NAME: &str = "match3";
    const HELP: &str = "Arrows or WASD: move, swap   Space: pick   C: hint   P: pause";

    fn panel(&self, tft: &Self::Displays) -> Panel {
        let screen = Some(tft.screen.image());
        Panel {
            screen,
            ..Panel::default()
        }
    }

    fn text(&self, tft: &Self::Displays, _: usize) -> TextGrid {
        tft.screen.layout()
    }
}

pub fn start(options: &Options, setup: &Setup) -> Result<Box<dyn Session>> {
    Ok(if options.tft {
        Box::new(Hosted::start(
            Match3::new(),
            Tft::new(VirtualScreen::default()),
            setup,
        )?)
    } else {
        Box::new(MouseGame::start(options, setup.seed)?)
    })
}
