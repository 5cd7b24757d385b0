//! Runs criterion, and keeps what the closing table needs.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

/// The time of one operation.
type Nanos = f64;
/// How many times as fast as the fastest peer an engine is meant to be.
pub type Ratio = u32;
/// A number of operations.
pub type Count = u32;

/// One piece of work, and who has done it. The first to do it is ours.
struct Row {
    name: String,
    budget: Option<Ratio>,
    times: Vec<(&'static str, Option<Nanos>)>,
}

pub struct Suite {
    criterion: Criterion,
    rows: Vec<Row>,
    /// The row that is being timed.
    current: usize,
}

impl Suite {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_millis(500))
            .sample_size(250)
            .nresamples(2000)
            .configure_from_args();
        Self {
            criterion,
            rows: Vec::new(),
            current: 0,
        }
    }

    /// Starts a row of the table, or comes back to it.
    pub fn row(&mut self, name: &str, budget: Option<Ratio>) {
        let known = self.rows.iter().position(|row| row.name == name);
        self.current = known.unwrap_or(self.rows.len());
        if known.is_none() {
            self.rows.push(Row {
                name: name.to_owned(),
                budget,
                times: Vec::new(),
            });
        }
    }

    /// Times `batch`, which does the same work at each call and says how many operations that was.
    ///
    /// The table takes the fastest sample of any pass, since a busy machine can only add to a time.
    pub fn time(&mut self, who: &'static str, mut batch: impl FnMut() -> Count) {
        let row = &mut self.rows[self.current];
        let known = row.times.iter().position(|&(name, _)| name == who);
        let place = known.unwrap_or(row.times.len());
        row.times.extend(known.is_none().then_some((who, None)));
        let operations = batch();
        assert!(operations > 0, "{}: {who} did no work", row.name);
        let fastest = &mut row.times[place].1;
        let mut group = self.criterion.benchmark_group(&row.name);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(operations.into()));
        group.bench_function(who, |bencher| {
            bencher.iter_custom(|batches| {
                let start = Instant::now();
                for _ in 0..batches {
                    black_box(batch());
                }
                let elapsed = start.elapsed();
                let each = elapsed.as_nanos() as f64 / batches as f64 / f64::from(operations);
                *fastest = Some(fastest.map_or(each, |fastest| fastest.min(each)));
                elapsed
            });
        });
        group.finish();
    }

    /// Prints a line for each peer of each row that ran, in Markdown.
    pub fn print_table(&self) {
        let line = |[work, ours, peer, theirs, ratio, budget]: [&str; 6]| {
            println!(
                "| {work:<40} | {ours:>8} | {peer:<13} | {theirs:>8} | {ratio:>13} | {budget:<11} |"
            );
        };
        println!();
        line([
            "Work",
            "Ours, ns",
            "Peer",
            "Peer, ns",
            "Times as fast",
            "Budget",
        ]);
        line(["---", "---:", "---", "---:", "---:", "---"]);
        for row in &self.rows {
            let [(_, Some(ours)), peers @ ..] = &row.times[..] else {
                continue;
            };
            let shown = format!("{ours:.1}");
            if peers.iter().all(|(_, time)| time.is_none()) {
                line([&row.name, &shown, "", "", "", ""]);
            }
            for &(peer, time) in peers {
                let Some(theirs) = time else { continue };
                let ratio = theirs / ours;
                let budget = match row.budget {
                    Some(budget) if ratio < f64::from(budget) => format!("{budget}, missed"),
                    Some(budget) => budget.to_string(),
                    None => String::new(),
                };
                let (theirs, ratio) = (format!("{theirs:.1}"), format!("{ratio:.1}"));
                line([&row.name, &shown, peer, &theirs, &ratio, &budget]);
            }
        }
    }
}
