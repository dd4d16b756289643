//! Times the engine, through its C library, beside its peers. Internal: run it with `make bench`.
//!
//! Prints a Markdown table, and exits with 1 if any answers differ. A missed floor is marked but
//! does not fail the run, since a busy machine can cause one.

mod families;
mod graph_crates;
mod measure;
mod native;
mod rows;

use std::error::Error;
use std::process::ExitCode;

use families::{Family, MEAN_FLOOR};
use measure::Timings;

const USAGE: &str = "usage: bench-engine ENGINE_LIBRARY PEERS_LIBRARY [FAMILY...]";
/// The recursive peer needs a deep stack.
const STACK_BYTES: usize = 256 << 20;
/// The contenders that have a column beside the best hand-written peer.
const COLUMNS: [&str; 4] = ["pathfinding", "petgraph", "unchecked", "read"];

fn main() -> ExitCode {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let thread = thread.spawn(|| run().inspect_err(|error| eprintln!("{error}")).is_ok());
    match thread.expect("cannot start the benchmark's thread").join() {
        Ok(true) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [engine, peers, names @ ..] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let families = chosen(names)?;
    let mut contenders = native::peers(peers)?;
    contenders.push(native::engine(engine)?);
    contenders.extend(graph_crates::contenders());

    println!("Each ratio is the other's CPU time divided by the engine's.\n");
    println!(
        "| family | engine, a row | best peer | ratio | floor | {} |",
        COLUMNS.join(" | ")
    );
    println!("|---|--:|---|--:|--:|{}", "--:|".repeat(COLUMNS.len()));
    let mut ratios = Vec::new();
    for family in &families {
        let timings = Timings::measure(family, &contenders)?;
        println!("{}", table_line(family, &timings));
        ratios.push(timings.speed_up(timings.best_peer()));
    }
    if names.is_empty() {
        let mean = ratios
            .iter()
            .product::<f64>()
            .powf(1.0 / ratios.len() as f64);
        let (count, floor) = (ratios.len(), floor(MEAN_FLOOR, mean));
        println!(
            "\nGeometric mean of all {count} families: {} (floor {floor})",
            times(mean)
        );
    }
    Ok(())
}

fn chosen(names: &[String]) -> Result<Vec<Family>, String> {
    let mut families = families::all();
    let known: Vec<_> = families.iter().map(|family| family.name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!(
            "no family is called {name}; there are {}",
            known.join(", ")
        ));
    }
    families.retain(|family| names.is_empty() || names.iter().any(|name| name == family.name));
    Ok(families)
}

fn table_line(family: &Family, timings: &Timings<'_>) -> String {
    let (peer, time) = (
        timings.best_peer(),
        duration(timings.nanoseconds_a_row("engine")),
    );
    let ratio = timings.speed_up(peer);
    let others = COLUMNS
        .map(|name| times(timings.speed_up(name)))
        .join(" | ");
    format!(
        "| {} | {time} | {peer} | {} | {} | {others} |",
        family.name,
        times(ratio),
        floor(family.floor, ratio)
    )
}

fn floor(floor: f64, ratio: f64) -> String {
    let missed = if ratio < floor { " MISSED" } else { "" };
    format!("{floor}x{missed}")
}

fn times(ratio: f64) -> String {
    match ratio {
        ..0.01 => "<0.01x".to_owned(),
        ..1.0 => format!("{ratio:.2}x"),
        ..10.0 => format!("{ratio:.1}x"),
        _ => format!("{ratio:.0}x"),
    }
}

fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..100.0 => format!("{nanoseconds:.1} ns"),
        ..1e4 => format!("{nanoseconds:.0} ns"),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}
