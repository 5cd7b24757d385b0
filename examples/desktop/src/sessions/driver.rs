//! The driving game, on a matrix, with a dashboard that the bare board does not have.

use anyhow::Result;
use games::driver::Driver;
use hal_adapters::mock::MockMatrix;
use panel::{Panel, TextGrid};

use crate::hosted::{Hosted, OnDesktop, Setup};

impl OnDesktop for Driver {
    type Displays = MockMatrix;

    const NAME: &str = "driver";
    const HELP: &str = "Left, right: steer   Up, down: menu   Space: choose, pause";

    fn panel(&self, matrix: &MockMatrix) -> Panel {
        Panel {
            leds: Some(matrix.into()),
            ..Panel::default()
        }
    }

    fn text(&self, matrix: &MockMatrix, rows: usize) -> TextGrid {
        let dashboard = match self.race() {
            Some(race) => format!(
                "Score {:<6}Best {:<6}{:<3}",
                race.score(),
                self.best(),
                "♥".repeat(race.lives().into())
            ),
            None => String::from_utf8_lossy(self.caption().as_bytes()).into_owned(),
        };
        let mut line = TextGrid::default();
        line.print(0, 0, &dashboard);
        TextGrid::stack(&[self.panel(matrix).layout(rows), line], 1)
    }
}

pub fn start(setup: &Setup) -> Result<Hosted<Driver>> {
    Hosted::start(Driver::new(), MockMatrix::new(), setup)
}
