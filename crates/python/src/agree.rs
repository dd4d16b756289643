//! `assert_agrees`: lets the comparison call a Python function.

use std::collections::HashMap;

use pyo3::exceptions::{PyAssertionError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyList};
use rowpuzzle_compare::{Agreement, Kata, Notation, Reply, in_process};

use crate::convert::shown;
use crate::raised;
use crate::watchdog::Watchdog;

/// The comparison takes rows of numbers only, so this stands for any other value left in a list.
const NOT_A_NUMBER: i32 = -1;

/// Hold a hand-written `row_puzzle(row)` against the engine.
///
/// Raises AssertionError, with the shortest failing row, if it gives a wrong
/// answer or no bool, changes its list, raises an exception or never returns.
#[pyfunction]
pub fn assert_agrees(function: &Bound<PyAny>) -> PyResult<()> {
    require_function(function, "assert_agrees")?;
    failure(function)?.map_or(Ok(()), |report| Err(PyAssertionError::new_err(report)))
}

/// `caller` is the function of ours that it was passed to.
pub fn require_function(function: &Bound<PyAny>, caller: &str) -> PyResult<()> {
    if function.is_callable() {
        return Ok(());
    }
    Err(PyTypeError::new_err(format!(
        "pass the function itself, as in {caller}(row_puzzle), not {}",
        shown(function)
    )))
}

/// The report on what is wrong with the function, if anything is.
pub fn failure(function: &Bound<PyAny>) -> PyResult<Option<String>> {
    let mut caller = Caller {
        function,
        watchdog: Watchdog::start(function.py())?,
        changed: HashMap::new(),
    };
    let mut aborted = Ok(());
    let agreement = in_process(Kata::RowPuzzle, &[], Notation::Python, |_, row| {
        caller.call(row).unwrap_or_else(|error| {
            aborted = Err(error);
            Reply::Abort
        })
    });
    match agreement {
        Agreement::Agrees { .. } | Agreement::Aborted => aborted.map(|()| None),
        Agreement::Differs { mut report, case } => {
            if let Some(list) = caller.changed.get(case.row()) {
                report += &format!(
                    "\n{NOT_A_NUMBER} stands for each value that is not a number: the list became {list}."
                );
            }
            Ok(Some(report))
        }
    }
}

struct Caller<'a, 'py> {
    function: &'a Bound<'py, PyAny>,
    watchdog: Watchdog<'py>,
    /// What became of each row that was left with a [`NOT_A_NUMBER`].
    changed: HashMap<Vec<i32>, String>,
}

impl Caller<'_, '_> {
    /// An error is one that must reach the caller, such as `KeyboardInterrupt`.
    fn call(&mut self, row: &mut Vec<i32>) -> PyResult<Reply> {
        let py = self.function.py();
        py.check_signals()?;
        let list = PyList::new(py, row.iter())?;
        let outcome = self.watchdog.guard(|| self.function.call1((&list,)))?;
        let value = match outcome {
            None => return Ok(Reply::Hung),
            Some(Err(error)) => return raised::crash(py, error).map(Reply::Crash),
            Some(Ok(value)) => value,
        };
        self.copy_back(&list, row)?;
        Ok(match value.cast::<PyBool>() {
            Ok(answer) => Reply::Answer(answer.is_true()),
            Err(_) => Reply::NotBool {
                truthy: value.is_truthy().unwrap_or(false),
                shown: shown(&value),
            },
        })
    }

    fn copy_back(&mut self, list: &Bound<PyList>, row: &mut Vec<i32>) -> PyResult<()> {
        // Unchanged means what a course's own test means by it: equal to a copy.
        let original = PyList::new(list.py(), row.iter())?;
        if list.eq(original).unwrap_or(false) {
            return Ok(());
        }
        *row = list.extract().unwrap_or_else(|_| {
            self.changed.insert(row.clone(), shown(list));
            Vec::from_iter(list.iter().map(|it| it.extract().unwrap_or(NOT_A_NUMBER)))
        });
        Ok(())
    }
}
