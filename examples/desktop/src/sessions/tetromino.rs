//! The two tetromino games, and how the classic one looks on its LEDs.

use anyhow::Result;
use clap::Args;
use games::guideline::Guideline;
use games::tetromino::{Shaded, Tetromino};
use hal_adapters::display::Shade;
use hal_adapters::mock::MockShadedMatrix;
use panel::{Leds, Panel, TextGrid};

use super::Session;
use crate::hosted::{Hosted, OnDesktop, Setup};

#[derive(Clone, Debug, Args)]
pub struct Options {
    /// Play the boards' 8×16 game, with no kicks, hold or previews
    #[arg(long)]
    classic: bool,
}

impl Options {
    pub fn arguments(&self) -> String {
        if self.classic {
            "tetromino --classic"
        } else {
            "tetromino"
        }
        .to_owned()
    }
}

impl OnDesktop for Tetromino {
    type Displays = Shaded<MockShadedMatrix<16>>;

    const NAME: &str = "tetromino-classic";
    const HELP: &str = "Left, Right: move   Up or Space: turn   Down: drop   P: sleep, wake";

    fn panel(&self, Shaded(matrix): &Self::Displays) -> Panel {
        let shades = matrix
            .rows
            .iter()
            .flat_map(|row| (0..8).map(|x| row.get(x)));
        let full = f32::from(Shade::FULL.level());
        let light = shades.map(|shade| {
            if matrix.on {
                f32::from(shade.level()) / full
            } else {
                0.0
            }
        });
        Panel {
            leds: Some(Leds {
                width: 8,
                light: light.collect(),
            }),
            ..Panel::default()
        }
    }

    fn text(&self, displays: &Self::Displays, rows: usize) -> TextGrid {
        let mut caption = TextGrid::default();
        let scores = format!("Score {}   Best {}", games::Game::score(self), self.best());
        caption.print(
            0,
            0,
            match (self.is_asleep(), self.is_at_main_menu()) {
                (true, _) => "Asleep: P wakes it",
                (false, true) => "Space starts a game",
                (false, false) => &scores,
            },
        );
        TextGrid::stack(&[self.panel(displays).layout(rows), caption], 1)
    }
}

pub fn start(options: &Options, setup: &Setup) -> Result<Box<dyn Session>> {
    Ok(if options.classic {
        Box::new(Hosted::start(Tetromino::new(), Shaded::default(), setup)?)
    } else {
        Box::new(Hosted::start(Guideline::new(), (), setup)?)
    })
}
