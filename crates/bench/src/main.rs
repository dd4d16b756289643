//! Times the engine, through its C library, beside its peers. Internal: run it with `make bench`.
//!
//! Prints a Markdown table, and exits with 1 if any answers differ or a floor is missed.

mod families;
mod graph_crates;
mod measure;
mod native;
mod rows;

use std::error::Error;
use std::process::ExitCode;

use families::{MEAN_FLOOR, PATH_FLOOR};
use measure::Timings;

const USAGE: &str = "usage: bench-engine ENGINE_LIBRARY PEERS_LIBRARY [FAMILY...]";
/// The recursive peer needs a deep stack.
const STACK_BYTES: usize = 256 << 20;
const HEADING: &str = "\
| family | engine, a row | best peer | ratio | floor | pathfinding | petgraph | read | `shortest_path` |
|---|--:|---|--:|--:|--:|--:|--:|--:|";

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
    let mut families = families::all();
    let known: Vec<_> = families.iter().map(|family| family.name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!("no family is called {name}; there are {known:?}").into());
    }
    families.retain(|family| names.is_empty() || names.iter().any(|name| name == family.name));
    let mut contenders = native::peers(peers)?;
    contenders.extend(native::engine(engine)?);
    contenders.extend(graph_crates::contenders());

    println!("{HEADING}");
    let (mut product, mut missed) = (1.0, Vec::new());
    let mut hold = |what: &str, ratio: f64, floor: f64| {
        if ratio < floor {
            missed.push(format!(
                "{what}: {ratio:.3}x is below the floor of {floor}x"
            ));
        }
        times(ratio)
    };
    for family in &families {
        let timings = Timings::measure(family, &contenders)?;
        let (name, floor, peer) = (family.name, family.floor, timings.best_peer());
        let time = duration(timings.nanoseconds_a_row("engine"));
        product *= timings.speed_up("engine", peer);
        let ratio = hold(name, timings.speed_up("engine", peer), floor);
        let others = ["pathfinding", "petgraph", "read"];
        let others = others.map(|other| times(timings.speed_up("engine", other)));
        let path = timings.speed_up("shortest_path", "pathfinding");
        let path = hold(&format!("shortest_path on {name}"), path, PATH_FLOOR);
        let others = others.join(" | ");
        println!("| {name} | {time} | {peer} | {ratio} | {floor}x | {others} | {path} |");
    }
    if names.is_empty() {
        let mean = product.powf(1.0 / known.len() as f64);
        let mean = hold("the mean", mean, MEAN_FLOOR);
        println!("| **geometric mean** | | | {mean} | {MEAN_FLOOR}x | | | | |");
    }
    if missed.is_empty() {
        Ok(())
    } else {
        Err(missed.join("\n").into())
    }
}

fn times(ratio: f64) -> String {
    match ratio {
        ..2.0 => format!("{ratio:.2}x"),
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
