//! Chunks of road, with their points drawn, and frames of a race that the autopilot drives.
#![no_std]
#![no_main]

use bezier_road::{Config, Game8x8, Road, RoadConfig, Walls, bot};
use chip_bench::{Budget, Operation};
use hal_adapters::text;

chip_bench::entry!(run);

fn run() {
    let chunk = Operation::new(
        1,
        text!("Road, a chunk of 16 rows with its points drawn"),
        Budget::worst(3000),
    );
    for (width, smooth) in [(16, false), (16, true), (255, false), (255, true)] {
        let config = RoadConfig::new()
            .with_width(width)
            .with_smooth_joins(smooth);
        let mut state = (
            Road::new(config, 1).unwrap(),
            [Walls { left: 0, right: 0 }; 16],
        );
        for _ in 0..200 {
            chunk.measure(&mut state, |(road, rows)| {
                rows.fill_with(|| road.next_row())
            });
        }
    }
    race();
}

#[inline(never)]
fn race() {
    let frame = Operation::new(2, text!("Road, one frame of the race"), Budget::NONE);
    let mut game = Game8x8::new(Config::new(), 1).unwrap();
    for _ in 0..3000 {
        let steering = bot::choose(&game);
        frame.measure(&mut game, |game| game.update(steering, 10));
    }
}
