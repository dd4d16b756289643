//! Compiling a C or C++ submission with our worker, as strictly as it will stand.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, ptr};

use rowpuzzle_program::Language;
use rowpuzzle_program::c::{includes, is_header};
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::address_space_limit;
use rowpuzzle_submission::Source;

use super::compiler::{Compiler, LINK_FLAGS, make_runnable};
use super::copy::{self, RENAMED};
use super::headers::{Headers, SEARCH_FLAGS};
use crate::blame::bad_call;
use crate::diagnostics::{self, Diagnostic, Problem, copy_of};
use crate::edits::Edits;
use crate::job::{self, Job};
use crate::left_out::{LeftOut, declaration};
use crate::newer;
use crate::obstacle::Obstacle;

/// The files of ours that are compiled with each submission.
const OURS: &[(&str, &str)] = files!["": "adapter.c", "prelude.h", "packed_vector.h"];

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

pub(super) struct Compilation<'a> {
    job: &'a Job<'a>,
    pub compiler: Arc<Compiler>,
    /// The flags that tell adapter.c about the call.
    pub macros: Vec<&'static str>,
    headers: Headers<'a>,
    pub left_out: LeftOut<'a>,
    file: usize,
    /// What the adapter includes: the file, or a program that includes it.
    root: &'a Source,
    /// The other files to compile.
    units: BTreeSet<usize>,
    mode: Mode,
    /// What the compiler said as it built the counter, if it could.
    pub counted: Option<String>,
}

impl<'a> Compilation<'a> {
    pub fn new(job: &'a Job<'a>, file: usize) -> Result<Self, Obstacle> {
        for (name, text) in OURS.iter().chain(job.hook_files()) {
            job.write(format!("ours/{name}"), text)?;
        }
        Ok(Self {
            job,
            compiler: Compiler::of(job)?,
            macros: Vec::new(),
            headers: Headers::new(job),
            left_out: LeftOut::new(job, false),
            file,
            root: &job.sources[file],
            units: BTreeSet::new(),
            mode: Mode {
                standard: None,
                lenient: false,
            },
            counted: None,
        })
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.job
            .build_folder()
            .join(name)
            .with_extension(env::consts::EXE_EXTENSION)
    }

    /// Compiles, giving way step by step.
    pub fn run(&mut self) -> Result<(), Obstacle> {
        let own = &self.job.sources[self.file];
        // A header may lean on what its includer has included or defined before it.
        let stem = |source: &'a Source| source.name.rsplit_once('.').map(|(stem, _)| stem);
        let includers = self.job.sources.iter().filter(|source| {
            !is_header(source)
                && (self.headers.included_by(source).iter()).any(|&it| ptr::eq(it, own))
        });
        match includers.min_by_key(|source| stem(source) != stem(own)) {
            Some(includer) => {
                (self.run_from(includer)).or_else(|first| self.run_from(own).or(Err(first)))
            }
            None => self.run_from(own),
        }?;
        for program in ["worker", "counter"].map(|name| self.program(name)) {
            if program.exists() {
                make_runnable(&program)?;
            }
        }
        Ok(())
    }

    fn run_from(&mut self, root: &'a Source) -> Result<(), Obstacle> {
        let job = self.job;
        self.units = job.functions().map(|it| it.file).collect();
        self.root = root;
        self.left_out = LeftOut::new(job, self.headers.uses_stand_in(|_| true));
        self.headers.supply(root, self.is_bare())?;
        loop {
            let outputs = self.try_each_mode()?;
            let Some(last) = outputs.last() else {
                return Ok(());
            };
            let mut errors = self.common_errors(&outputs);
            if let Some(name) = undefined(last).filter(|_| errors.is_empty()) {
                // C only warns of a call to a function that nothing declares.
                let strict = last.replace(" warning: implicit decl", " error: implicit decl");
                errors = diagnostics::parse(&strict, job.sources);
                errors.retain(|it| matches!(&it.problem, Problem::UnknownName(own) if own == name));
                if let Some(missing) = self.missing(name).filter(|_| errors.is_empty()) {
                    return Err(self.left_out.stopped_by(Obstacle::MissingLibrary(missing)));
                }
            }
            self.left_out.leave_out(errors, last, &declaration)?;
        }
    }

    /// What the compiler said in each mode, or nothing once one succeeds. If only linking failed,
    /// what it said then.
    fn try_each_mode(&mut self) -> Result<Vec<String>, Obstacle> {
        let (mut outputs, usual) = (Vec::new(), Some(self.compiler.standard()));
        let mut modes = vec![Mode {
            standard: usual,
            lenient: false,
        }];
        while let Some(&mode) = modes.get(outputs.len()) {
            self.mode = mode;
            let Some(output) = self.attempt()? else {
                return Ok(Vec::new());
            };
            let output = diagnostics::without_excerpts(&output).replace(RENAMED, "");
            let output = output.replace("rowpuzzle_unused_main", "main");
            if Self::is_calls_error(&output) {
                return Err(bad_call(&diagnostics::first_error(&output)));
            } else if output.contains("undefined reference") || output.contains("Undefined symbols")
            {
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
                modes.extend((self.compiler.language == Language::C).then_some(mode(usual, true)));
                modes.push(mode(Some(years.flag), true));
            }
            outputs.push(output);
        }
        Ok(outputs)
    }

    pub fn notes(&self) -> Vec<Finding> {
        let mut notes: Vec<Finding> = self.left_out.findings().collect();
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

    fn attempt(&mut self) -> Result<Option<String>, Obstacle> {
        let job = self.job;
        for (file, source) in job.sources.iter().enumerate() {
            let mut edits = job.edits(file);
            (self.left_out).edit(file, "{ ROWPUZZLE_LEFT_OUT }", &mut edits);
            if self.headers.uses_stand_in(|_| true) {
                rewrite_foreach(&source.code, &mut edits);
            }
            let text = copy::text(job, file, self.mode.lenient, edits);
            job.write(copy_of(source), &text)?;
        }
        // A file that another includes is compiled there.
        let units = Vec::from_iter(self.units.iter().map(|&unit| &job.sources[unit]));
        let includers = units.iter().chain([&self.root]);
        let mut included = Vec::from_iter(includers.flat_map(|it| self.headers.included_by(it)));
        included.push(self.root);
        let is_apart =
            |unit: &&Source| !is_header(unit) && !included.iter().any(|it| ptr::eq(*it, *unit));
        let units = Vec::from_iter(units.into_iter().filter(is_apart).map(copy_of));

        let mut compiler = self.compiler.launch(&job.build_folder());
        if self.compiler.language == Language::Cpp
            && self.mode.standard == Some(self.compiler.standard())
            && units.is_empty()
            && self.headers.begins_with_iostream(self.root)
            && let Some(header) = self.compiler.precompiled_header(job)
        {
            compiler = (compiler.reading(header.parent()).args(["-include"])).args([header]);
        }
        let compiler = (compiler.args(self.flags()).args(SEARCH_FLAGS)).args([
            "-Dmain=rowpuzzle_unused_main",
            "-include",
            "ours/prelude.h",
        ]);
        if job.solution.is_none() {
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
        let (headers, hooks): (Vec<_>, Vec<_>) = (job.hook_files().iter())
            .map(|(name, _)| format!("ours/{name}"))
            .partition(|path| path.ends_with(".h"));
        let compiler = (compiler.args(headers.iter().flat_map(|path| ["-include", path])))
            .args(&self.macros)
            .args(["ours/adapter.c"])
            .args(units)
            .args(hooks)
            .args(["-xnone"])
            .args([worker])
            .reading([worker])
            .args(LINK_FLAGS)
            .args(repeats)
            .args(["-lm", "-o"]);
        // The build that counts calls is made on another processor meanwhile. It decides nothing here.
        let counter = compiler.clone().args([self.program("counter")]);
        let counter = counter.args(self.compiler.counting_flags());
        let counting = matches!(job.mode, job::Mode::Judging).then(|| counter.start());
        // In C, warnings stay on for adapter.c to make errors of those in the call.
        let quiet = (self.compiler.language == Language::Cpp).then_some("-w");
        let failed = job.compile(&compiler.args([self.program("worker")]).args(quiet))?;
        let counting = counting.filter(|_| failed.is_none());
        let counted = counting.and_then(|it| it.ok()?.finish(job.deadline()).ok()?);
        self.counted = counted.and_then(|(succeeded, output)| succeeded.then_some(output));
        Ok(failed)
    }

    /// Whether the first error lies in the call, or in a template that the call asked for.
    fn is_calls_error(output: &str) -> bool {
        let is_ours =
            |line: &str| line.contains("ours/call.h:") || line.contains("ours/adapter.c:");
        let mut lines = output.lines();
        let Some(first) = lines.clone().find(|line| line.contains(" error: ")) else {
            return false;
        };
        let asks = |line: &str| line.contains("required from") || line.contains("requested here");
        is_ours(first) || lines.any(|line| is_ours(line) && asks(line))
    }

    fn flags(&self) -> Vec<&'static str> {
        let mut flags = Vec::from_iter(self.mode.standard);
        flags.push(match self.compiler.language {
            // Without optimisation, a plain C99 `inline` function would be defined nowhere.
            Language::C => "-fgnu89-inline",
            _ => "-fno-access-control",
        });
        if matches!(self.job.mode, job::Mode::Timing) {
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
            flags.extend((self.job.exercise.from_online_judge).then_some("-DROWPUZZLE_JUDGE"));
        }
        let is_packed = |text: &str| text.replace(' ', "").contains("vector<bool>");
        if self.compiler.language == Language::Cpp && texts().any(is_packed) {
            flags.push("-DROWPUZZLE_PACKED_VECTOR");
        }
        let is_of_2008 = self.headers.uses_stand_in(|name| name == "genlib.h");
        flags.extend(is_of_2008.then_some("-DROWPUZZLE_STANFORD_2008"));
        flags
    }

    /// Only what is wrong in every mode is surely the student's error.
    fn common_errors(&self, outputs: &[String]) -> Vec<Diagnostic<'a>> {
        let parsed = |output: &String| diagnostics::parse(output, self.job.sources);
        let mut all = Vec::from_iter(outputs.iter().map(parsed));
        let mut errors = all.pop().unwrap_or_default();
        errors.retain(|error| {
            let is_same =
                |other: &Diagnostic<'_>| other.line == error.line && other.file == error.file;
            all.iter().all(|others| others.iter().any(is_same))
        });
        if errors.is_empty() {
            errors = all.into_iter().next().unwrap_or_default();
        }
        for error in &mut errors {
            // A mistyped <iostream> is an error. A header with an extension may be a course's own.
            let is_absent = error.says(&["No such file", "file not found"]);
            let header = includes(error.code()).find(|(name, _)| is_absent && name.contains('.'));
            if let Some((header, _)) = header {
                error.problem = Problem::MissingLibrary(format!("the header {header}"));
            }
        }
        newer::mark(self.job, self.compiler.years(self.job).newest, &mut errors);
        errors
    }

    /// What the submission lacks, if a name that the linker did not find is its own.
    fn missing(&self, name: &str) -> Option<String> {
        if name == "rowpuzzle_left_out" {
            return Some("a function that was left out".to_owned());
        }
        let plain = name.rsplit("::").next()?;
        let is_theirs = self.job.sources.iter().any(|it| it.code.contains(plain));
        is_theirs.then(|| format!("a definition of {name}"))
    }
}

/// The name whose absence stopped the linker.
fn undefined(output: &str) -> Option<&str> {
    let (_, rest) = output.split_once("undefined reference to `")?;
    rest.split(['\'', '(']).next()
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
