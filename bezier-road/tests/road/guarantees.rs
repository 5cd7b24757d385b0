//! What is promised of every road, and each known fault of road generators.

use bezier_road::{
    Bend, BendList, BendSource, ConfigError, Offset, RandomBends, Road, RoadConfig, Slope, Walls,
    fill,
};
use kurbo::{ParamCurve, ParamCurveDeriv, QuadBez};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{cases, float_curve, road_configs};

/// Checks every guarantee over this many chunks. The road narrows at the start of each chunk whose
/// number is in `narrowings`.
fn check(mut road: Road<impl BendSource>, chunks: u32, narrowings: &[u32]) {
    let config = road.config();
    let (rows, steepest) = (
        f64::from(config.chunk_rows),
        config.max_slope.to_num::<f64>(),
    );
    let slope = |curve: QuadBez, t| curve.deriv().eval(t).x / curve.deriv().eval(t).y;
    let mut last_curve: Option<QuadBez> = None;
    let left = (config.width - config.road_width) / 2;
    let mut last = Walls {
        left,
        right: left + config.road_width - 1,
    };
    let mut narrowest = config.road_width;
    for chunk in 0..chunks {
        if narrowings.contains(&chunk) {
            assert_eq!(road.narrow(), narrowest > 3);
            narrowest = (narrowest - 1).max(3);
        }
        for y in 0..config.chunk_rows {
            let walls = road.next_row();
            let exact = float_curve(road.curve()).eval(f64::from(y) / rows);
            assert!((exact.y - f64::from(y)).abs() < 1e-9);
            assert!((exact.x - f64::from(walls.left)).abs() < 0.5 + 1e-9);
            assert!(walls.right < config.width);
            assert!((narrowest..=config.road_width).contains(&(walls.right - walls.left + 1)));
            assert!(walls.right - walls.left <= last.right - last.left);
            assert!(walls.left.abs_diff(last.left) <= 1 && walls.right.abs_diff(last.right) <= 1);
            last = walls;
        }
        let curve = float_curve(road.curve());
        assert!(slope(curve, 0.0).abs().max(slope(curve, 1.0).abs()) <= steepest);
        assert_eq!(curve.p0.x, last_curve.map_or(left.into(), |last| last.p2.x));
        if let Some(last) = last_curve.filter(|_| config.smooth_joins) {
            assert_eq!(slope(last, 1.0), slope(curve, 0.0));
        }
        last_curve = Some(curve);
    }
    // A wall cannot move left for longer than the map is wide.
    let later = road.nth(300).unwrap();
    assert_eq!(later.right - later.left + 1, narrowest);
}

fn bends() -> impl Strategy<Value = Vec<Bend>> {
    let offset =
        || prop_oneof![-130..130_i16, any::<i16>(), Just(i16::MIN)].prop_map(Offset::from_bits);
    vec(
        (offset(), offset()).prop_map(|(control, end)| Bend { control, end }),
        0..8,
    )
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn random_roads_keep_every_guarantee(config in road_configs(0), seed: u32) {
        check(Road::new(config, seed).unwrap(), 60, &[]);
    }

    #[test]
    fn narrowing_roads_keep_them(config in road_configs(0), seed: u32, at in vec(0..30_u32, 1..9)) {
        check(Road::new(config, seed).unwrap(), 30, &at);
    }

    #[test]
    fn a_bend_too_sharp_to_drive_is_eased(config in road_configs(0), bends in bends()) {
        check(Road::with_source(config, BendList::new(&bends)).unwrap(), 30, &[]);
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn with_two_spare_columns_a_road_reaches_both_sides(config in road_configs(2), seed: u32) {
        let mut rows = Road::new(config, seed).unwrap().take(50_000_000);
        prop_assert!(rows.any(|walls| walls.left == 0));
        prop_assert!(rows.any(|walls| walls.right == config.width - 1));
    }
}

#[test]
fn nothing_overflows_in_a_million_rows_at_the_largest_settings() {
    let config = RoadConfig::new()
        .with_width(255)
        .with_road_width(3)
        .with_chunk_rows(64);
    check(Road::new(config, u32::MAX).unwrap(), 1_000_000 / 64, &[]);
}

#[test]
fn the_tallest_chunk_has_walls_on_every_row_and_arrives_at_its_end() {
    let config = RoadConfig::new().with_width(255).with_chunk_rows(64);
    let diagonal = [Bend::new(32, 64)];
    let road = Road::with_source(config, BendList::new(&diagonal)).unwrap();
    assert!(road.take(65).map(|walls| walls.left).eq(124..=188));
}

#[test]
fn right_turns_are_as_common_as_left_ones() {
    for width in [9, 16, 255] {
        let mut road = Road::new(RoadConfig::new().with_width(width), 1).unwrap();
        let mut rights = 0;
        for _ in 0..2000 {
            road.nth(15);
            assert_ne!(road.curve().end.x, road.curve().start.x);
            rights += u32::from(road.curve().end.x > road.curve().start.x);
        }
        assert!((900..1100).contains(&rights), "{rights} at width {width}");
    }
}

#[test]
fn the_right_wall_stops_at_the_last_column() {
    let hard_right = [Bend::new(127, 127)];
    let road = Road::with_source(RoadConfig::new(), BendList::new(&hard_right)).unwrap();
    assert_eq!(road.take(99).map(|walls| walls.right).max(), Some(15));
}

#[test]
fn a_designed_track_is_followed_lap_after_lap() {
    let lap = [Bend::new(0, 2), Bend::new(-2, -2)];
    let road = Road::with_source(RoadConfig::new().with_chunk_rows(4), BendList::new(&lap));
    // 4 + 2t², then 4 + 2(1 − t)², at quarters of t.
    let lefts = road.unwrap().take(16).map(|walls| walls.left);
    assert!(lefts.eq([4, 4, 5, 5, 6, 5, 5, 4].repeat(2)));
}

#[test]
fn a_map_is_the_start_of_the_stream_or_is_left_alone() {
    let (config, blank) = (RoadConfig::new(), [Walls::default(); 300]);
    let mut map = blank;
    for (height, chunks, error) in [
        (300, 0, ConfigError::ZeroChunks),
        (300, 7, ConfigError::UnevenChunks),
        (300, usize::MAX, ConfigError::UnevenChunks),
        (300, 1, ConfigError::ChunkRows),
        (300, 300, ConfigError::ChunkRows),
        (0, 3, ConfigError::ChunkRows),
    ] {
        assert_eq!(
            fill(&mut map[..height], chunks, config, RandomBends::new(9)),
            Err(error)
        );
        assert_eq!(map, blank);
    }
    fill(&mut map, 12, config, RandomBends::new(9)).unwrap();
    assert!(
        Road::new(config.with_chunk_rows(25), 9)
            .unwrap()
            .take(300)
            .eq(map)
    );
}

#[test]
fn bad_settings_name_their_cause() {
    let config = RoadConfig::new();
    for (config, error) in [
        (config.with_road_width(2), ConfigError::RoadTooNarrow),
        (config.with_road_width(17), ConfigError::RoadWiderThanMap),
        (config.with_width(0), ConfigError::RoadWiderThanMap),
        (config.with_chunk_rows(1), ConfigError::ChunkRows),
        (config.with_chunk_rows(65), ConfigError::ChunkRows),
        (
            config.with_max_slope(Slope::lit("1.01")),
            ConfigError::SlopeTooSteep,
        ),
        (
            config.with_max_slope(Slope::lit("0.05")),
            ConfigError::SlopeTooGentle,
        ),
    ] {
        assert_eq!(Road::new(config, 0), Err(error));
    }
}

#[test]
fn a_seed_always_gives_the_same_road() {
    let lefts = |config| -> String {
        let rows = Road::new(config, 2024).unwrap().step_by(3).take(40);
        rows.map(|walls| char::from(b'0' + walls.left)).collect()
    };
    let smooth = RoadConfig::new().with_smooth_joins(true);
    assert_eq!(
        [lefts(RoadConfig::new()), lefts(smooth)].join(" "),
        "4333456665556777666789864311234443333543 4445566776543223567899998764322356789999"
    );
}
