//! The bot and the hint take turns at a long game. Then come the rounds that touch the most
//! columns, and a dead board.
#![no_std]
#![no_main]

use chip_bench::{Budget, Operation};
use hal_adapters::flash::Text;
use hal_adapters::text;
use hal_adapters::ui::Line;
use match3_engine::{Board8x8, Config, Game8x8, RandomGems, Step, bot};

chip_bench::entry!(run);

const ENDLESS: Config = Config::new().with_target(None);

/// The top two rows of a board whose other rows have no run and no swap.
const TOP_ROWS: Text = text!(
    "12341234/34123412\n12555555/34123412\n12555666/34123412\n12355555/34123412\n\
     15555666/34123412\n55556666/34123412\n55556666/66665555"
);
const OTHER_ROWS: Text = text!("/12341234/34123412/12341234/34123412/12341234/34123412");

fn position(index: u8) -> Game8x8 {
    let mut text = Line::<71>::new();
    text.text(TOP_ROWS.line(index)).text(OTHER_ROWS);
    let board: Board8x8 = str::from_utf8(text.as_bytes()).unwrap().parse().unwrap();
    Game8x8::from_board(ENDLESS, board, RandomGems::new(1)).unwrap()
}

fn run() {
    let rounds = [
        Operation::new(
            1,
            text!("Match-3 round, 8x8, up to 6 gems"),
            Budget::worst(3000),
        ),
        Operation::new(2, text!("Match-3 round of 7 gems"), Budget::worst(3200)),
        Operation::new(3, text!("Match-3 round of 8 gems"), Budget::worst(3400)),
        Operation::new(4, text!("Match-3 round of 9 gems"), Budget::worst(3600)),
    ];
    let larger = Operation::new(
        5,
        text!("Match-3 round of 10 to 15 gems"),
        Budget::worst(3800),
    );
    let largest = Operation::new(
        6,
        text!("Match-3 round of 16 gems or more"),
        Budget::worst(5000),
    );
    let blast = Operation::new(7, text!("Match-3 round that fires bonuses"), Budget::NONE);
    let shuffle = Operation::new(8, text!("Match-3 shuffle of a dead board"), Budget::NONE);
    let search = Operation::new(
        9,
        text!("Match-3 \"is there a legal swap?\", dead boards too"),
        Budget::worst(5000),
    );
    let settle = |game: &mut Game8x8| {
        while let Step::Round(round) = game.clone().step() {
            let operation = match rounds.get(usize::from(round.gems().saturating_sub(6))) {
                _ if round.fired_bonus() => blast,
                _ if round.gems() >= 16 => largest,
                operation => *operation.unwrap_or(&larger),
            };
            operation.measure(game, Game8x8::step);
        }
        if !search.measure(game, |game| game.board().has_swap()) {
            shuffle.measure(game, Game8x8::step);
        }
        game.settle();
    };

    let mut game = Game8x8::new(ENDLESS, 1).unwrap();
    for count in 0..600_u16 {
        let swap = if count % 2 == 0 {
            bot::choose(&game)
        } else {
            game.hint()
        };
        game.swap(swap.unwrap()).unwrap();
        settle(&mut game);
    }
    assert!(!position(0).board().has_swap());
    (0..7).for_each(|index| settle(&mut position(index)));
}
