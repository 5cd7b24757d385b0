//! The table of cycles.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::chart::{self, Bar};
use super::{Bench, Verdict, print};
use crate::Model;

/// Prints the mean and worst cycles of each operation in these programs, and draws the `chart`.
///
/// # Errors
/// If one is past its budget, or the stopwatch is wrong.
pub fn cycles(names: &[String], chart: Option<&Path>) -> Result<()> {
    let mut verdict = Verdict::default();
    let mut bars = Vec::new();
    print("\nCycles on a simulated ATmega328P")?;
    print(&format!(
        "{:<58}{:>7}{:>9}{:>9}  budget",
        "operation", "runs", "mean", "worst"
    ))?;
    for name in names {
        let bench = Bench::run(name, Model::Uno)?;
        for line in &bench.lines {
            let times = line
                .numbers
                .first()
                .and_then(|number| bench.times.get(number));
            let times = times.with_context(|| format!("{:?} was never measured", line.name))?;
            let mean = times.iter().sum::<u64>().div_ceil(times.len() as u64);
            let worst = times.iter().copied().max().unwrap_or(0);
            match (line.kind, &line.numbers[..]) {
                ('X', &[_, known]) => {
                    ensure!(worst == known, "{known} cycles were measured as {worst}")
                }
                ('O', &[_, mean_budget, worst_budget]) => {
                    let mut budgets = Vec::new();
                    for (kind, figure, budget) in
                        [("worst", worst, worst_budget), ("mean", mean, mean_budget)]
                    {
                        if budget > 0 {
                            verdict.check(&format!("{}: the {kind}", line.name), figure, budget);
                            budgets.push(format!("{budget} {kind}"));
                        }
                    }
                    print(&format!(
                        "{:<58}{:>7}{mean:>9}{worst:>9}  {}",
                        line.name,
                        times.len(),
                        budgets.join(", ")
                    ))?;
                    bars.push(Bar {
                        name: line.name.clone(),
                        mean,
                        worst,
                        budget: worst_budget,
                    });
                }
                _ => anyhow::bail!("{name} sent {line:?}"),
            }
        }
    }
    if let Some(path) = chart {
        std::fs::write(path, chart::draw(&bars))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    verdict.into_result()
}
