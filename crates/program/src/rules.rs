//! The rules that can be read off the call graph. Code that the solution never calls is free.

use rowpuzzle_exercise::{DetailKind, Rule};
use rowpuzzle_report::{FaultKind, Finding, Severity};

use crate::solution::Solution;
use crate::syntax::{CallGraph, DefaultValue, Function, FunctionId, Loop, Param, words};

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
                self.in_each_function(loops),
                "There are only two moves from a square, and each can be written out.",
            ),
            Rule::NoOutsideVariables => (
                self.in_each_function(outside_variables),
                "Whatever the recursion needs can travel with it, as an argument.",
            ),
            Rule::NoMutableDefaults => (
                self.in_each_function(mutable_defaults),
                "Python makes a default value once, and every call shares it. The handout allows None as a default.",
            ),
            Rule::Unchanged | Rule::ReturnsBool => return None,
        };
        let breach = breaches.into_iter().min_by_key(|breach| !breach.certain)?;
        let source = self.solution.program.source_of(breach.function);
        // Strictness settles what a rule covers. It cannot settle whether a function recurses.
        let severity = match breach.certain || self.strict && rule != Rule::Recursive {
            true => Severity::Failure,
            false => Severity::Note,
        };
        let hint = match rule {
            Rule::NoLoops if !self.loop_moves(&breach) => {
                "This loop makes no move. Can what it prepares or looks through be had without a loop?"
            }
            _ => hint,
        };
        let message = format!("{} (Rule: {rule}.)", breach.message);
        let code = source.line(breach.line).unwrap_or_default().trim();
        let finding = Finding::new(severity, FaultKind::Rule, message)
            .caused_by(rule.name())
            .at(&source.name, breach.line)
            .with(DetailKind::Code, code);
        Some(finding.with(DetailKind::Hint, hint))
    }

    fn no_recursion(&self) -> Option<Breach> {
        let (graph, is_written) = (self.solution.graph, self.solution.may_recurse());
        if self.recursed.unwrap_or(is_written) {
            return None;
        }
        // With no count to go by, the text may not show a call through a lambda or a macro.
        let may_hide = |&id: &FunctionId| {
            let body = graph.body(id);
            graph.file_of(id).has_errors && body.loops.is_empty()
                || body.calls.iter().any(|it| body.locals.contains(&it.name))
        };
        let hidden = self.recursed.is_none() && self.solution.functions.iter().any(may_hide);
        let Function { name, line, .. } = self.solution.function();
        let message = if hidden {
            format!(
                "No plain recursive call was found in {name} or its helpers. If it recurses through a lambda or a macro, all is well."
            )
        } else if is_written {
            format!(
                "{name} has a recursive call, but when it runs, its calls nest no deeper for a long way than for a short one."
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
    fn in_each_function(
        &self,
        find: fn(&CallGraph<'_>, FunctionId) -> Vec<Offence>,
    ) -> Vec<Breach> {
        let graph = self.solution.graph;
        let breaches_in = |&id: &FunctionId| {
            let (name, found) = (&graph.function(id).name, find(graph, id));
            let recursive = !found.is_empty() && graph.does_recurse(id);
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
        Vec::from_iter(self.solution.functions.iter().flat_map(breaches_in))
    }

    /// Whether the loop of a breach goes on with the search, or works out a move.
    fn loop_moves(&self, breach: &Breach) -> bool {
        let (graph, id) = (self.solution.graph, breach.function);
        let (body, text) = (graph.body(id), &self.solution.program.source_of(id).text);
        let is_move = |word: &str| {
            let mut named = graph.visible(id, word).into_iter();
            body.stepped.contains(word) || named.any(|id| graph.reaches_recursion(id))
        };
        let loops = body.loops.iter().filter(|it| it.line == breach.line);
        let texts = loops.filter_map(|it| text.get(it.bytes.clone()));
        texts.flat_map(words).any(is_move)
    }
}

fn loops(graph: &CallGraph<'_>, id: FunctionId) -> Vec<Offence> {
    let offence = |found: &Loop| {
        let what = match found.doubtful {
            true => "has a comprehension, which is a kind of loop",
            false => "has a loop",
        };
        (!found.doubtful, found.line, what.to_owned())
    };
    graph.body(id).loops.iter().map(offence).collect()
}

fn mutable_defaults(graph: &CallGraph<'_>, id: FunctionId) -> Vec<Offence> {
    let offence = |param: &Param| {
        let DefaultValue { text, line, .. } = param.default.as_ref().filter(|it| it.mutable)?;
        let what = format!("has the mutable default argument {}={text}", param.name);
        Some((true, *line, what))
    };
    Vec::from_iter(graph.function(id).params.iter().filter_map(offence))
}

fn outside_variables(graph: &CallGraph<'_>, id: FunctionId) -> Vec<Offence> {
    let (body, mut found) = (graph.body(id), Vec::new());
    let is_function = |name| !body.locals.contains(name) && !graph.visible(id, name).is_empty();
    for (name, &line) in &body.mentions {
        let mut around = graph.scopes(id).map(|id| &graph.body(id).locals);
        let (certain, what) = match graph.file_of(id).globals.get(name) {
            _ if !body.uses(name) || is_function(name) => continue,
            _ if around.any(|it| it.contains(name)) => {
                (false, "a variable of the function around it")
            }
            Some(global) if global.constant => (false, "a constant declared outside it"),
            Some(_) => (true, "a variable declared outside it"),
            None => continue,
        };
        found.push((certain, line, format!("uses {name}, {what}")));
    }
    for (name, &line) in &body.members_of {
        if is_function(name) {
            let what = format!("keeps a variable on the function {name}, outside any call");
            found.push((true, line, what));
        } else if name == "self" || name == "cls" {
            found.push((false, line, "uses a variable of its object".to_owned()));
        }
    }
    found
}
