//! The bot plays whole games, up to a full board, and crashes on purpose along the way.
#![no_std]
#![no_main]

use chip_bench::{Budget, Operation};
use hal_adapters::text;
use snake_engine::{Config, Difficulty, Direction, Edges, Game8x8, Outcome, Status, bot};

chip_bench::entry!(run);

fn run() {
    let step = Operation::new(1, text!("Snake step, 8x8, any length"), Budget::worst(300));
    let eat = Operation::new(
        2,
        text!("Snake step that eats and places food"),
        Budget::worst(900),
    );
    let measure = |game: &mut Game8x8| {
        let eats = matches!(game.clone().step(), Outcome::Ate { .. });
        if eats { eat } else { step }.measure(game, Game8x8::step);
    };
    for seed in 0..6 {
        let difficulty = [Difficulty::Low, Difficulty::Medium, Difficulty::High][seed.max(3) - 3];
        let edges = if seed % 2 == 0 {
            Edges::Kill
        } else {
            Edges::Wrap
        };
        let config = Config::new().with_difficulty(difficulty).with_edges(edges);
        let mut game = Game8x8::new(config, seed as u32).unwrap();
        for count in 0..2000 {
            // A side trip in each direction covers crashes and every edge.
            let mut other = game.clone();
            other.turn(Direction::ALL[count % 4]);
            if other.status() == Status::Running {
                measure(&mut other);
            }
            let Some(direction) = bot::choose(&game).filter(|_| !game.is_over()) else {
                break;
            };
            game.turn(direction);
            measure(&mut game);
        }
        assert!(difficulty != Difficulty::Low || game.status() == Status::Won);
    }
}
