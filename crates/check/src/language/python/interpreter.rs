//! Finding Python, and starting our scripts in it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rowpuzzle_sandbox::{Launch, Purpose};

use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::toolchains::{find_programs, installation};

/// The interpreter itself. What is on the PATH is often a script that a worker could not run.
#[derive(Clone)]
pub(super) struct Interpreter {
    /// 311 for Python 3.11.
    pub version: u32,
    program: PathBuf,
    readable: Vec<PathBuf>,
}

impl Interpreter {
    pub fn of(job: &Job<'_>) -> Result<Self, Obstacle> {
        let advice = "Python 3.8 or later was not found. Install it, or set ROWPUZZLE_PYTHON to the interpreter.";
        ((*job.toolchains.shared(Self::find)).clone())
            .ok_or_else(|| Obstacle::MissingTool(advice.to_owned()))
    }

    fn find() -> Option<Self> {
        // Windows has a `python3` that only opens its store, so each candidate must answer.
        let candidates = find_programs("ROWPUZZLE_PYTHON", &["python3", "python", "py"]);
        candidates.into_iter().find_map(|candidate| {
            let output = Command::new(candidate)
                .args(["-I", "-S", "-c", include_str!("locate.py")])
                .stdin(Stdio::null())
                .output()
                .ok()?;
            let text = String::from_utf8(output.stdout).ok()?;
            let mut lines = text.lines();
            Some(Self {
                version: lines
                    .next()?
                    .parse()
                    .ok()
                    .filter(|&version| version >= 308)?,
                program: lines.next()?.into(),
                readable: lines.map(Path::new).flat_map(installation).collect(),
            })
        })
    }
}

/// The interpreter, about to run one of our scripts.
pub(super) fn script(
    job: &Job<'_>,
    purpose: Purpose,
    folder: &Path,
    text: &str,
) -> Result<Launch, Obstacle> {
    let interpreter = Interpreter::of(job)?;
    let path = job.write(format!("rowpuzzle_{purpose:?}.py"), text)?;
    // Without `site`, start-up is quicker and no installed package can change a verdict.
    let launch = Launch::new(purpose, &interpreter.program, folder)
        .args(["-I", "-S", "-B", "-X", "utf8"])
        .args([path]);
    Ok(Launch {
        address_space: Some(2 * job.memory_bytes()),
        ..launch
            .reading(interpreter.readable)
            .reading([job.build_folder()])
    })
}
