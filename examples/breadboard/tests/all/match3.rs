//! `mega-match3` on both colour screens, played by joystick and read from the glass alone.

use breadboard::parts::Tft;
use breadboard::{Breadboard, Fault};
use games::match3::GEM_COLOURS;
use hal_adapters::input::Keys as K;
use match3_engine::{Board8x8, Cell, Config, Direction, Game8x8, GemList, Step, Swap};

type Outcome = Result<(), Fault>;

/// A board whose cursor is known.
struct Player {
    board: Breadboard,
    cursor: Cell,
}

impl Player {
    fn start(name: &str) -> Result<Self, Fault> {
        let mut player = Self {
            board: Breadboard::new(name).unwrap(),
            cursor: Cell::new(3, 3),
        };
        player.wait_for("Hold to pause")?;
        player.board.tap(K::A)?;
        player.wait_for("Moves 0")?;
        Ok(player)
    }

    fn wait_for(&mut self, text: &str) -> Outcome {
        for _ in 0..60 {
            self.board.run(150)?;
            if self.board.part::<Tft>().canvas().shows(text) {
                return Ok(());
            }
        }
        Err(Fault(format!("the screen never showed {text:?}")))
    }

    /// The colour of each gem, which is the one that its cell has the most pixels of.
    fn gems(&self) -> Board8x8 {
        let pixels = self.board.part::<Tft>().canvas().pixels;
        let digit = |x: usize, y: usize| {
            let cell = pixels[40 + 15 * y..][..15]
                .iter()
                .flat_map(|row| &row[15 * x..][..15]);
            let count = |index: usize| {
                cell.clone()
                    .filter(|&&pixel| pixel == Some(GEM_COLOURS[index]))
                    .count()
            };
            let most = (0..7)
                .filter(|&index| count(index) > 0)
                .max_by_key(|&index| count(index));
            most.map_or(0, |index| index + 1).to_string()
        };
        let rows: Vec<String> = (0..8)
            .map(|y| (0..8).map(|x| digit(x, y)).collect())
            .collect();
        rows.join("/").parse().unwrap()
    }

    /// Walks to the gem, picks it, and pushes the stick, which it leaves pushed.
    fn push(&mut self, swap: Swap) -> Outcome {
        let (from, to) = (std::mem::replace(&mut self.cursor, swap.cell), swap.cell);
        for (key, count) in [
            (K::LEFT, from.x.saturating_sub(to.x)),
            (K::RIGHT, to.x.saturating_sub(from.x)),
            (K::UP, from.y.saturating_sub(to.y)),
            (K::DOWN, to.y.saturating_sub(from.y)),
        ] {
            self.board.taps(&vec![key; count.into()])?;
        }
        self.board.tap(K::A)?;
        self.board.tap(K::from_bits(1 << swap.direction as u8))
    }

    fn pause(&mut self) -> Outcome {
        self.board.hold(K::A);
        self.wait_for("END GAME")?;
        self.board.hold(K::NONE);
        self.board.run(100)
    }
}

fn swaps_scores_and_saves(name: &str) -> Outcome {
    let mut player = Player::start(name)?;
    let opening = player.gems();
    let game = Game8x8::from_board(Config::new(), opening, GemList::new(&[])).unwrap();

    let mut beside_cursor = Direction::ALL
        .map(|way| Swap::new(player.cursor, way))
        .into_iter();
    player.push(
        beside_cursor
            .find(|&swap| game.clone().swap(swap).is_err())
            .unwrap(),
    )?;
    player.board.run(500)?;
    assert_eq!(player.gems(), opening, "a swap that makes no run goes back");

    let (swap, mut expected) = (game.hint().unwrap(), game);
    expected.swap(swap).unwrap();
    let Step::Round(round) = expected.step() else {
        panic!("a legal swap clears gems")
    };
    player.push(swap)?;
    let mut pictures = Vec::new();
    for _ in 0..25 {
        pictures.push(player.board.part::<Tft>().canvas().pixels);
        player.board.run(20)?;
    }
    pictures.dedup();
    assert!(pictures.len() > 12, "the move is animated");
    player.wait_for("Moves 1")?;
    player.board.run(300)?;

    let after = player.gems();
    assert!(
        after != opening && !after.has_run() && after.cells().all(|cell| after.get(cell).is_some())
    );
    let glass = player.board.part::<Tft>().canvas();
    let score = (round.points()..100)
        .rev()
        .find(|score| header_shows(&glass.pixels, *score));
    let score = score.expect("the score has risen");
    if score == round.points() {
        for cell in after.cells().filter(|&cell| !round.arrived(cell)) {
            let colour = |board: &Board8x8| board.get(cell).map(|gem| gem.colour);
            assert_eq!(colour(&after), colour(expected.board()), "at {cell}");
        }
    }

    // A full redraw changes nothing, so the animation left nothing behind.
    player.pause()?;
    player.board.tap(K::A)?;
    let settled = glass.pixels;
    player
        .board
        .run_until(3000, |board| board.part::<Tft>().canvas().pixels == settled)?;

    player.pause()?;
    player.board.taps(&[K::DOWN, K::A])?;
    player.wait_for(&format!("Total {score}"))?;
    player.board.run(400)?;
    player.board.taps(&[K::A, K::DOWN, K::A])?;
    let entry = format!("1 A___ {score}");
    player.wait_for(&entry)?;
    player.board.run(600)?;
    player.board.power_cycle(0);
    player.wait_for("Hold to pause")?;
    player.board.taps(&[K::DOWN, K::DOWN, K::A])?;
    player.wait_for(&entry)
}

/// Whether the large number at the top is `score`.
fn header_shows(pixels: &[[Option<hal_adapters::display::Colour>; 120]; 160], score: u32) -> bool {
    let mut header = hal_adapters::mock::MockColourScreen::<120, 21>::new();
    header.pixels.copy_from_slice(&pixels[..21]);
    header.shows(&score.to_string())
}

#[test]
fn a_joystick_swap_on_the_st7735() -> Outcome {
    swaps_scores_and_saves("mega-match3")
}

#[test]
fn a_joystick_swap_on_the_ili9341() -> Outcome {
    swaps_scores_and_saves("mega-match3-ili9341")
}
