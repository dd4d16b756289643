//! Compiling a C or C++ submission with our worker, as strictly as it will stand.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, ptr};

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::address_space_limit;
use rowpuzzle_submission::Source;

use super::compiler::{Compiler, LINK_FLAGS, make_runnable};
use super::dialect::{Dialect, copy_of, is_header};
use super::headers::{Headers, SEARCH_FLAGS};
use super::rewriter::{RENAMED, SourceRewriter};
use super::{call, outline::includes};
use crate::job::Job;
use crate::language::diagnostics::{self, Diagnostic, Problem};
use crate::language::edits::Edits;
use crate::language::newer::Versions;
use crate::language::stubs::{StubbedFunctions, declaration};
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::syntax::Parsed;

/// The files of ours that are compiled with each submission.
const OURS: &[(&str, &str)] = &[
    ("adapter.c", include_str!("adapter.c")),
    ("recorder.h", include_str!("recorder.h")),
    ("run_main.h", include_str!("run_main.h")),
    ("prelude.h", include_str!("prelude.h")),
    ("packed_vector.h", include_str!("packed_vector.h")),
];

/// Makes warnings again of what newer compilers have made errors. gcc and clang each pass over the
/// other's flags.
const LENIENT_FLAGS: &[&str] = &[
    "-fpermissive",
    "-Wno-everything",
    "-Wno-narrowing",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-DROWPUZZLE_LENIENT",
];

/// One way to read the code.
#[derive(Clone, Copy, PartialEq)]
struct Mode {
    /// The flag for the standard. With none, the compiler builds what it builds for the student.
    standard: Option<&'static str>,
    /// Whether to supply what other compilers supply: common headers, C23's `bool`.
    lenient: bool,
}

pub(super) struct Build<'a> {
    job: &'a Job<'a>,
    plan: Option<&'a CallPlan>,
    dialect: Dialect,
    compiler: Arc<Compiler>,
    headers: Headers<'a>,
    rewriter: SourceRewriter<'a>,
    stubs: StubbedFunctions<'a>,
    file: usize,
    /// What the adapter includes: the file, or a program that includes it.
    root: &'a Source,
    /// The other files to compile.
    units: BTreeSet<usize>,
    mode: Mode,
}

impl<'a> Build<'a> {
    /// With no plan, the file is only checked for errors.
    pub fn new(
        job: &'a Job<'a>,
        dialect: Dialect,
        file: usize,
        plan: Option<&'a CallPlan>,
    ) -> Result<Self, Obstacle> {
        let compiler = Compiler::of(job, dialect)?;
        for (name, text) in OURS {
            job.write(format!("ours/{name}"), text)?;
        }
        if let Some(plan) = plan {
            job.write("ours/call.h", &call::header(job, plan))?;
        }
        Ok(Self {
            job,
            plan,
            dialect,
            compiler,
            headers: Headers::new(job, dialect),
            rewriter: SourceRewriter::new(job.graph, plan),
            stubs: StubbedFunctions::new(job, plan, false),
            file,
            root: &job.sources[file],
            units: BTreeSet::new(),
            mode: Mode {
                standard: None,
                lenient: false,
            },
        })
    }

    pub fn program(&self) -> PathBuf {
        self.job
            .build_folder()
            .join("worker")
            .with_extension(env::consts::EXE_EXTENSION)
    }

    /// The folders that the compiler, and the libraries that it links, lie in.
    pub fn toolchain(&self) -> &[PathBuf] {
        &self.compiler.readable
    }

    /// Compiles, giving way step by step. `link` is false to look for errors only.
    pub fn run(&mut self, link: bool) -> Result<(), Obstacle> {
        let own = &self.job.sources[self.file];
        // A header may lean on what its includer has included or defined before it.
        let stem = |source: &'a Source| source.name.rsplit_once('.').map(|(stem, _)| stem);
        let includers = self.job.sources.iter().filter(|source| {
            !is_header(source)
                && (self.headers.included_by(source).iter()).any(|&it| ptr::eq(it, own))
        });
        match includers.min_by_key(|source| stem(source) != stem(own)) {
            Some(includer) => (self.run_from(includer, link))
                .or_else(|first| self.run_from(own, link).or(Err(first))),
            None => self.run_from(own, link),
        }?;
        if link {
            make_runnable(&self.program())?;
        }
        Ok(())
    }

    fn run_from(&mut self, root: &'a Source, link: bool) -> Result<(), Obstacle> {
        let job = self.job;
        let reach = self.plan.into_iter().flat_map(|plan| {
            job.graph.reach(
                plan.set_up
                    .main
                    .as_ref()
                    .map_or(plan.function, |main| main.function),
            )
        });
        self.units = reach.map(|id| job.graph.function(id).file).collect();
        self.root = root;
        self.stubs = StubbedFunctions::new(job, self.plan, self.headers.uses_stand_in(|_| true));
        self.headers.supply(root, self.is_bare())?;
        loop {
            let outputs = self.try_each_mode(link)?;
            let Some(last) = outputs.last() else {
                return Ok(());
            };
            let errors = self.common_errors(&outputs);
            if let Some(missing) = self.missing(&errors, last) {
                return Err(self.stubs.stopped_by(missing));
            }
            self.stubs.leave_out(errors, last, &declaration)?;
        }
    }

    /// What the compiler said in each mode, or nothing once one succeeds. If only linking failed,
    /// what it said then.
    fn try_each_mode(&mut self, link: bool) -> Result<Vec<String>, Obstacle> {
        let (mut outputs, usual) = (Vec::new(), Some(self.dialect.standard()));
        let mut modes = vec![Mode {
            standard: usual,
            lenient: false,
        }];
        while let Some(&mode) = modes.get(outputs.len()) {
            self.mode = mode;
            let Some(output) = self.attempt(link)? else {
                return Ok(Vec::new());
            };
            let output = diagnostics::without_excerpts(&output).replace(RENAMED, "");
            if output.contains("undefined reference") || output.contains("Undefined symbols") {
                if self.units.len() == self.job.sources.len() {
                    return Ok(vec![output]);
                }
                self.units = (0..self.job.sources.len()).collect();
                continue;
            }
            if outputs.is_empty() {
                let years = self.compiler.years(self.job);
                let mode = |standard, lenient| Mode { standard, lenient };
                modes.extend((years.by_default != 2017).then_some(mode(None, false)));
                // C23 took `bool` and `f()` away from old programs. C++ has taken little.
                modes.extend((self.dialect == Dialect::C).then_some(mode(usual, true)));
                modes.push(mode(Some(years.flag), true));
            }
            outputs.push(output);
        }
        Ok(outputs)
    }

    pub fn notes(&self) -> Vec<Finding> {
        let mut notes: Vec<Finding> = self.stubs.findings().collect();
        if self.mode.lenient {
            let message = "The code compiles only with help that some compilers give and others do not. Include every header that you use, heed the compiler's warnings, and avoid globals with names such as index and count.";
            notes.push(Finding::note(FaultKind::Portability, message));
        }
        if self.compiler.sanitizer_flags.is_empty() {
            let reason = match address_space_limit() {
                Some(_) => "The sanitizers cannot start under ulimit -v",
                None => "This compiler has no sanitizers that work here",
            };
            let message = format!("{reason}, so reading outside an array may go unnoticed.");
            notes.push(Finding::note(FaultKind::Unprotected, message));
        }
        notes
    }

    /// Whether it is a function on its own, as practice sites take it.
    fn is_bare(&self) -> bool {
        (self.job.sources.iter()).all(|source| includes(&source.code).next().is_none())
    }

    fn attempt(&self, link: bool) -> Result<Option<String>, Obstacle> {
        let job = self.job;
        for (file, source) in job.sources.iter().enumerate() {
            let parsed = Parsed::new(source, &self.dialect.grammar(), job.deadline())
                .ok_or(Obstacle::OutOfTime)?;
            let mut edits = Edits::from(job.hooks.insertions(source));
            self.stubs
                .edit(source, "{ ROWPUZZLE_LEFT_OUT }", &mut edits);
            if self.headers.uses_stand_in(|_| true) {
                rewrite_foreach(&source.code, &mut edits);
            }
            let text = (self.rewriter).text(file, source, &parsed, self.mode.lenient, edits);
            job.write(copy_of(source), &text)?;
        }
        // A file that another includes is compiled there.
        let units = self.units.iter().map(|&unit| &job.sources[unit]);
        let included = units
            .clone()
            .chain([self.root])
            .flat_map(|unit| self.headers.included_by(unit));
        let included: BTreeSet<&str> = included
            .chain([self.root])
            .map(|it| it.name.as_str())
            .collect();
        let units =
            units.filter(|unit| link && !is_header(unit) && !included.contains(unit.name.as_str()));
        let units: Vec<String> = units.map(copy_of).collect();

        let mut compiler = self.compiler.launch(&job.build_folder());
        if self.dialect == Dialect::Cpp
            && self.mode.standard == Some(self.dialect.standard())
            && units.is_empty()
            && self.headers.begins_with_iostream(self.root)
            && let Some(header) = self.compiler.precompiled_header(job)
        {
            compiler = compiler
                .reading(header.parent())
                .args(["-include"])
                .args([header]);
        }
        let compiler = (compiler.args(self.flags()).args(SEARCH_FLAGS)).args([
            "-Dmain=rowpuzzle_unused_main",
            "-include",
            "ours/prelude.h",
        ]);
        if !link {
            return job.compile(&compiler.args(["-fsyntax-only", &copy_of(self.root)]));
        }
        job.write(
            "ours/source.h",
            &format!("#include \"../{}\"\n", copy_of(self.root)),
        )?;
        // Every file's `main` has been given the same other name.
        let repeats = (!units.is_empty() && !cfg!(target_os = "macos"))
            .then_some("-Wl,--allow-multiple-definition");
        let worker = &self.compiler.worker;
        let compiler = (compiler.args(["ours/adapter.c"]).args(units))
            .args(["-xnone"])
            .args([worker])
            .reading([worker])
            .args(LINK_FLAGS)
            .args(repeats);
        job.compile(&compiler.args(["-lm", "-o"]).args([self.program()]))
    }

    fn flags(&self) -> Vec<&'static str> {
        let mut flags = Vec::from_iter(self.mode.standard);
        flags.push(match self.dialect {
            // Without optimisation, a plain C99 `inline` function would be defined nowhere.
            Dialect::C => "-fgnu89-inline",
            Dialect::Cpp => "-fno-access-control",
        });
        if self.job.is_for_timing {
            flags.extend(["-fno-sanitize=all", "-O2", "-U_GLIBCXX_ASSERTIONS"]);
        }
        let texts = || self.job.sources.iter().map(|source| source.code.as_str());
        if self.mode.lenient {
            flags.extend(LENIENT_FLAGS);
            let defines_bool = texts().flat_map(str::lines).any(|line| {
                line.contains("bool")
                    && (line.contains("typedef") || line.contains('}') && line.contains("bool;"))
            });
            flags.extend(defines_bool.then_some("-DROWPUZZLE_OWN_BOOL"));
            flags.extend(self.is_bare().then_some("-DROWPUZZLE_BARE"));
            let from_judge = self.plan.is_some_and(|it| it.exercise.from_online_judge);
            flags.extend(from_judge.then_some("-DROWPUZZLE_JUDGE"));
        }
        let is_packed = |text: &str| text.replace(' ', "").contains("vector<bool>");
        if self.dialect == Dialect::Cpp && texts().any(is_packed) {
            flags.push("-DROWPUZZLE_PACKED_VECTOR");
        }
        let is_of_2008 = self.headers.uses_stand_in(|name| name == "genlib.h");
        flags.extend(is_of_2008.then_some("-DROWPUZZLE_STANFORD_2008"));
        flags
    }

    /// Only what is wrong in every mode is surely the student's error.
    fn common_errors(&self, outputs: &[String]) -> Vec<Diagnostic<'a>> {
        let sources = self.job.sources.iter();
        let copies: Vec<_> = sources.map(|source| (copy_of(source), source)).collect();
        let mut all = Vec::from_iter(outputs.iter().map(|it| diagnostics::parse(it, &copies)));
        let mut errors = all.pop().unwrap_or_default();
        errors.retain(|error| {
            let is_same = |other: &Diagnostic<'_>| {
                other.line == error.line && ptr::eq(other.source, error.source)
            };
            all.iter().all(|others| others.iter().any(is_same))
        });
        if errors.is_empty() && !outputs.last().is_some_and(|it| it.contains("ours/call.h")) {
            errors = all.into_iter().next().unwrap_or_default();
        }
        let (query, name): (_, fn(u32) -> String) = match self.dialect {
            Dialect::C => (include_str!("newer_c.scm"), |year| {
                format!("a compiler for C{}", year % 100)
            }),
            Dialect::Cpp => (include_str!("newer_cpp.scm"), |year| {
                format!("a compiler for C++{}", year % 100)
            }),
        };
        let (grammar, installed) = (self.dialect.grammar(), self.compiler.years(self.job).newest);
        Versions {
            grammar,
            query,
            installed,
            name,
        }
        .mark(self.job, &mut errors);
        errors
    }

    /// The header, definition or call whose absence stopped the build.
    fn missing(&self, errors: &[Diagnostic<'_>], output: &str) -> Option<Obstacle> {
        let absent = errors.iter().filter(|error| {
            let says = |words: &&str| error.message.contains(words);
            ["No such file", "file not found"].iter().any(says)
                && !matches!(error.problem, Problem::TooNew(_))
        });
        // A mistyped <iostream> is an error. A header with an extension may be a course's own.
        let mut headers = absent.flat_map(|error| includes(error.code()));
        if let Some((header, _)) = headers.find(|(name, _)| name.contains('.')) {
            return Some(Obstacle::MissingLibrary(format!("the header {header}")));
        } else if !errors.is_empty() {
            return None;
        } else if output.contains("ours/call.h") {
            return Some(Obstacle::NotCallable(diagnostics::first_error(output)));
        }
        let (_, rest) = output.split_once("undefined reference to `")?;
        let name = rest.split(['\'', '(']).next()?;
        let plain = name.rsplit("::").next()?;
        if name == "rowpuzzle_left_out" {
            return Some(Obstacle::MissingLibrary(
                "a function that was left out".to_owned(),
            ));
        }
        let is_theirs = self
            .job
            .sources
            .iter()
            .any(|source| source.code.contains(plain));
        is_theirs.then(|| Obstacle::MissingLibrary(format!("a definition of {name}")))
    }
}

/// Turns the Stanford library's `foreach (int x in all)` into a `for`. As macros, the two words
/// would break every header that came after them.
fn rewrite_foreach(text: &str, edits: &mut Edits) {
    for (at, word) in text.match_indices("foreach") {
        let line = text[at + word.len()..].lines().next().unwrap_or_default();
        if let Some(offset) = line
            .find(" in ")
            .filter(|_| line.trim_start().starts_with('('))
        {
            let within = at + word.len() + offset;
            edits.replace(at..at + word.len(), "for");
            edits.replace(within..within + " in ".len(), " : ");
        }
    }
}
