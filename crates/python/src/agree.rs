//! `assert_agrees`: lets the comparison call a Python function.

use std::collections::HashMap;

use pyo3::exceptions::{PyAssertionError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyList};
use rowpuzzle_compare::{Agreement, Call, Kata, Notation, in_process};

use crate::convert::shown;
use crate::raised;
use crate::watchdog::Watchdog;

/// The comparison takes rows of numbers only, so this stands for any other mark left in a list.
const OTHER_MARK: i32 = -1;

pub fn assert_agrees(function: &Bound<PyAny>) -> PyResult<()> {
    if !function.is_callable() {
        return Err(PyTypeError::new_err(format!(
            "pass the function itself, as in assert_agrees(row_puzzle), not {}",
            shown(function)
        )));
    }
    let mut caller = Caller {
        function,
        watchdog: Watchdog::start(function.py())?,
        marked: HashMap::new(),
    };
    let mut aborted = Ok(());
    let agreement = in_process(Kata::RowPuzzle, Notation::Python, |_, row| {
        caller.call(row).unwrap_or_else(|error| {
            aborted = Err(error);
            Call::Abort
        })
    });
    match agreement {
        Agreement::Agrees { .. } | Agreement::Aborted => aborted,
        Agreement::Differs { mut report, case } => {
            if let Some(list) = caller.marked.get(&case.row) {
                report += &format!("\n{OTHER_MARK} stands for your marks: the list became {list}.");
            }
            Err(PyAssertionError::new_err(report))
        }
    }
}

struct Caller<'a, 'py> {
    function: &'a Bound<'py, PyAny>,
    watchdog: Watchdog<'py>,
    /// What became of each row that was left with an [`OTHER_MARK`].
    marked: HashMap<Vec<i32>, String>,
}

impl Caller<'_, '_> {
    /// An error is one that must reach the caller, such as `KeyboardInterrupt`.
    fn call(&mut self, row: &mut Vec<i32>) -> PyResult<Call> {
        let py = self.function.py();
        py.check_signals()?;
        let list = PyList::new(py, row.iter())?;
        let outcome = self.watchdog.guard(|| self.function.call1((&list,)))?;
        let value = match outcome {
            None => return Ok(Call::Hung),
            Some(Err(error)) => return raised::crash(py, error).map(Call::Crash),
            Some(Ok(value)) => value,
        };
        self.copy_back(&list, row)?;
        Ok(match value.cast::<PyBool>() {
            Ok(answer) => Call::Answer(answer.is_true()),
            Err(_) => Call::NotBool {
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
            self.marked.insert(row.clone(), shown(list));
            let cells = list.iter().map(|cell| cell.extract().unwrap_or(OTHER_MARK));
            cells.collect()
        });
        Ok(())
    }
}
