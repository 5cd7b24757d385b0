//! Masks, against pictures and the published tables.

use tetromino_bits::{Bounds, Cell, Cycles, Mask, Piece, RotationSystem, Srs, Turn};

#[test]
fn operations_are_const() {
    const TURNED: Mask = Mask::T.rotate(Turn::Anticlockwise, 3);
    const MIRRORED: Mask = Mask::J.mirror(3);
    const BOUNDS: Option<Bounds> = TURNED.bounds();
    const FIRST: Option<Cell> = Mask::T.cells().pop();
    assert_eq!(
        (Mask::T, TURNED, MIRRORED),
        (Mask(114), Mask(0x0232), Mask::L)
    );
    assert_eq!(
        BOUNDS.map(|bounds| (bounds.width(), bounds.height())),
        Some((2, 3))
    );
    assert_eq!(FIRST, Some(Cell::new(1, 0)));
}

#[test]
fn masks_agree_with_lists_of_cells() {
    for mask in (0..=u16::MAX).step_by(7).map(Mask) {
        let bits = (0..16).filter(|bit| mask.0 >> bit & 1 != 0);
        let cells: Vec<Cell> = bits.map(|bit| Cell::new(bit % 4, bit / 4)).collect();
        assert_eq!(mask.cells().collect::<Vec<_>>(), cells);
        assert_eq!(usize::from(mask.count()), cells.len());
        let (xs, ys) = (
            cells.iter().map(|cell| cell.x),
            cells.iter().map(|cell| cell.y),
        );
        let bounds = xs.clone().min().map(|left| Bounds {
            left,
            top: ys.clone().min().unwrap(),
            right: xs.max().unwrap(),
            bottom: ys.max().unwrap(),
        });
        assert_eq!(mask.bounds(), bounds);
        for &Cell { x, y } in &cells {
            assert!(
                mask.rotate(Turn::Clockwise, 4)
                    .contains(Cell::new(3 - y, x))
            );
            assert!(mask.mirror(4).contains(Cell::new(3 - x, y)));
        }
        for size in [0, 2, 3, 4, 255] {
            let turned = mask.rotate(Turn::Clockwise, size);
            assert_eq!(turned.rotate(Turn::Anticlockwise, size), mask);
            assert_eq!(mask.mirror(size).mirror(size), mask);
        }
        assert!(!mask.contains(Cell::new(200, 0)) && !mask.contains(Cell::new(0, 4)));
        assert_eq!(mask.to_string().parse(), Ok(mask));
    }
}

#[test]
fn classic_cycles_are_the_listed_ones() {
    let cycles: [(Piece, &[u16]); 7] = [
        (Piece::O, &[0x0066]),
        (Piece::I, &[0x00F0, 0x2222]),
        (Piece::Z, &[0x00C6, 0x04C8]),
        (Piece::S, &[0x006C, 0x08C4]),
        (Piece::T, &[0x0072, 0x0262, 0x0270, 0x0232]),
        (Piece::L, &[0x00E8, 0x0C44, 0x02E0, 0x0446]),
        (Piece::J, &[0x00E2, 0x044C, 0x08E0, 0x0644]),
    ];
    for (piece, cycle) in cycles {
        for (index, mask) in Cycles::MASKS[piece as usize].into_iter().enumerate() {
            assert_eq!(mask, Mask(cycle[index % cycle.len()]), "{piece} {index}");
        }
    }
}

#[test]
fn srs_pieces_turn_inside_their_boxes() {
    let pictures = [
        "..../#### ..#./..#./..#./..#. ..../..../#### .#../.#../.#../.#..",
        ".##./.##. .##./.##. .##./.##. .##./.##.",
        ".#../###. .#../.##./.#.. ..../###./.#.. .#../##../.#..",
        ".##./##.. .#../.##./..#. ..../.##./##.. #.../##../.#..",
        "##../.##. ..#./.##./.#.. ..../##../.##. .#../##../#...",
        "#.../###. .##./.#../.#.. ..../###./..#. .#../.#../##..",
        "..#./###. .#../.#../.##. ..../###./#... ##../.#../.#..",
    ];
    for (masks, pictures) in Srs::MASKS.iter().zip(pictures) {
        let drawn: Vec<Mask> = pictures
            .split(' ')
            .map(|text| text.parse().unwrap())
            .collect();
        assert_eq!(drawn, masks);
    }
}
