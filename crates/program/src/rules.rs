//! The rules that can be read off the call graph. Code that the solution never calls is free.

use rowpuzzle_exercise::{DetailKind, Rule};
use rowpuzzle_report::{FaultKind, Finding, Severity};

use crate::solution::Solution;
use crate::syntax::{DefaultValue, Function, FunctionId, Loop, Param};

/// A place that breaks a rule, or may.
struct Breach {
    /// A doubtful breach is a note unless the check is strict.
    certain: bool,
    function: FunctionId,
    line: u32,
    message: String,
}

/// Something banned in a function: whether it surely is, its line, and what the function does.
type Offence = (bool, u32, String);

/// A solution, as the rules see it.
pub struct Inspection<'a> {
    /// The call, and the functions that it reaches.
    pub solution: &'a Solution<'a>,
    /// Whether a doubtful breach fails.
    pub strict: bool,
    /// Whether its calls nested as the way got longer, where that is known.
    pub recursed: Option<bool>,
}

impl Inspection<'_> {
    /// The worst breach of `rule`, if there is one. Rules about behaviour give none here.
    pub fn finding(&self, rule: Rule) -> Option<Finding> {
        let (breaches, hint) = match rule {
            Rule::Recursive => (
                self.no_recursion().into_iter().collect(),
                "The exercise is about recursion. After one step, what is left is a smaller problem of the same kind: let a call solve that.",
            ),
            Rule::NoLoops => (
                self.in_each_function(Self::loops),
                "There are only two moves from a square, and each can be written out.",
            ),
            Rule::NoOutsideVariables => (
                self.in_each_function(Self::outside_variables),
                "Whatever the recursion needs can travel with it, as an argument.",
            ),
            Rule::NoMutableDefaults => (
                self.in_each_function(Self::mutable_defaults),
                "Python makes a default value once, and every call shares it. The handout allows None as a default.",
            ),
            Rule::Unchanged | Rule::ReturnsBool => return None,
        };
        let breach = breaches.into_iter().min_by_key(|breach| !breach.certain)?;
        let source =
            &self.solution.program.sources[self.solution.graph.function(breach.function).file];
        // Strictness settles what a rule covers. It cannot settle whether a function recurses.
        let fails = breach.certain || (self.strict && rule != Rule::Recursive);
        let severity = if fails {
            Severity::Failure
        } else {
            Severity::Note
        };
        let hint = match rule {
            Rule::NoLoops if !self.loop_moves(&breach) => {
                "This loop makes no move. Can what it prepares or looks through be had without a loop?"
            }
            _ => hint,
        };
        let finding = Finding::new(
            severity,
            FaultKind::Rule,
            format!("{} (Rule: {rule}.)", breach.message),
        );
        let code = source.line(breach.line).unwrap_or_default().trim();
        Some(
            finding
                .caused_by(rule.name())
                .at(&source.name, breach.line)
                .with(DetailKind::Code, code)
                .with(DetailKind::Hint, hint),
        )
    }

    fn no_recursion(&self) -> Option<Breach> {
        let (graph, mut functions) = (self.solution.graph, self.solution.functions.iter());
        let is_written = functions.clone().any(|&id| graph.may_recurse(id));
        if self.recursed.unwrap_or(is_written) {
            return None;
        }
        // With no count to go by, the text may not show a call through a lambda or a macro.
        let hidden = self.recursed.is_none()
            && functions.any(|&id| {
                let Function { body, file, .. } = graph.function(id);
                graph.outline.files[*file].has_errors && body.loops.is_empty()
                    || (body.calls.iter()).any(|it| body.locals.contains(&it.name))
            });
        let Function { name, line, .. } = self.solution.graph.function(self.solution.entry);
        let message = if hidden {
            format!(
                "No plain recursive call was found in {name} or its helpers. If it recurses through a lambda or a macro, all is well."
            )
        } else if is_written {
            format!(
                "{name} does not solve the problem by recursion: when it runs, its calls nest no deeper for a long way than for a short one."
            )
        } else {
            format!(
                "{name} is not recursive: neither it nor any function that it calls ever calls itself."
            )
        };
        Some(Breach {
            certain: !hidden,
            function: self.solution.entry,
            line: *line,
            message,
        })
    }

    /// The bans bind the recursive function. In any other, a breach is doubtful.
    fn in_each_function(&self, find: fn(&Self, FunctionId) -> Vec<Offence>) -> Vec<Breach> {
        let breaches_in = |id: FunctionId| {
            let name = &self.solution.graph.function(id).name;
            let found = find(self, id);
            let recursive = !found.is_empty() && self.solution.graph.does_recurse(id);
            found.into_iter().map(move |(certain, line, what)| Breach {
                certain: certain && recursive,
                function: id,
                line,
                message: match (recursive, certain) {
                    (true, true) => format!("The recursive function {name} {what}, which the handout forbids."),
                    (true, false) => format!("The recursive function {name} {what}. Some courses do not allow that."),
                    (false, _) => format!("{name} {what}. The handout forbids that only in the recursive function, but some courses are stricter."),
                },
            })
        };
        self.solution
            .functions
            .iter()
            .copied()
            .flat_map(breaches_in)
            .collect()
    }

    /// Whether the loop of a breach goes on with the search, or works out a move.
    fn loop_moves(&self, breach: &Breach) -> bool {
        let function = self.solution.graph.function(breach.function);
        let is_move = |word: &str| {
            let mut named = self
                .solution
                .graph
                .visible(breach.function, word)
                .into_iter();
            function.body.stepped.contains(word)
                || named.any(|id| self.solution.graph.reaches_recursion(id))
        };
        let mut loops = function
            .body
            .loops
            .iter()
            .filter(|it| it.line == breach.line);
        loops.any(|Loop { bytes, .. }| {
            let text = self.solution.program.sources[function.file]
                .text
                .get(bytes.0..bytes.1);
            text.unwrap_or_default()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(is_move)
        })
    }

    fn loops(&self, id: FunctionId) -> Vec<Offence> {
        let loops = self.solution.graph.function(id).body.loops.iter();
        let offence = |found: &Loop| match found.doubtful {
            true => (
                false,
                found.line,
                "has a comprehension, which is a kind of loop".to_owned(),
            ),
            false => (true, found.line, "has a loop".to_owned()),
        };
        loops.map(offence).collect()
    }

    fn mutable_defaults(&self, id: FunctionId) -> Vec<Offence> {
        let params = self.solution.graph.function(id).params.iter();
        let offence = |param: &Param| {
            let DefaultValue { text, line, .. } = param.default.as_ref().filter(|it| it.mutable)?;
            let what = format!("has the mutable default argument {}={text}", param.name);
            Some((true, *line, what))
        };
        params.filter_map(offence).collect()
    }

    fn outside_variables(&self, id: FunctionId) -> Vec<Offence> {
        let function = self.solution.graph.function(id);
        let body = &function.body;
        let globals = &self.solution.graph.outline.files[function.file].globals;
        let is_function = |name: &str| {
            !body.locals.contains(name) && !self.solution.graph.visible(id, name).is_empty()
        };
        let mut found = Vec::new();
        let is_enclosing = |name: &str| {
            (self.solution.graph.scopes(id))
                .any(|id| self.solution.graph.function(id).body.locals.contains(name))
        };
        for (name, &line) in &body.mentions {
            let (certain, what) = match globals.get(name) {
                _ if !body.uses(name) || is_function(name) => continue,
                _ if is_enclosing(name) => (false, "a variable of the function around it"),
                Some(global) if global.constant => (false, "a constant declared outside it"),
                Some(_) => (true, "a variable declared outside it"),
                None => continue,
            };
            found.push((certain, line, format!("uses {name}, {what}")));
        }
        for (name, &line) in &body.members_of {
            if is_function(name) {
                found.push((
                    true,
                    line,
                    format!("keeps a variable on the function {name}, outside any call"),
                ));
            } else if name == "self" || name == "cls" {
                found.push((false, line, "uses a variable of its object".to_owned()));
            }
        }
        found
    }
}
