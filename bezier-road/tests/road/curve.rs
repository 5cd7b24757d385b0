//! The curve type beside `kurbo`, which works in `f64`.

use bezier_road::{Coordinate, Fraction, Point, Quadratic};
use kurbo::{ParamCurve, ParamCurveDeriv};
use proptest::prelude::*;

use crate::{cases, float_curve, float_point};

fn curves() -> impl Strategy<Value = Quadratic> {
    let bits = || {
        prop_oneof![
            any::<i32>(),
            -9_000_000..9_000_000,
            Just(i32::MIN),
            Just(i32::MAX)
        ]
    };
    let point = || {
        (bits(), bits())
            .prop_map(|(x, y)| Point::new(Coordinate::from_bits(x), Coordinate::from_bits(y)))
    };
    (point(), point(), point())
        .prop_map(|(start, control, end)| Quadratic::new(start, control, end))
}

/// To within 2 to the power of minus `bits`, on each axis.
fn near(ours: Point, exact: kurbo::Point, bits: i32) -> bool {
    let miss = float_point(ours) - exact;
    miss.x.abs().max(miss.y.abs()) <= 0.5_f64.powi(bits)
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn point_tangent_and_split_agree(curve in curves(), bits in 0..40_000_u16) {
        let (exact, t) = (float_curve(curve), Fraction::from_bits(bits));
        let at = t.to_num::<f64>().min(1.0);
        prop_assert!(near(curve.point(t), exact.eval(at), 15));

        let tangent = exact.deriv().eval(at);
        let held = |value: f64| value.clamp(Coordinate::MIN.to_num(), Coordinate::MAX.to_num());
        prop_assert!(near(curve.tangent(t), (held(tangent.x), held(tangent.y)).into(), 14));

        let (before, after) = curve.split(t);
        for (ours, exact) in [(before, exact.subsegment(0.0..at)), (after, exact.subsegment(at..1.0))] {
            prop_assert!(near(ours.start, exact.p0, 15) && near(ours.end, exact.p2, 15));
            prop_assert!(near(ours.control, exact.p1, 15));
        }
    }

    #[test]
    fn steps_agree_and_end_exactly(curve in curves(), count in crate::edgy(0, 255)) {
        let points: Vec<Point> = curve.steps(count).collect();
        let count = count.max(1);
        prop_assert_eq!(points.len(), usize::from(count) + 1);
        prop_assert_eq!((points[0], points[usize::from(count)]), (curve.start, curve.end));
        for (index, &point) in points.iter().enumerate() {
            let exact = float_curve(curve).eval(index as f64 / f64::from(count));
            prop_assert!(near(point, exact, 14));
        }
    }
}
