//! Each chunk draws its points at random, and gives both walls of each of its rows.

use std::hint::black_box;

use bezier_road::{Road, RoadConfig, Walls};
use kurbo::{ParamCurve, QuadBez};
use microgames::{Lcg32, RandomSource};

use crate::suite::{Count, Ratio, Suite};

const CHUNKS: Count = 200;
const WIDTH: u8 = 16;
const ROAD_WIDTH: u8 = 7;

pub fn run(suite: &mut Suite) {
    chunks::<16>(suite, Some(3));
    chunks::<4>(suite, None);
    chunks::<64>(suite, None);
}

fn chunks<const ROWS: usize>(suite: &mut Suite, budget: Option<Ratio>) {
    suite.row(&format!("road chunk, {ROWS} rows"), budget);
    let mut rows = [Walls { left: 0, right: 0 }; ROWS];
    let config = RoadConfig::new()
        .with_width(WIDTH)
        .with_road_width(ROAD_WIDTH)
        .with_chunk_rows(ROWS as u8);
    suite.time("bezier-road", || {
        let mut road = Road::new(black_box(config), 1).unwrap();
        for _ in 0..CHUNKS {
            rows.fill_with(|| road.next_row());
            black_box(&rows);
        }
        CHUNKS
    });

    // A general curve has no rows, so it is sampled twice a row and each sample is rounded to one.
    suite.time("kurbo", || {
        let mut random = Lcg32::new(black_box(1));
        let mut across = || f64::from((random.next_u32() >> 16) % u32::from(WIDTH - ROAD_WIDTH));
        let (mut start, height) = (across(), ROWS as f64);
        for _ in 0..CHUNKS {
            let (control, end) = (across(), across());
            let curve = QuadBez::new((start, 0.0), (control, height / 2.0), (end, height));
            for sample in 0..=2 * ROWS {
                let point = black_box(&curve).eval(sample as f64 / (2.0 * height));
                // Adding a half rounds without a call into the maths library.
                let (left, y) = ((point.x + 0.5) as u8, (point.y + 0.5) as u8);
                if let Some(row) = rows.get_mut(usize::from(y)) {
                    (row.left, row.right) = (left, left + ROAD_WIDTH - 1);
                }
            }
            black_box(&rows);
            start = end;
        }
        CHUNKS
    });
}
