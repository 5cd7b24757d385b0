//! Takes `WIDTH ROAD_WIDTH CHUNK_ROWS SEED ROWS` and prints `LEFT RIGHT` for each row of that road.

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::str::FromStr;

use bezier_road::{Road, RoadConfig};

fn number<T: FromStr>(name: &str, text: &str, range: &str) -> Result<T, String> {
    let error = |_| format!("{name} must be a whole number from {range}, not {text:?}");
    text.trim().parse().map_err(error)
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<String> = arguments
        .map(|word| word.to_string_lossy().into())
        .collect();
    let [width, road_width, chunk_rows, seed, rows] = arguments.as_slice() else {
        return Err("expected five arguments: WIDTH ROAD_WIDTH CHUNK_ROWS SEED ROWS".into());
    };
    let config = RoadConfig::new()
        .with_width(number("WIDTH", width, "3 to 255")?)
        .with_road_width(number("ROAD_WIDTH", road_width, "3 to WIDTH")?)
        .with_chunk_rows(number("CHUNK_ROWS", chunk_rows, "2 to 64")?);
    let road = Road::new(config, number("SEED", seed, "0 to 4294967295")?)?;

    let mut output = BufWriter::new(io::stdout().lock());
    let written = road
        .take(number("ROWS", rows, "0 up")?)
        .try_for_each(|walls| writeln!(output, "{} {}", walls.left, walls.right))
        .and_then(|()| output.flush());
    match written {
        // A reader that has gone, as after `| head`, is no fault.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("rows: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
