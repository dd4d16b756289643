//! What an exception from a hand-written function means.

use pyo3::exceptions::{PyException, PyIndexError, PyMemoryError, PyRecursionError, PySystemExit};
use pyo3::prelude::*;
use rowpuzzle_compare::{Crash, CrashKind, Frame};

use crate::convert::shorten;

/// Describes a fault of the function. What is no `Exception` is handed back instead: it is Ctrl-C,
/// or a test runner's way to end a test.
pub fn crash(py: Python, error: PyErr) -> PyResult<Crash> {
    let kind = if error.is_instance_of::<PyRecursionError>(py) {
        CrashKind::StackOverflow
    } else if error.is_instance_of::<PyIndexError>(py) {
        CrashKind::OutOfRange
    } else if error.is_instance_of::<PyMemoryError>(py) {
        CrashKind::OutOfMemory
    } else if error.is_instance_of::<PySystemExit>(py) {
        CrashKind::Exit
    } else if error.is_instance_of::<PyException>(py) {
        CrashKind::Other
    } else {
        return Err(error);
    };
    let mut crash = Crash::new(kind, shorten(error.to_string().trim_end_matches(": ")));
    crash.frames = frames(py, &error)?;
    Ok(crash)
}

/// Innermost first.
fn frames(py: Python, error: &PyErr) -> PyResult<Vec<Frame>> {
    let traceback = py.import("traceback")?;
    let mut frames = Vec::new();
    let entries = traceback.call_method1("walk_tb", (error.traceback(py),))?;
    for entry in entries.try_iter()? {
        let (frame, line): (Bound<PyAny>, Bound<PyAny>) = entry?.extract()?;
        let code = frame.getattr("f_code")?;
        let path = code.getattr("co_filename")?.to_string();
        frames.push(Frame {
            function: code.getattr("co_name")?.to_string(),
            file: path.rsplit(['/', '\\']).next().map(str::to_owned),
            line: line.extract().ok(),
        });
    }
    frames.reverse();
    Ok(frames)
}
