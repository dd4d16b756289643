//! Finding a C or C++ compiler, and learning on our own programs what it can do.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use rowpuzzle_program::Language;
use rowpuzzle_sandbox::{Launch, Purpose};

use crate::diagnostics::not_built;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::prebuilt::Prebuilt;
use crate::toolchains::{find_program, installation, prefix_of};

/// The files of ours that are compiled once, apart from any submission.
const OURS: &[(&str, &str)] = files!["": "worker.c", "counter.c", "prelude.h", "probe.c"];

/// No optimisation: it takes longer than it saves, and would turn endless recursion into a loop.
/// libc++ says which index was out of range only in its debug mode.
const ALWAYS: &[&str] = &[
    "-O0",
    "-g1",
    "-pipe",
    "-fdiagnostics-color=never",
    "-ffunction-sections",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

/// Dropping unused sections lets `main` call functions that were not handed in. Where a container
/// keeps addresses random, an older AddressSanitizer may find a movable program in its way.
pub(super) const LINK_FLAGS: &[&str] = if cfg!(target_os = "macos") {
    &["-Wl,-dead_strip"]
} else if cfg!(target_os = "linux") {
    &["-Wl,--gc-sections", "-no-pie"]
} else {
    &["-Wl,--gc-sections"]
};

/// They are used if a program of ours runs with them.
const SANITIZER_FLAGS: &[&str] = &[
    "-fsanitize=address,bounds,bool",
    "-fno-sanitize-recover=all",
];

/// That program ends at once, but on some systems AddressSanitizer hangs as it starts.
const PROBE_TIME: Duration = Duration::from_secs(5);

/// For the build that counts calls. It judges no answer, so it needs no sanitizer, and it is the one
/// that is asked for warnings. The macro keeps the precompiled header valid.
const COUNTING_FLAGS: &[&str] = &[
    "-finstrument-functions",
    "-fno-sanitize=all",
    "-D__SANITIZE_ADDRESS__",
    "-Wall",
    "-Wextra",
    "-Wno-unused-parameter",
];

/// Keeps the library's templates out of the counts. Only gcc has it.
const LIBRARY_UNCOUNTED: &str =
    "-finstrument-functions-exclude-file-list=include/c++,standins/,packed_vector.h";

/// A compiler that needs more than this is being led astray.
const COMPILER_BYTES: u64 = 2 << 30;

/// Reading `<iostream>` is half of compiling a small program. Only gcc falls back to the header's
/// text when the precompiled form does not fit.
const STANDARD_HEADER: (&str, &str) = ("standard.h", include_str!("standard.h"));

pub(super) struct Compiler {
    pub language: Language,
    /// The programs that the command names: a launcher such as ccache may come first.
    programs: Vec<PathBuf>,
    args: Vec<String>,
    /// The folders that it, and the libraries that it links, lie in.
    pub readable: Vec<PathBuf>,
    /// Empty if it has none that work here.
    pub sanitizer_flags: &'static [&'static str],
    /// The object file of worker.c.
    pub worker: PathBuf,
    /// Whether it lacks [`LIBRARY_UNCOUNTED`], and has a library that is compiled with the code.
    pub counts_library: bool,
    years: OnceLock<Years>,
}

/// The standards that a compiler follows, by the year that it gives for each.
#[derive(Clone, Copy)]
pub(super) struct Years {
    pub by_default: u32,
    pub newest: u32,
    /// The flag for the newest.
    pub flag: &'static str,
}

/// The run's compilers for C and C++. A failure to find one is not kept: it may pass.
#[derive(Default)]
struct Found([Mutex<Option<Arc<Compiler>>>; 2]);

impl Compiler {
    pub fn of(job: &Job<'_>) -> Result<Arc<Self>, Obstacle> {
        let language = job.program.language;
        let (arrived, found) = (Instant::now(), job.toolchains.shared(Found::default));
        let mut slot = (found.0[usize::from(language == Language::C)].lock())
            .unwrap_or_else(PoisonError::into_inner);
        let compiler = match slot.clone() {
            Some(compiler) => compiler,
            None => Arc::new(Self::find(language)?.probed(job)?),
        };
        job.extend_deadline(arrived.elapsed());
        Ok(Arc::clone(slot.insert(compiler)))
    }

    fn find(language: Language) -> Result<Self, Obstacle> {
        let (variable, names, title) = match language {
            Language::C => ("CC", ["gcc", "cc", "clang"], "C"),
            _ => ("CXX", ["g++", "c++", "clang++"], "C++"),
        };
        let named = env::var(variable)
            .ok()
            .filter(|command| !command.trim().is_empty());
        // As for make, the variable holds a command. A path with spaces needs no quotes, though.
        let words = match &named {
            Some(path) if find_program(path).is_some() => vec![path.clone()],
            Some(command) => shlex::split(command).unwrap_or_default(),
            None => {
                let mut found = names.into_iter().filter(|it| find_program(it).is_some());
                Vec::from_iter(found.next().map(String::from))
            }
        };
        if words.first().and_then(find_program).is_none() {
            return Err(Obstacle::MissingTool(match named {
                Some(command) => format!(
                    "{variable} is set to \"{command}\", which is not a program here. Set it to a {title} compiler, or unset it."
                ),
                None => format!(
                    "No {title} compiler was found. Install {} or {}, or set {variable} to a compiler.",
                    names[0], names[2]
                ),
            }));
        }
        let programs: Vec<PathBuf> = words.iter().filter_map(find_program).collect();
        let installed = programs.iter().filter_map(|program| prefix_of(program));
        // Such as the folder of -I/opt/course or --sysroot=/opt/root.
        let mentioned = words[1..]
            .iter()
            .filter_map(|word| Some(&word[word.find('/')?..]));
        Ok(Self {
            language,
            readable: (installed.flat_map(|prefix| installation(&prefix)))
                .chain(programs.iter().cloned())
                .chain(mentioned.map(PathBuf::from))
                .collect(),
            programs,
            args: words[1..].to_vec(),
            sanitizer_flags: &[],
            worker: PathBuf::new(),
            counts_library: false,
            years: OnceLock::new(),
        })
    }

    /// Builds the worker, and learns whether the sanitizers work.
    fn probed(mut self, job: &Job<'_>) -> Result<Self, Obstacle> {
        let standard = self.standard();
        let worker = self.entry(job, "worker", OURS)?.get(|draft| {
            let args = [standard, "-O1", "-fno-omit-frame-pointer", "-c", "worker.c"];
            self.build(job, draft, OURS, &args)?;
            let args = [LIBRARY_UNCOUNTED, "-fsyntax-only", "probe.c"];
            match self.build(job, draft, &[], &args) {
                Err(Obstacle::Internal(_)) => Ok(fs::write(draft.join("counts-library"), "")?),
                built => built,
            }
        })?;
        self.worker = worker.join("worker.o");
        self.counts_library =
            self.language == Language::Cpp && worker.join("counts-library").exists();
        self.sanitizer_flags = SANITIZER_FLAGS;
        match self.probe(job) {
            Err(Obstacle::Internal(_)) => self.sanitizer_flags = &[],
            probed => return probed.map(|()| self),
        }
        self.probe(job).map(|()| self)
    }

    /// Builds and runs probe.c. That it ran before says nothing: ulimit -v stops AddressSanitizer.
    fn probe(&self, job: &Job<'_>) -> Result<(), Obstacle> {
        let name = Path::new("probe").with_extension(env::consts::EXE_EXTENSION);
        let folder = self.entry(job, "probe", OURS)?.get(|draft| {
            let args = [LINK_FLAGS, &["probe.c", "-o", "probe"]].concat();
            self.build(job, draft, OURS, &args)?;
            Ok(make_runnable(&draft.join(&name))?)
        })?;
        let probe = Launch::new(Purpose::Worker, &folder.join(&name), &job.run_folder());
        let probe = probe.reading(&self.readable);
        let run = || probe.run(Instant::now() + PROBE_TIME);
        // One failure may be the machine's.
        let ended = match run()? {
            Some((false, _)) => run()?,
            ended => ended,
        };
        match ended {
            Some((true, _)) => Ok(()),
            Some((false, output)) => Err(not_built(&output)),
            None => Err(not_built("a program that it builds does not start")),
        }
    }

    /// The standard that code is read in first, so that every compiler reads it alike.
    pub fn standard(&self) -> &'static str {
        match self.language {
            Language::C => "-std=gnu11",
            _ => "-std=gnu++17",
        }
    }

    /// The flags that make each of the student's functions call counter.c.
    pub fn counting_flags(&self) -> impl Iterator<Item = &'static str> {
        let has_library = self.language == Language::Cpp && !self.counts_library;
        (COUNTING_FLAGS.iter().copied()).chain(has_library.then_some(LIBRARY_UNCOUNTED))
    }

    /// The compiler with the flags that every compilation has.
    pub fn launch(&self, folder: &Path) -> Launch {
        let language = match self.language {
            Language::C => "-xc",
            _ => "-xc++",
        };
        let launch = Launch::new(Purpose::Compiler, &self.programs[0], folder);
        let launch = launch
            .args(&self.args)
            .args(ALWAYS)
            .args(self.sanitizer_flags);
        Launch {
            address_space: Some(COMPILER_BYTES),
            ..launch.args([language]).reading(&self.readable)
        }
    }

    /// A header that includes `<iostream>` and has been precompiled for the usual standard.
    pub fn precompiled_header(&self, job: &Job<'_>) -> Option<PathBuf> {
        let (began, name) = (Instant::now(), STANDARD_HEADER.0);
        // gcc uses it only if `main` is the same macro here as where a submission is compiled.
        let renamed = "-Dmain=rowpuzzle_unused_main";
        let args = [self.standard(), renamed, "-xc++-header", "-c", name];
        let entry = self.entry(job, "iostream", (STANDARD_HEADER, args)).ok()?;
        let folder = entry.get_if_reused(|draft| {
            match self.build(job, draft, &[STANDARD_HEADER], &args) {
                // The entry stays without it, so that this compiler is not asked again.
                Err(Obstacle::Internal(_)) => {
                    fs::remove_file(draft.join(name).with_extension("h.gch")).or(Ok(()))
                }
                built => built,
            }
        });
        job.extend_deadline(began.elapsed());
        Some(folder?.join(name)).filter(|header| header.with_extension("h.gch").exists())
    }

    /// Asked only once something has failed to compile.
    pub fn years(&self, job: &Job<'_>) -> Years {
        let (name, flags): (_, &[&str]) = match self.language {
            Language::C => ("#define __STDC_VERSION__ ", &["-std=gnu2x"]),
            _ => ("#define __cplusplus ", &["-std=gnu++2b", "-std=gnu++2a"]),
        };
        let year = |flag: Option<&str>| {
            let empty = job.write("ours/empty.c", "").ok()?;
            let launch = self
                .launch(&job.build_folder())
                .args(flag)
                .args(["-dM", "-E"]);
            let (_, macros) = launch.args([empty]).run(job.deadline()).ok()??;
            macros.split_once(name)?.1.get(..4)?.parse().ok()
        };
        *self.years.get_or_init(|| {
            let by_default = year(None).unwrap_or_default();
            let newest = flags
                .iter()
                .find_map(|&flag| Some((flag, year(Some(flag))?)));
            let (flag, newest) = newest.unwrap_or((self.standard(), by_default));
            Years {
                by_default,
                newest,
                flag,
            }
        })
    }

    fn entry(&self, job: &Job<'_>, kind: &str, inputs: impl Hash) -> io::Result<Prebuilt> {
        let flags = (self.launch(Path::new("")).args, LINK_FLAGS, self.standard());
        Prebuilt::new(job.toolchains, kind, &self.programs, (flags, inputs))
    }

    fn build(
        &self,
        job: &Job<'_>,
        folder: &Path,
        files: &[(&str, &str)],
        args: &[&str],
    ) -> Result<(), Obstacle> {
        for (name, text) in files {
            fs::write(folder.join(name), text)?;
        }
        let failed = job.compile(&self.launch(folder).args(args))?;
        failed.map_or(Ok(()), |output| Err(not_built(&output)))
    }
}

/// A confined linker may not change a file's mode.
pub(super) fn make_runnable(program: &Path) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    fs::metadata(program).map(drop)
}
