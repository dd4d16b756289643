//! `compare`: Python functions side by side.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use rowpuzzle_compare::side_by_side::{Column, Missing, table, time_hard_rows};
use rowpuzzle_compare::{Case, Kata};

use crate::watchdog::Watchdog;
use crate::{agree, raised};

/// Return a table of hand-written `row_puzzle(row)` functions, beside the engine.
///
/// Each is judged as by assert_agrees, and then timed on rows of 10, 20 and 30
/// squares. A wrong function raises nothing.
#[pyfunction(signature = (*functions))]
pub fn compare(functions: &Bound<PyTuple>) -> PyResult<String> {
    let mut names = Vec::new();
    for function in functions {
        agree::require_function(&function, "compare")?;
        names.push(function.getattr("__name__").ok().map(|it| it.to_string()));
    }
    let mut columns = Vec::new();
    for ((function, name), number) in functions.iter().zip(&names).zip(1..) {
        // Two students' functions are often both row_puzzle.
        let name = match name {
            Some(own) if names.iter().filter(|it| *it == name).count() == 1 => own.clone(),
            _ => format!("solution {number}"),
        };
        let mut column = Column::new(name, agree::failure(&function)?.as_deref());
        column.seconds = times(&function)?;
        columns.push(column);
    }
    Ok(table(&Kata::RowPuzzle.exercise(), &columns))
}

fn times(function: &Bound<PyAny>) -> PyResult<[Result<f64, Missing>; 3]> {
    let watchdog = Watchdog::start(function.py())?;
    let mut aborted = None;
    let times = time_hard_rows(|case, calls| {
        let timed = aborted
            .take()
            .map_or_else(|| time(function, &watchdog, case, calls), Err);
        timed.unwrap_or_else(|error| {
            aborted = Some(error);
            Err(Missing::NotRun)
        })
    });
    aborted.map_or(Ok(times), Err)
}

/// The outer error is one that must reach the caller, such as `KeyboardInterrupt`.
fn time(
    function: &Bound<PyAny>,
    watchdog: &Watchdog,
    case: &Case,
    calls: u32,
) -> PyResult<Result<Duration, Missing>> {
    let py = function.py();
    py.check_signals()?;
    let row = PyList::new(py, case.row())?;
    let began = Instant::now();
    let call = |_| function.call1((row.get_slice(0, row.len()),)).map(drop);
    Ok(match watchdog.guard(|| (0..calls).try_for_each(call))? {
        None => Err(Missing::TooSlow),
        Some(Err(error)) => raised::crash(py, error).map(|_| Err(Missing::Crashed))?,
        Some(Ok(())) => Ok(began.elapsed()),
    })
}
