//! The JVM that compiles Java. A class shares one: starting it is most of what compiling costs.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rowpuzzle_sandbox::{Pause, Process, interrupted};

use super::jdk::Jdk;
use crate::job::Job;
use crate::language::diagnostics::not_built;
use crate::obstacle::Obstacle;

/// A submission that takes longer keeps the server to itself, and the queue starts another.
const LONGEST_TURN: Duration = Duration::from_secs(8);

/// The server between two submissions.
#[derive(Default)]
struct Idle(Mutex<Option<Process>>);

/// Compiles `sources` into the folder `classes`. Returns the errors as the server lists them.
pub(super) fn compile(job: &Job<'_>, sources: &[PathBuf]) -> Result<String, Obstacle> {
    let classes = job.build_folder().join("classes");
    fs::create_dir_all(&classes)?;
    let paths = [&classes].into_iter().chain(sources);
    let paths: Vec<_> = paths.map(|path| path.to_string_lossy()).collect();
    let request = job.write("request", &paths.join("\n"))?;
    let result = request.with_extension("done");

    let (arrived, idle) = (Instant::now(), job.toolchains.shared(Idle::default));
    let mut slot = idle.0.lock().unwrap_or_else(PoisonError::into_inner);
    // The queue is not this submission's doing.
    job.extend_deadline(arrived.elapsed());
    let is_reused = slot.is_some();
    let mut server = slot.take().map_or_else(|| start(job), Ok)?;
    // If it has ended, the wait below finds that out.
    let _ = (server.input()).map(|input| writeln!(input, "{}", request.display()));
    let (began, mut pause, mut turn) = (Instant::now(), Pause::new(), Some(slot));
    while !result.exists() {
        if Instant::now() > job.deadline() || interrupted() {
            return Err(Obstacle::OutOfTime);
        } else if server.status()?.is_some() {
            drop(turn);
            return match is_reused {
                true => compile(job, sources),
                false => Err(not_built(&server.output())),
            };
        }
        turn.take_if(|_| began.elapsed() > LONGEST_TURN);
        pause.wait();
    }
    // For a single submission it ends here, which leaves its memory to the worker.
    if let Some(mut slot) = turn.filter(|_| job.toolchains.is_for_class) {
        *slot = Some(server);
    }
    let errors = fs::read_to_string(&result)?;
    fs::remove_file(result)?;
    Ok(errors)
}

fn start(job: &Job<'_>) -> Result<Process, Obstacle> {
    let (jdk, work) = (Jdk::of(job)?, job.toolchains.work_folder()?);
    let home = tempfile::tempdir_in(work)?.keep();
    let source = home.join("CompileServer.java");
    fs::write(&source, include_str!("CompileServer.java"))?;
    let server = jdk.compiler_server(work);
    if jdk.runs_source_files() {
        return Ok(server.args([source]).start()?);
    }
    if let Some(output) = job.compile(&jdk.javac(&home).args([source]))? {
        return Err(not_built(&output));
    }
    Ok((server.args(["-cp"]).args([home]).args(["CompileServer"])).start()?)
}
