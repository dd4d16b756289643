//! The native part of the Python module `rowpuzzle`: convert, call, translate errors.
//!
//! This crate is internal. The functions' doc comments are their Python docstrings.

mod agree;
mod convert;
mod raised;
mod watchdog;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::fmt::Write;

    use pyo3::exceptions::{PyMemoryError, PyValueError};
    use pyo3::prelude::*;

    use crate::{agree, convert};

    /// The most text that `squares` builds. Without a limit, a typing mistake fills the memory.
    const MAX_TEXT_BYTES: u128 = 1 << 31;

    /// Return whether a marker on the first square can reach the last.
    #[pyfunction]
    fn row_puzzle(row: &Bound<PyAny>) -> PyResult<bool> {
        let squares = convert::row(row)?;
        convert::call(row.py(), &squares, || rowpuzzle::solvable(0, &squares))
    }

    /// Return whether a marker on position `start` can reach the last square.
    #[pyfunction]
    fn solvable(start: &Bound<PyAny>, squares: &Bound<PyAny>) -> PyResult<bool> {
        let row = convert::row(squares)?;
        let position = convert::start(start, &row)?;
        convert::call(start.py(), &row, || rowpuzzle::solvable(position, &row))
    }

    /// Return the positions on a shortest way from `start` to the goal, or None.
    #[pyfunction]
    fn shortest_path(start: &Bound<PyAny>, squares: &Bound<PyAny>) -> PyResult<Option<Vec<usize>>> {
        convert::ask(start, squares, |puzzle| puzzle.shortest_path())
    }

    /// Return the winning moves, or why there is no way, as text for people.
    #[pyfunction]
    fn explain(start: &Bound<PyAny>, squares: &Bound<PyAny>) -> PyResult<String> {
        convert::ask(start, squares, |puzzle| puzzle.explain())
    }

    /// Return the squares of 1 to `n`: the odd falling, then the even rising.
    #[pyfunction]
    fn squares(n: &Bound<PyAny>) -> PyResult<String> {
        let squares = rowpuzzle::squares(convert::integer(n, "n")?).map_err(convert::error)?;
        let bytes = squares.text_len();
        if bytes > MAX_TEXT_BYTES {
            return Err(PyValueError::new_err(format!(
                "n is {n}, whose text would be over 2 GiB; `rowpuzzle squares` prints any length"
            )));
        }
        let mut text = String::new();
        text.try_reserve_exact(bytes as usize)
            .map_err(|_| PyMemoryError::new_err(()))?;
        n.py()
            .detach(|| write!(text, "{squares}"))
            .expect("a String takes any text");
        Ok(text)
    }

    /// Hold a hand-written `row_puzzle(row)` against the engine.
    ///
    /// Raises AssertionError, with the shortest failing row, if it gives a wrong
    /// answer or no bool, changes its list, raises an exception or never returns.
    #[pyfunction]
    fn assert_agrees(function: &Bound<PyAny>) -> PyResult<()> {
        agree::assert_agrees(function)
    }

    /// Run the rowpuzzle command, and return its exit status.
    #[pyfunction]
    fn run_command(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| rowpuzzle_cli::run(args))
    }
}
