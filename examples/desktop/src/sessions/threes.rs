//! Threes, on the colour screen.

use anyhow::Result;
use clap::{Args, ValueEnum};
use games::tft::Tft;
use games::threes::{Rules, Threes};
use panel::{Panel, TextGrid, VirtualScreen};

use crate::hosted::{Hosted, OnDesktop, Setup};

#[derive(Clone, Debug, Args)]
pub struct Options {
    /// The rule set [default: that of your saved game, or simple]
    #[arg(long, ignore_case = true)]
    rules: Option<RuleSet>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum RuleSet {
    /// Start with a 1 and a 2; new tiles are 1, 2, 3 or 6
    Simple,
    /// Start with nine tiles; new ones come from a deck, with bonuses
    Deck,
}

impl Options {
    pub fn arguments(&self) -> String {
        match self.rules {
            None => "threes",
            Some(RuleSet::Simple) => "threes --rules simple",
            Some(RuleSet::Deck) => "threes --rules deck",
        }
        .to_owned()
    }
}

impl OnDesktop for Threes {
    type Displays = Tft<VirtualScreen>;

    const NAME: &str = "threes";
    const HELP: &str = "Arrows or WASD: push   Space: undo   C: hint   P: menu";

    fn panel(&self, tft: &Self::Displays) -> Panel {
        Panel {
            screen: Some(tft.screen.image()),
            ..Panel::default()
        }
    }

    fn text(&self, tft: &Self::Displays, _: usize) -> TextGrid {
        tft.screen.layout()
    }
}

pub fn start(options: &Options, setup: &Setup) -> Result<Hosted<Threes>> {
    let mut hosted = Hosted::start(Threes::new(), Tft::new(VirtualScreen::default()), setup)?;
    if let Some(rules) = options.rules {
        hosted.runner.game.ask_for(match rules {
            RuleSet::Simple => Rules::Simple,
            RuleSet::Deck => Rules::Deck,
        });
    }
    Ok(hosted)
}
