//! Python's values to the engine's, and the engine's errors to Python's.

use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMapping, PyMemoryView, PyString, PyTuple};
use rowpuzzle::{Error, MAX_SQUARES, Puzzle};

/// Solving a shorter row takes less time than handing the interpreter to another thread.
const LONG_ROW: usize = 10_000;
const MAX_SHOWN: usize = 200;

/// Puts `question` to the puzzle that `start` and `squares` make.
pub fn ask<T: Send>(
    start: &Bound<PyAny>,
    squares: &Bound<PyAny>,
    question: fn(Puzzle) -> Result<T, Error>,
) -> PyResult<T> {
    let row = row(squares)?;
    let position = self::start(start, &row)?;
    call(start.py(), &row, || {
        Puzzle::new(position, &row).and_then(question)
    })
}

/// Calls the engine, letting other threads run meanwhile if `row` is long.
pub fn call<T: Send>(
    py: Python,
    row: &[i32],
    engine: impl FnOnce() -> Result<T, Error> + Send,
) -> PyResult<T> {
    if row.len() < LONG_ROW {
        engine().map_err(error)
    } else {
        py.detach(engine).map_err(error)
    }
}

pub fn error(error: Error) -> PyErr {
    match error {
        Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// A list of positions. Python makes it, since PyO3 panics where Python has no memory for a number.
pub fn list(py: Python<'_>, positions: Vec<usize>) -> PyResult<Bound<'_, PyAny>> {
    let bytes = PyBytes::new_with(py, size_of_val(&positions[..]), |bytes| {
        for (place, position) in bytes.as_chunks_mut().0.iter_mut().zip(positions) {
            *place = position.to_ne_bytes();
        }
        Ok(())
    })?;
    let sizes =
        PyMemoryView::from(&bytes)?.call_method1(intern!(py, "cast"), (intern!(py, "N"),))?;
    sizes.call_method0(intern!(py, "tolist"))
}

pub fn start(start: &Bound<PyAny>, row: &[i32]) -> PyResult<usize> {
    rowpuzzle::position(integer(start, "start")?, row).map_err(error)
}

pub fn integer(value: &Bound<PyAny>, name: &str) -> PyResult<i64> {
    let refusal = |cause| bad_integer(cause, value, &format!("{name} is"), "out of range");
    value.extract().map_err(refusal)
}

pub fn row(row: &Bound<PyAny>) -> PyResult<Vec<i32>> {
    if !is_sequence(row)? {
        return Err(PyTypeError::new_err(format!(
            "a row is a sequence of integers, like [3, 1, 2, 0], not {}",
            row.get_type().name()?
        )));
    }
    let len = match row.len() {
        Ok(len) if len <= MAX_SQUARES => len,
        Ok(len) => return Err(error(Error::TooLong { len })),
        Err(cause) if cause.is_instance_of::<PyOverflowError>(row.py()) => {
            let message = format!("the row is too long: the limit is {MAX_SQUARES} squares");
            return Err(PyValueError::new_err(message));
        }
        Err(cause) => return Err(cause),
    };
    let mut squares = Vec::new();
    let reserved = squares.try_reserve_exact(len);
    reserved.map_err(|_| PyMemoryError::new_err(()))?;
    for (position, value) in row.try_iter()?.take(len).enumerate() {
        squares.push(square(position, &value?)?);
    }
    Ok(squares)
}

/// Goes by behaviour, since NumPy's arrays are not registered as sequences.
fn is_sequence(row: &Bound<PyAny>) -> PyResult<bool> {
    if row.is_instance_of::<PyList>() || row.is_instance_of::<PyTuple>() {
        return Ok(true);
    }
    Ok(!row.is_instance_of::<PyString>()
        && !row.is_instance_of::<PyMapping>()
        && row.hasattr(intern!(row.py(), "__len__"))?
        && row.hasattr(intern!(row.py(), "__getitem__"))?)
}

fn square(position: usize, value: &Bound<PyAny>) -> PyResult<i32> {
    value.extract().map_err(|cause| {
        let subject = format!("the square at position {position} holds");
        bad_integer(cause, value, &subject, "outside 0 to 2147483647")
    })
}

/// Python's own errors name neither the argument nor its value, and one is an `OverflowError`.
fn bad_integer(cause: PyErr, value: &Bound<PyAny>, subject: &str, range: &str) -> PyErr {
    let shown = shown(value);
    if cause.is_instance_of::<PyOverflowError>(value.py()) {
        PyValueError::new_err(format!("{subject} {shown}, which is {range}"))
    } else if cause.is_instance_of::<PyTypeError>(value.py()) {
        PyTypeError::new_err(format!("{subject} {shown}, which is not an integer"))
    } else {
        cause
    }
}

/// A short `repr`. It can fail, as it does for an integer of thousands of digits.
pub fn shown(value: &Bound<PyAny>) -> String {
    match value.repr() {
        Ok(text) => shorten(&text.to_string_lossy()),
        Err(_) => "a value that cannot be shown".to_owned(),
    }
}

pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}
