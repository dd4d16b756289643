//! One compiler JVM for a whole class. Starting and warming one is most of what `javac` costs.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::jdk::Jdk;
use crate::job::{Job, Obstacle};
use crate::process::{Pause, Process, interrupted};

/// After this long the server is given up for one submission, which gets a `javac` of its own.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(in crate::language) struct Server(Mutex<Option<Process>>);

impl Server {
    /// Compiles with `javac`'s arguments. Returns whether that succeeded and what was printed, or
    /// `None` if the server could not tell.
    pub(super) fn compile(
        &self,
        job: &Job<'_>,
        jdk: &Jdk,
        args: &[String],
    ) -> Option<(bool, String)> {
        let arrived = Instant::now();
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut process = slot.take().or_else(|| start(job, jdk).ok())?;
        // Neither the queue nor the start is this submission's doing.
        job.extend_deadline(arrived.elapsed());
        let request = job.write("request", &args.join("\n")).ok()?;
        writeln!(process.input()?, "{}", request.to_str()?).ok()?;
        let result = wait_for(
            &mut process,
            &request.with_extension("done"),
            job.deadline().min(Instant::now() + PATIENCE),
        )?;
        let (status, output) = result.split_once('\n')?;
        // Any other status means that the compiler itself broke down, and may have been harmed.
        let succeeded = [("0", true), ("1", false)]
            .into_iter()
            .find(|&(code, _)| code == status)?
            .1;
        *slot = Some(process);
        Some((succeeded, output.to_owned()))
    }
}

fn start(job: &Job<'_>, jdk: &Jdk) -> Result<Process, Obstacle> {
    let work = job.toolchains.work_folder()?;
    let home = work.join("compiler");
    if !home.join("CompileServer.class").exists() {
        fs::create_dir_all(&home)?;
        fs::write(
            home.join("CompileServer.java"),
            include_str!("CompileServer.java"),
        )?;
        let built = jdk
            .javac(&home)
            .args(["-proc:none", "CompileServer.java"])
            .run(Instant::now() + PATIENCE * 3)?;
        built
            .filter(|&(succeeded, _)| succeeded)
            .ok_or(Obstacle::OutOfTime)?;
    }
    Ok(jdk
        .compiler_server(work)
        .args(["-cp"])
        .args([home])
        .args(["CompileServer"])
        .start()?)
}

fn wait_for(process: &mut Process, result: &Path, deadline: Instant) -> Option<String> {
    let mut pause = Pause::new();
    while Instant::now() < deadline && !interrupted() && process.status().ok()?.is_none() {
        if let Ok(text) = fs::read_to_string(result) {
            return Some(text);
        }
        pause.wait();
    }
    None
}
