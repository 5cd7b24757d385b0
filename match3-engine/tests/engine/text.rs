//! Positions as text.

use match3_engine::{Board, Bonus, Cell};

type Small = Board<u8, 4, 4>;

#[test]
fn text_as_people_type_it_reads_like_clean_text() {
    let clean: Small = "12-3/4|05/67*1".parse().unwrap();
    for text in [
        "\u{feff}12-3\r\n4|05\r\n67*1\r\n",
        "\n1 2- 3\n\n\t4| 0 5 / 6 7 * 1/",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text:?}");
    }
    assert_eq!(format!("{clean:#}"), "12-3\n4|05\n67*1");
    assert_eq!(clean.get(Cell::new(1, 2)).unwrap().bonus, Some(Bonus::Bomb));
    for (x, y) in [(1, 1), (3, 0), (8, 0), (0, 3), (255, 255)] {
        assert_eq!(clean.get(Cell::new(x, y)), None);
    }
}

#[test]
fn a_bad_position_names_the_place_and_the_cause() {
    for (text, message) in [
        ("", "the board must have 3 to 4 rows"),
        ("123/123/123/123/123", "the board must have 3 to 4 rows"),
        ("12/12/12", "row 0, column 2: a row must have 3 to 4 cells"),
        ("12345", "row 0, column 4: a row must have 3 to 4 cells"),
        (
            "123/12/123",
            "row 1, column 2: a row must have 3 cells, like the first",
        ),
        (
            "123/1231/123",
            "row 1, column 3: a row must have 3 cells, like the first",
        ),
        (
            "183",
            "row 0, column 1: '8' is not a colour from 1 to 7, or 0 for empty",
        ),
        ("*123", "row 0, column 0: the bonus '*' must follow a gem"),
        ("0-12", "row 0, column 1: the bonus '-' must follow a gem"),
        ("1-|12", "row 0, column 1: the bonus '|' must follow a gem"),
    ] {
        assert_eq!(text.parse::<Small>().unwrap_err().to_string(), message);
    }
}
