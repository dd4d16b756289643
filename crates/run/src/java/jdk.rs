//! Finding the JDK, and starting its programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rowpuzzle_sandbox::{Launch, Purpose};

use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::toolchains::{find_programs, installation, prefix_of};

/// Our JVMs live for a second or so: the quick compiler serves best.
const QUICK_START: &[&str] = &[
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:TieredStopAtLevel=1",
    // Moving the JDK's class archive to a random address is a sixth of a start.
    "-XX:ArchiveRelocationMode=0",
    "-XX:-UsePerfData",
    "-Xshare:auto",
    // By default it reserves a gigabyte of addresses for this, which ulimit -v may not allow.
    "-XX:CompressedClassSpaceSize=128m",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// A compiler loads only the JDK's own classes, and verifying them is a tenth of its time. With the
/// worker not yet started, its heap fits an autograder's 768 MB.
const COMPILER: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:-BytecodeVerificationRemote",
    "-Xmx400m",
    // Room for a whole compilation without a collection.
    "-Xms128m",
    "-Xmn64m",
];

#[derive(Clone)]
pub(super) struct Jdk {
    home: PathBuf,
}

impl Jdk {
    pub(super) fn of(job: &Job<'_>) -> Result<Self, Obstacle> {
        let advice = "No Java compiler (javac) was found. Install a JDK, version 8 or later, or set JAVA_HOME to one.";
        (*job.toolchains.shared(Self::find))
            .clone()
            .ok_or_else(|| Obstacle::MissingTool(advice.to_owned()))
    }

    fn find() -> Option<Self> {
        let beside_javac = || prefix_of(find_programs("ROWPUZZLE_JAVAC", &["javac"]).first()?);
        let named = || env::var_os("JAVA_HOME").map(PathBuf::from);
        let ways: [&dyn Fn() -> Option<PathBuf>; 3] = [&beside_javac, &Self::reported_home, &named];
        ways.iter()
            .filter_map(|way| way())
            .map(|home| Self { home })
            .find(Self::is_whole)
    }

    /// What is on the PATH may be a launcher that stands apart from the JDK, as on macOS.
    fn reported_home() -> Option<PathBuf> {
        let output = Command::new("java")
            .args(["-XshowSettings:properties", "-version"])
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let text = String::from_utf8_lossy(&output.stderr);
        let mut lines = text.lines();
        let home = Path::new(lines.find_map(|it| it.trim().strip_prefix("java.home = "))?);
        let above = home.parent().filter(|_| home.ends_with("jre"));
        Some(above.unwrap_or(home).to_owned())
    }

    fn is_whole(&self) -> bool {
        let has = |part| self.home.join(part).is_file();
        self.program("javac").is_file() && (has("lib/modules") || has("lib/tools.jar"))
    }

    /// Its major version.
    pub(super) fn version(&self) -> u32 {
        let release = std::fs::read_to_string(self.home.join("release")).unwrap_or_default();
        let version = release.split("JAVA_VERSION=\"").nth(1);
        let major = version.and_then(|text| text.split(['.', '"', '-']).next()?.parse().ok());
        // Version 8 calls itself 1.8, where it has the file at all.
        major.unwrap_or(8_u32).max(8)
    }

    /// Whether `java` takes a source file. That saves starting `javac`.
    pub(super) fn runs_source_files(&self) -> bool {
        self.version() >= 11
    }

    /// The files that tell it from any other JDK.
    pub(super) fn files(&self) -> [PathBuf; 2] {
        [self.program("javac"), self.home.join("lib/modules")]
    }

    fn program(&self, name: &str) -> PathBuf {
        (self.home.join("bin").join(name)).with_extension(env::consts::EXE_EXTENSION)
    }

    fn launch(&self, purpose: Purpose, name: &str, folder: &Path) -> Launch {
        // A JDK in a package manager's `lib` folder links to libraries in that folder.
        let libraries = self.home.ancestors().filter(|it| it.ends_with("lib"));
        Launch::new(purpose, &self.program(name), folder)
            .reading(installation(&self.home))
            .reading(libraries)
    }

    pub(super) fn javac(&self, folder: &Path) -> Launch {
        let options = QUICK_START.iter().chain(COMPILER);
        let javac = self.launch(Purpose::Compiler, "javac", folder);
        javac.args(options.map(|it| format!("-J{it}")))
    }

    pub(super) fn compiler(&self, purpose: Purpose, folder: &Path) -> Launch {
        self.launch(purpose, "java", folder)
            .args(QUICK_START)
            .args(COMPILER)
    }

    pub(super) fn worker(&self, folder: &Path, memory_bytes: u64) -> Launch {
        // The rest of the memory is for the JVM itself.
        let heap = format!("-Xmx{}m", (memory_bytes >> 20) * 5 / 8);
        // These JDKs map their modules ready-made only under G1, which is a third of a start.
        let collector: &[&str] = match self.version() {
            12..=18 => &[
                "-XX:+UseG1GC",
                "-XX:ParallelGCThreads=1",
                "-XX:ConcGCThreads=1",
            ],
            _ => &["-XX:+UseSerialGC"],
        };
        self.launch(Purpose::Worker, "java", folder)
            .args(QUICK_START)
            .args(collector)
            .args(["-XX:MaxJavaStackTraceDepth=64"])
            // On a busy machine, compiling in the background leaves the interpreter running for long.
            .args([&heap, "-Xms16m", "-Xbatch", "-Djava.awt.headless=true"])
    }
}
