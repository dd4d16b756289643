//! The native part of the Python module `rowpuzzle`: convert, call, translate errors.
//!
//! This crate is internal. The functions' doc comments are their Python docstrings.

mod agree;
mod convert;
mod raised;
mod table;
mod watchdog;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::fmt::Write;

    use pyo3::exceptions::{PyMemoryError, PyValueError};
    use pyo3::prelude::*;
    use pyo3::types::PyString;

    use crate::convert;
    #[pymodule_export]
    use crate::{agree::assert_agrees, table::compare};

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
    fn shortest_path<'py>(
        start: &Bound<'py, PyAny>,
        squares: &Bound<PyAny>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let path = convert::ask(start, squares, |puzzle| puzzle.try_shortest_path())?;
        path.map(|path| convert::list(start.py(), path)).transpose()
    }

    /// Return the winning moves, or why there is no way, as text for people.
    #[pyfunction]
    fn explain(start: &Bound<PyAny>, squares: &Bound<PyAny>) -> PyResult<String> {
        convert::ask(start, squares, |puzzle| puzzle.try_explain())
    }

    /// Return the squares of 1 to `n`: the odd falling, then the even rising.
    #[pyfunction]
    fn squares<'py>(n: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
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
        PyString::from_bytes(n.py(), text.as_bytes())
    }

    /// Run the rowpuzzle command, and return its exit status.
    #[pyfunction]
    fn run_command(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| rowpuzzle_cli::run(args))
    }
}
