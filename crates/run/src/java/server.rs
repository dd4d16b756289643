//! The JVM that compiles Java, and the jar of our own classes. A class shares one JVM: starting it
//! is most of what compiling costs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rowpuzzle_sandbox::{Launch, Pause, Process, Purpose, interrupted};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::jdk::Jdk;
use crate::diagnostics::not_built;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::prebuilt::Prebuilt;

/// Our own classes, which are compiled once. The server comes first.
const OURS: &[(&str, &str)] = files!["": "CompileServer.java", "Worker.java", "Counter.java", "Replies.java", "Reloader.java", "Target.java"];
const PACKAGE: &str = "rowpuzzle/check";
const SERVER: &str = "rowpuzzle.check.CompileServer";
const JAR: &str = "check.jar";
const ARCHIVE: &str = "compiler.jsa";

/// A submission that takes longer keeps the server to itself, and the queue starts another.
const LONGEST_TURN: Duration = Duration::from_secs(8);

/// What is kept between two submissions.
#[derive(Default)]
struct Idle {
    server: Option<Process>,
    jar: Option<PathBuf>,
}

/// Compiles `sources` into the build folder's `classes`. Returns the folder of our own classes, which
/// they were compiled against, and the errors as the server lists them.
pub(super) fn compile(job: &Job<'_>, sources: &[PathBuf]) -> Result<(PathBuf, String), Obstacle> {
    let arrived = Instant::now();
    let idle = job.toolchains.shared(Mutex::<Idle>::default);
    let mut idle = idle.lock().unwrap_or_else(PoisonError::into_inner);
    let (jdk, mut server) = (Jdk::of(job)?, idle.server.take());
    let (is_reused, more_follow) = (server.is_some(), idle.jar.is_some());
    let jar = (idle.jar.clone()).map_or_else(|| jar(job, &jdk, &mut server), Ok)?;
    // A server that was started before the jar was made may not read it where it lies.
    let library = job.toolchains.work_folder()?.join(JAR);
    if !more_follow {
        fs::copy(&jar, &library)?;
    }
    idle.jar = Some(jar.clone());
    let mut server = server.map_or_else(|| start(job, &jdk, &jar), Ok)?;
    // Neither the queue nor our own build is this submission's doing.
    job.extend_deadline(arrived.elapsed());

    let (began, mut turn) = (Instant::now(), Some(idle));
    let request = request(&job.build_folder(), &library, sources)?;
    let errors = ask(job, &mut server, &request, &mut || {
        turn.take_if(|_| began.elapsed() > LONGEST_TURN);
    });
    // What ended the server may have happened before this submission came.
    if is_reused && matches!(errors, Err(Obstacle::Internal(_))) {
        drop(turn);
        return compile(job, sources);
    }
    let errors = errors?;
    // Most submissions are compiled once. It then ends here, which leaves its memory to the worker.
    if let Some(mut idle) = turn.filter(|_| more_follow || job.toolchains.is_for_class) {
        idle.server = Some(server);
    }
    Ok((jar.with_file_name(""), errors))
}

/// Writes a request to compile into `folder`'s `classes`, and returns its path.
fn request(folder: &Path, library: &Path, sources: &[PathBuf]) -> io::Result<PathBuf> {
    let (classes, request) = (folder.join("classes"), folder.join("request"));
    fs::create_dir_all(&classes)?;
    let mut lines = vec![classes.to_string_lossy(), library.to_string_lossy()];
    lines.extend(sources.iter().map(|it| it.to_string_lossy()));
    fs::write(&request, lines.join("\n"))?;
    Ok(request)
}

/// Hands the server a request, and returns the errors.
fn ask(
    job: &Job<'_>,
    server: &mut Process,
    request: &Path,
    waiting: &mut dyn FnMut(),
) -> Result<String, Obstacle> {
    // If it has ended, the wait finds that out.
    let _ = (server.input()).map(|input| writeln!(input, "{}", request.display()));
    let (result, mut pause) = (request.with_extension("done"), Pause::new());
    while !result.exists() {
        if Instant::now() > job.deadline() || interrupted() {
            return Err(Obstacle::OutOfTime);
        } else if server.status()?.is_some() {
            job.check_room()?;
            return Err(not_built(&server.output()));
        }
        waiting();
        pause.wait();
    }
    let errors = fs::read_to_string(&result)?;
    fs::remove_file(result)?;
    if !errors.is_empty() {
        job.check_room()?;
    }
    Ok(errors)
}

/// Writes our sources into a new folder in the work folder. Returns that, and their paths.
fn our_sources(job: &Job<'_>) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let folder = tempfile::tempdir_in(job.toolchains.work_folder()?)?.keep();
    fs::create_dir_all(folder.join(PACKAGE))?;
    let written = OURS.iter().map(|(name, text)| {
        let path = folder.join(PACKAGE).join(name);
        fs::write(&path, text).map(|()| path)
    });
    let sources = written.collect::<io::Result<_>>()?;
    Ok((folder, sources))
}

/// The jar of our own classes. If it has to be built, the JVM that did so is left in `server`.
fn jar(job: &Job<'_>, jdk: &Jdk, server: &mut Option<Process>) -> Result<PathBuf, Obstacle> {
    let made = Prebuilt::new(job.toolchains, "java", &jdk.files(), OURS)?.get(|draft| {
        let (folder, sources) = our_sources(job)?;
        let (classes, request) = (folder.join("classes"), request(&folder, &folder, &sources)?);
        let errors = if jdk.runs_source_files() {
            let launch = jdk.compiler(Purpose::Server, job.toolchains.work_folder()?);
            let server = server.insert(launch.args(&sources[..1]).start()?);
            ask(job, server, &request, &mut || {})?
        } else {
            let javac = jdk.javac(&folder).args(["-d"]).args([&classes]);
            job.compile(&javac.args(sources))?.unwrap_or_default()
        };
        if !errors.is_empty() {
            return Err(not_built(&errors));
        }
        Ok(pack(&classes, draft)?)
    });
    Ok(made?.join(JAR))
}

/// Writes the classes into `folder` twice. A class archive needs a jar, but a worker starts a tenth
/// faster from plain files.
fn pack(classes: &Path, folder: &Path) -> io::Result<()> {
    let mut jar = ZipWriter::new(File::create(folder.join(JAR))?);
    fs::create_dir_all(folder.join(PACKAGE))?;
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for class in fs::read_dir(classes.join(PACKAGE))? {
        let class = class?;
        let name = format!("{PACKAGE}/{}", class.file_name().display());
        let bytes = fs::read(class.path())?;
        fs::write(folder.join(&name), &bytes)?;
        jar.start_file(name, stored)?;
        jar.write_all(&bytes)?;
    }
    Ok(jar.finish().map(drop)?)
}

fn start(job: &Job<'_>, jdk: &Jdk, jar: &Path) -> Result<Process, Obstacle> {
    let mut server = jdk.compiler(Purpose::Server, job.toolchains.work_folder()?);
    if let Some(archive) = archive(job, jdk, jar) {
        let option = format!("-XX:SharedArchiveFile={}", archive.display());
        server = server.args([option]).reading([archive]);
    }
    Ok(serving(server, jar).start()?)
}

fn serving(java: Launch, jar: &Path) -> Launch {
    java.reading([jar]).args(["-cp"]).args([jar]).args([SERVER])
}

/// The compiler's classes as the JVM holds them after compiling our own sources. Mapping them takes
/// a quarter off its start. A JVM that cannot write such an archive leaves the entry empty.
fn archive(job: &Job<'_>, jdk: &Jdk, jar: &Path) -> Option<PathBuf> {
    let entry = Prebuilt::new(job.toolchains, "javac", &[jar.to_owned()], ()).ok()?;
    let folder = entry.get_if_reused(|draft| {
        let (folder, sources) = our_sources(job)?;
        let request = request(&folder, &folder, &sources)?;
        let mut java = jdk.compiler(Purpose::Compiler, &folder);
        java.writable.push(draft.to_owned());
        let option = format!("-XX:ArchiveClassesAtExit={}", draft.join(ARCHIVE).display());
        let java = serving(java.args([option]), jar).args([request]);
        if job.compile(&java)?.is_some() {
            let _ = fs::remove_file(draft.join(ARCHIVE));
        }
        Ok(())
    });
    Some(folder?.join(ARCHIVE)).filter(|archive| archive.exists())
}
