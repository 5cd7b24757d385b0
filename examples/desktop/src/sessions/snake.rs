//! Snake, on a matrix and an LCD.

use anyhow::Result;
use games::snake::{Displays, Snake};
use hal_adapters::mock::{MockCharScreen, MockMatrix};
use panel::Panel;

use crate::hosted::{Hosted, OnDesktop, Setup};

impl OnDesktop for Snake {
    type Displays = Displays<MockMatrix, MockCharScreen>;

    const NAME: &str = "snake";
    const HELP: &str = "Arrows or WASD: move   Space: choose, pause";

    fn panel(&self, Displays { matrix, lcd }: &Self::Displays) -> Panel {
        Panel {
            leds: Some(matrix.into()),
            lcd: Some(lcd.into()),
            ..Panel::default()
        }
    }
}

pub fn start(setup: &Setup) -> Result<Hosted<Snake>> {
    Hosted::start(Snake::new(), Displays::default(), setup)
}
