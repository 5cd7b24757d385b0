//! Every game under random input. `SOAK_SECONDS=1800 cargo xtask test soak` runs it for longer.

use breadboard::Breadboard;

fn survives(name: &str) {
    let seconds = std::env::var("SOAK_SECONDS").map_or(20, |seconds| seconds.parse().unwrap());
    let mut board = Breadboard::new(name).unwrap();
    let soak = board.soak(seconds).unwrap();
    let ram = board.program().static_ram + board.load.deepest_stack;
    eprintln!(
        "{name}: {seconds} s, {soak:?}, {ram} B of RAM, longest frame {} cycles",
        board.load.longest_frame
    );
    assert!(ram <= board.rig().ram_budget, "{ram} bytes of RAM");
}

macro_rules! soak {
    ($($test:ident),*) => {$(
        #[test]
        fn $test() {
            survives(&stringify!($test).replace('_', "-"));
        }
    )*};
}

soak!(
    uno_snake,
    uno_tetromino,
    uno_driver,
    mega_tetromino,
    mega_threes,
    mega_match3
);
