//! Compiling a C or C++ submission with our worker, as strictly as it will stand.

use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::{Launch, Purpose};
use rowpuzzle_submission::file_name;

use super::dialect::{Dialect, copy_of, is_header};
use super::rewriter::{RENAMED, SourceRewriter};
use super::{call, headers, outline::includes};
use crate::job::Job;
use crate::language::diagnostics::{self, Diagnostic};
use crate::language::edits::Edits;
use crate::language::stubs::StubbedFunctions;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::syntax::Parsed;
use crate::toolchains::{find_programs, installation, prefix_of};

const OURS: &[(&str, &str)] = &[
    ("worker.c", include_str!("worker.c")),
    ("adapter.c", include_str!("adapter.c")),
    ("prelude.h", include_str!("prelude.h")),
    ("packed_vector.h", include_str!("packed_vector.h")),
];

/// No optimisation: it takes longer than it saves, and would turn endless recursion into a loop.
/// Dropping unused sections lets `main` call functions that were not handed in.
const ALWAYS: &[&str] = &[
    "-O0",
    "-g1",
    "-w",
    "-pipe",
    "-fdiagnostics-color=never",
    "-ffunction-sections",
    "-Dmain=rowpuzzle_unused_main",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-Iinclude",
    "-include",
    "ours/prelude.h",
    if cfg!(target_os = "macos") {
        "-Wl,-dead_strip"
    } else {
        "-Wl,--gc-sections"
    },
];

/// The sanitizers to try, best first. The pattern makes unset variables show every time.
const SANITIZER_FLAGS: &[&[&str]] = &[
    &[
        "-fsanitize=address,bounds,bool",
        "-fno-sanitize-recover=all",
        "-ftrivial-auto-var-init=pattern",
    ],
    &[
        "-fsanitize=address,bounds,bool",
        "-fno-sanitize-recover=all",
    ],
    &[],
];

/// A compiler that needs more than this is being led astray.
const COMPILER_BYTES: u64 = 2 << 30;

pub(super) struct Build<'a> {
    job: &'a Job<'a>,
    dialect: Dialect,
    compiler: PathBuf,
    rewriter: SourceRewriter<'a>,
    stubs: StubbedFunctions<'a>,
    file: usize,
    /// The other files to compile.
    units: BTreeSet<usize>,
    sanitizers: usize,
    /// Whether to supply what other compilers supply: common headers, C23's `bool`, C++20.
    lenient: bool,
}

impl<'a> Build<'a> {
    /// With no plan, the file is only checked for errors.
    pub fn new(
        job: &'a Job<'a>,
        dialect: Dialect,
        file: usize,
        plan: Option<&'a CallPlan>,
    ) -> Result<Self, Obstacle> {
        let (variable, names, title) = match dialect {
            Dialect::C => ("CC", ["gcc", "cc", "clang"], "C"),
            Dialect::Cpp => ("CXX", ["g++", "c++", "clang++"], "C++"),
        };
        let advice = || {
            Obstacle::MissingTool(format!(
                "No {title} compiler was found. Install {} or {}, or set {variable} to a compiler.",
                names[0], names[2]
            ))
        };
        let compiler = find_programs(variable, &names)
            .into_iter()
            .next()
            .ok_or_else(advice)?;
        for (name, text) in OURS {
            job.write(format!("ours/{name}"), text)?;
        }
        headers::supply(job)?;
        let reach = plan
            .into_iter()
            .flat_map(|plan| job.graph.reach(plan.function));
        let units = reach.map(|id| job.graph.function(id).file).collect();
        if let Some(plan) = plan {
            job.write("ours/call.h", &call::header(job, plan))?;
        }
        // MinGW has no sanitizers.
        let sanitizers = if cfg!(windows) {
            SANITIZER_FLAGS.len() - 1
        } else {
            0
        };
        Ok(Self {
            job,
            dialect,
            compiler,
            rewriter: SourceRewriter::new(job.graph, plan),
            stubs: StubbedFunctions::new(job, plan, headers::stand_in_for_any(job)),
            file,
            units,
            sanitizers,
            lenient: false,
        })
    }

    pub fn program(&self) -> PathBuf {
        self.job
            .build_folder()
            .join("worker")
            .with_extension(env::consts::EXE_EXTENSION)
    }

    /// The folders that the compiler, and the libraries that it links, lie in.
    pub fn toolchain(&self) -> Vec<PathBuf> {
        prefix_of(&self.compiler)
            .map(|prefix| installation(&prefix))
            .unwrap_or_default()
    }

    /// Compiles, giving way step by step. `link` is false to look for errors only.
    pub fn run(&mut self, link: bool) -> Result<(), Obstacle> {
        let mut strict_output = String::new();
        while let Some(output) = self.attempt(link)? {
            let lacks_sanitizer = ["asan", "ubsan", "-fsanitize", "-ftrivial"]
                .iter()
                .any(|word| {
                    output
                        .lines()
                        .any(|line| line.contains(word) && !line.contains("src/"))
                });
            let unresolved =
                output.contains("undefined reference") || output.contains("Undefined symbols");
            if lacks_sanitizer && self.sanitizers + 1 < SANITIZER_FLAGS.len() {
                self.sanitizers += 1;
            } else if unresolved && self.units.len() < self.job.sources.len() {
                self.units = (0..self.job.sources.len()).collect();
            } else if !self.lenient && !unresolved {
                (self.lenient, strict_output) = (true, output);
            } else if self.stubs.add(&self.errors(&output)) {
                self.lenient = false;
            } else {
                return Err(self.explain(&strict_output, &output.replace(RENAMED, "")));
            }
        }
        Ok(())
    }

    pub fn notes(&self) -> Vec<Finding> {
        let mut notes: Vec<Finding> = self.stubs.notes().collect();
        if self.lenient {
            let message = "The code compiles only with help that some compilers give and others do not. Include every header that you use, and avoid globals with names such as index and count.";
            notes.push(Finding::note(FaultKind::Portability, message));
        }
        if SANITIZER_FLAGS[self.sanitizers].is_empty() {
            notes.push(Finding::note(
                FaultKind::Unprotected,
                "This compiler has no sanitizers, so reading outside an array may go unnoticed.",
            ));
        }
        notes
    }

    fn attempt(&self, link: bool) -> Result<Option<String>, Obstacle> {
        let job = self.job;
        for (file, source) in job.sources.iter().enumerate() {
            let parsed = Parsed::new(source, &self.dialect.grammar(), job.deadline())
                .ok_or(Obstacle::OutOfTime)?;
            let mut edits = Edits::default();
            self.stubs
                .edit(source, "{ ROWPUZZLE_LEFT_OUT }", &mut edits);
            job.write(
                copy_of(source),
                &self
                    .rewriter
                    .text(file, &source.text, &parsed, self.lenient, edits),
            )?;
        }
        let mut compiler = Launch::new(Purpose::Compiler, &self.compiler, &job.build_folder())
            .args(ALWAYS)
            .args(SANITIZER_FLAGS[self.sanitizers])
            .args(self.dialect_flags());
        compiler = compiler.reading(self.toolchain());
        compiler.address_space = Some(COMPILER_BYTES);
        if !link {
            return job
                .compile(&compiler.args(["-fsyntax-only", &copy_of(&job.sources[self.file])]));
        }
        // A file that another includes is compiled there.
        let included: BTreeSet<&str> = job
            .sources
            .iter()
            .flat_map(|source| includes(&source.text))
            .map(|(name, _)| file_name(name))
            .collect();
        let units = self
            .units
            .iter()
            .filter(|&&unit| unit != self.file)
            .map(|&unit| &job.sources[unit]);
        let units = units
            .filter(|source| !is_header(source) && !included.contains(source.file_name()))
            .map(copy_of);
        // Every file's `main` has been given the same other name.
        let repeats = (self.units.len() > 1 && !cfg!(target_os = "macos"))
            .then_some("-Wl,--allow-multiple-definition");
        job.compile(
            &compiler
                .args(["ours/adapter.c", "ours/worker.c"])
                .args(units)
                .args(repeats)
                .args(["-lm", "-o"])
                .args([self.program()]),
        )
    }

    fn dialect_flags(&self) -> Vec<&'static str> {
        let mut flags = match (self.dialect, self.lenient) {
            // Without optimisation, a plain C99 `inline` function would be defined nowhere.
            (Dialect::C, false) => vec!["-xc", "-std=gnu11", "-fgnu89-inline"],
            (Dialect::C, true) => vec![
                "-xc",
                "-std=gnu11",
                "-fgnu89-inline",
                "-Wno-implicit-function-declaration",
                "-Wno-implicit-int",
                "-Wno-return-type",
            ],
            (Dialect::Cpp, false) => vec!["-xc++", "-std=gnu++17", "-fno-access-control"],
            (Dialect::Cpp, true) => vec![
                "-xc++",
                "-std=gnu++2a",
                "-fno-access-control",
                "-fpermissive",
                "-Wno-narrowing",
            ],
        };
        let texts = || self.job.sources.iter().map(|source| source.text.as_str());
        if self.lenient {
            flags.push("-DROWPUZZLE_LENIENT");
            let defines_bool = texts().any(|text| {
                text.lines().any(|line| {
                    line.contains("bool")
                        && (line.contains("typedef")
                            || line.contains('}') && line.contains("bool;"))
                })
            });
            flags.extend(defines_bool.then_some("-DROWPUZZLE_OWN_BOOL"));
            flags.extend(
                texts()
                    .all(|text| includes(text).next().is_none())
                    .then_some("-DROWPUZZLE_BARE"),
            );
        }
        let is_packed = |text: &str| text.replace(' ', "").contains("vector<bool>");
        if self.dialect == Dialect::Cpp && texts().any(is_packed) {
            flags.push("-DROWPUZZLE_PACKED_VECTOR");
        }
        flags
    }

    /// Whether a name that the linker misses is in the student's code, and so not one of ours.
    fn mentions(&self, name: &str) -> bool {
        let name = name.rsplit("::").next().unwrap_or(name);
        self.job
            .sources
            .iter()
            .any(|source| source.text.contains(name))
    }

    fn errors(&self, output: &str) -> Vec<Diagnostic<'a>> {
        let copies: Vec<_> = self
            .job
            .sources
            .iter()
            .map(|source| (copy_of(source), source))
            .collect();
        diagnostics::parse(output, &copies)
    }

    fn explain(&self, strict_output: &str, output: &str) -> Obstacle {
        let (strict, mut errors) = (self.errors(strict_output), self.errors(output));
        // Only what is wrong both with our help and without it is surely the student's error.
        errors.retain(|error| strict.iter().any(|other| other.line == error.line));
        let errors = if errors.is_empty() { strict } else { errors };
        let absent = errors.iter().filter(|error| {
            ["No such file", "file not found"]
                .iter()
                .any(|words| error.message.contains(words))
        });
        // A mistyped <iostream> is an error. A header with an extension may be a course's own.
        if let Some((header, _)) = absent
            .flat_map(|error| includes(error.code()))
            .find(|(name, _)| name.contains('.'))
        {
            return Obstacle::MissingLibrary(format!("the header {header}"));
        }
        match output
            .split("undefined reference to `")
            .nth(1)
            .and_then(|rest| rest.split(['\'', '(']).next())
        {
            Some(name) if errors.is_empty() && self.mentions(name) => {
                Obstacle::MissingLibrary(format!("a definition of {name}"))
            }
            _ if errors.is_empty() && output.contains("ours/call.h") => {
                Obstacle::NotCallable(diagnostics::first_error(output))
            }
            _ => (self.stubs.obstacle(&errors))
                .unwrap_or_else(|| diagnostics::obstacle(&errors, output)),
        }
    }
}
