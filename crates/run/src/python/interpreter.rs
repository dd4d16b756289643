//! Finding Python, and starting our scripts in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rowpuzzle_sandbox::{Launch, Purpose};

use crate::diagnostics::not_built;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::prebuilt::Prebuilt;
use crate::toolchains::{find_programs, installation};

const WORKER: &[(&str, &str)] = files!["": "worker.py", "loader.py", "counter.py"];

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
            let version = lines.next()?.parse().ok().filter(|&it| it >= 308)?;
            let program = lines.next()?.into();
            let readable = lines.map(Path::new).flat_map(installation).collect();
            Some(Self {
                version,
                program,
                readable,
            })
        })
    }
}

/// The interpreter, about to run syntax.py.
pub(super) fn compiler(job: &Job<'_>) -> Result<Launch, Obstacle> {
    let script = job.write("rowpuzzle_compiler.py", include_str!("syntax.py"))?;
    Ok(launch(job, Purpose::Compiler, &job.build_folder())?.args([script]))
}

/// The interpreter, about to run worker.py. Compiling that anew would be a third of each start.
pub(super) fn worker(job: &Job<'_>) -> Result<Launch, Obstacle> {
    let python = Interpreter::of(job)?;
    let modules = Prebuilt::new(
        job.toolchains,
        "python",
        &[python.program],
        (python.version, WORKER),
    )?;
    let modules = modules.get(|draft| {
        for (name, text) in WORKER {
            fs::write(draft.join(name), text)?;
        }
        fs::write(draft.join("precompile.py"), include_str!("precompile.py"))?;
        let precompile = launch(job, Purpose::Compiler, draft)?.args(["precompile.py"]);
        let failed = job.compile(&precompile.args(WORKER.iter().map(|(name, _)| name)))?;
        failed.map_or(Ok(()), |output| Err(not_built(&output)))
    })?;
    Ok(launch(job, Purpose::Worker, &job.run_folder())?
        .args([modules.join("worker.pyc"), job.build_folder()])
        .reading([modules, job.build_folder()]))
}

fn launch(job: &Job<'_>, purpose: Purpose, folder: &Path) -> Result<Launch, Obstacle> {
    let interpreter = Interpreter::of(job)?;
    // Without `site`, start-up is quicker and no installed package can change a verdict.
    let launch =
        Launch::new(purpose, &interpreter.program, folder).args(["-I", "-S", "-B", "-X", "utf8"]);
    Ok(Launch {
        address_space: Some(2 * job.memory_bytes()),
        ..launch.reading(interpreter.readable)
    })
}
