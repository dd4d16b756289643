//! Which statements of a history prepare its call.
//!
//! A pass forward spells each step in terms of the placeholders, and finds the values that come from
//! input. A pass backward keeps the steps that write what the call, or the solution, reads.

use std::collections::BTreeSet;

use rowpuzzle_program::{Construct, Language, Role, Shape, words};
use tree_sitter::Node;

use super::step::{Frame, Step, Variable};
use super::terms::Terms;
use crate::call::writer::Writer;

/// The methods that make a container longer, and so need it new.
const GROWING: &[&str] = &[
    ".add(", ".append(", ".extend(", ".insert(", ".put(", "_back(", ".resize(",
];

/// A step as it would stand in the call.
struct Line {
    text: String,
    /// The heads of its loops, each with its node's number.
    loops: Vec<(usize, String)>,
    /// Whether it depends on input other than the row, its length and the start.
    is_unknown: bool,
    /// For an initialiser, the statement that does the same again.
    renewal: Option<String>,
}

pub(super) struct Slice<'s, 'a> {
    pub steps: Vec<&'s Step<'a>>,
    pub terms: Terms,
    /// The variable that the call passes as its start.
    pub start: Option<Variable>,
    /// What a count of the squares that were read stands for.
    pub count: &'static str,
    /// The variables that came from input and were taken for the length, with nothing to show it.
    pub doubtful: BTreeSet<Variable>,
    /// The other variables whose values are not in the program's text.
    pub unknown: BTreeSet<Variable>,
    lines: Vec<Line>,
}

/// The statements that prepare a call.
#[derive(Default)]
pub(super) struct Kept {
    pub statements: Vec<String>,
    /// All that they write.
    pub writes: Vec<Variable>,
    /// Whether one was taken out of its branch, or one that is needed could not be read.
    pub is_in_doubt: bool,
}

impl<'s, 'a> Slice<'s, 'a> {
    pub fn new(steps: Vec<&'s Step<'a>>, terms: Terms) -> Self {
        Self {
            steps,
            terms,
            start: None,
            count: "{length}",
            doubtful: BTreeSet::new(),
            unknown: BTreeSet::new(),
            lines: Vec::new(),
        }
    }

    fn loops(step: &Step<'a>) -> impl Iterator<Item = Node<'a>> {
        let around = step.around.iter().copied();
        around.filter(|&it| matches!(step.frame.construct(it), Some(Construct::Loop)))
    }

    fn within(&self, place: Node<'a>) -> impl Iterator<Item = &'s Step<'a>> {
        self.steps
            .iter()
            .copied()
            .filter(move |it| it.around.contains(&place))
    }

    /// Whether a loop puts the squares into the row, and so runs once for each.
    fn fills_row(&self, place: Node<'a>) -> bool {
        self.within(place)
            .any(|it| !it.writes.is_disjoint(&self.terms.rows))
    }

    /// The number that an argument is, or that a local variable is left at with no meaning of ours.
    pub fn number(&self, frame: &Frame<'a>, node: Node<'a>) -> Option<i64> {
        let Some(variable) = frame
            .named(node)
            .filter(|it| it.0.is_some() && !self.terms.numbers.contains_key(it))
        else {
            return frame.parsed().text(node).parse().ok();
        };
        let step = self
            .steps
            .iter()
            .rfind(|it| it.writes.contains(&variable))?;
        step.frame
            .parsed()
            .text(step.assigns.as_ref()?.1)
            .parse()
            .ok()
    }

    /// Whether the program starts on a square 1, or on one that it is told.
    pub fn may_start_at_one(&self) -> bool {
        let is_set = |it: &&&Step<'a>| {
            self.start
                .as_ref()
                .is_some_and(|own| it.writes.contains(own))
        };
        let is_one = |it: &&Step<'a>| {
            let text = it.frame.parsed().compact(it.node);
            it.reads_input && !text.ends_with("-1")
                || text.ends_with("=1") && !text.ends_with("-=1")
        };
        self.terms.start.as_deref() == Some("1")
            || self.steps.iter().rfind(is_set).is_some_and(is_one)
    }

    /// The pass forward.
    pub fn spell(&mut self, writer: &Writer<'_>) {
        let makes_row = |it: &&&Step<'a>| {
            !it.writes.is_disjoint(&self.terms.rows)
                || it.role == Role::Head && Self::loops(it).any(|it| self.fills_row(it))
        };
        let sizes = BTreeSet::from_iter(
            self.steps
                .iter()
                .filter(makes_row)
                .flat_map(|it| it.reads.clone()),
        );
        let mut unknown_loops = BTreeSet::new();
        for step in self.steps.clone() {
            let filling = Self::loops(step).find(|&it| self.fills_row(it));
            let outside = self.terms.numbers.clone();
            let counters = filling
                .iter()
                .flat_map(|&it| self.within(it))
                .flat_map(counters);
            let counters = BTreeSet::from_iter(counters);
            self.terms
                .numbers
                .extend(counters.iter().map(|it| (it.clone(), "k".to_owned())));
            let is_unknown = step.reads_input
                || step.reads.iter().any(|it| {
                    self.unknown.contains(it)
                        && !counters.contains(it)
                        && (step.assigns.as_ref()).is_none_or(|(own, _)| own != it)
                })
                || filling.is_none()
                    && Self::loops(step).any(|it| unknown_loops.contains(&it.id()));
            for own in step
                .assigns
                .iter()
                .map(|it| &it.0)
                .chain(step.writes.iter().filter(|_| step.role == Role::Head))
            {
                if filling.is_none() {
                    self.terms.numbers.remove(own);
                }
            }
            let head = |place: Node<'a>| {
                (
                    place.id(),
                    self.terms
                        .joined(&step.frame, place, place.child_by_field_name("body")),
                )
            };
            let renewal = step
                .writes
                .first()
                .filter(|_| step.is_initialiser)
                .and_then(|it| self.terms.renewal(step, &it.1));
            self.lines.push(Line {
                text: self.terms.statement(step),
                loops: match filling {
                    Some(place) => {
                        vec![(place.id(), writer.for_each_square("").trim_end().to_owned())]
                    }
                    None => Self::loops(step).map(head).collect(),
                },
                is_unknown,
                renewal,
            });
            self.terms.numbers = outside;
            if is_unknown && step.role == Role::Head {
                unknown_loops.extend(step.around.last().map(Node::id));
            }
            for variable in step.writes.difference(&self.terms.rows.clone()) {
                // The variable of a loop round the call has another value each time.
                let varies = step.role == Role::Head && step.around.is_empty() && !step.reads_input;
                self.learn(
                    step,
                    variable,
                    is_unknown,
                    varies,
                    counters.contains(variable),
                    sizes.contains(variable),
                );
            }
        }
    }

    /// Takes in what a step makes of one variable.
    fn learn(
        &mut self,
        step: &Step<'a>,
        variable: &Variable,
        is_unknown: bool,
        varies: bool,
        is_counter: bool,
        is_size: bool,
    ) {
        let value = step
            .assigns
            .as_ref()
            .filter(|it| it.0 == *variable)
            .map(|it| self.terms.text(&step.frame, it.1));
        let is_measure = value
            .as_deref()
            .is_some_and(|it| ["{length}", "{length} - 1"].contains(&it));
        let meaning = match () {
            () if is_counter => Some(self.count.to_owned()),
            () if is_measure => {
                let is_by_macro = step.reads.iter().any(|it| step.frame.measures(&it.1));
                self.doubtful.extend(is_by_macro.then(|| variable.clone()));
                value
            }
            () if self.start.as_ref() == Some(variable) && !is_size => Some("{start}".to_owned()),
            () if is_unknown && !varies && self.is_number(variable) => {
                self.doubtful.extend((!is_size).then(|| variable.clone()));
                let is_last = value.is_some_and(|it| it.replace(' ', "").ends_with("-1"));
                Some(if is_last { "{length} - 1" } else { "{length}" }.to_owned())
            }
            () => None,
        };
        if is_unknown
            || varies
            || meaning.is_some()
            || step.assigns.as_ref().is_some_and(|it| it.0 == *variable)
        {
            self.unknown.remove(variable);
            self.terms.numbers.remove(variable);
            match meaning {
                Some(text) => drop(self.terms.numbers.insert(variable.clone(), text)),
                None => self
                    .unknown
                    .extend((is_unknown || varies).then(|| variable.clone())),
            }
        }
    }

    fn is_number(&self, variable: &Variable) -> bool {
        self.steps
            .iter()
            .filter(|it| it.writes.contains(variable))
            .any(|step| {
                let text = step
                    .frame
                    .parsed()
                    .compact(step.assigns.as_ref().map_or(step.node, |it| it.1));
                match &step.role {
                    Role::Declaration(kind, name) if !kind.is_empty() => {
                        let declarator = step.frame.parsed().compact(step.node);
                        ["int", "long", "size_t", "unsigned", "short"]
                            .iter()
                            .any(|it| kind.ends_with(it))
                            && declarator.split('=').next() == Some(name)
                    }
                    _ => ["int(", "len(", "random.randint(", "randint("]
                        .iter()
                        .any(|it| text.starts_with(it)),
                }
            })
    }

    /// The pass backward. `needed` is what the call reads, `globals` what the solution does, and
    /// `renewed` the globals that start afresh. `None` if the call reads a value that is unknown.
    pub fn keep(
        &self,
        mut needed: BTreeSet<Variable>,
        globals: &BTreeSet<Variable>,
        mut renewed: BTreeSet<Variable>,
        solution: &BTreeSet<usize>,
    ) -> Option<Kept> {
        let is_replaced =
            |it: &Variable| self.terms.rows.contains(it) || self.terms.numbers.contains_key(it);
        let (mut kept, mut lines, mut undeclared) = (Kept::default(), Vec::new(), BTreeSet::new());
        needed.extend(globals.iter().cloned());
        needed.retain(|it| !is_replaced(it));
        for (step, line) in self.steps.iter().zip(&self.lines).rev() {
            let wanted = Vec::from_iter(step.writes.intersection(&needed).cloned());
            let is_declaration = matches!(step.role, Role::Declaration(..)) && !step.is_initialiser;
            let searches = step.calls.iter().any(|it| solution.contains(it));
            if let (Role::Declaration(kind, name), []) = (&step.role, &wanted[..])
                && !kind.is_empty()
                && undeclared.remove(&step.frame.variable(name))
                && is_declaration
            {
                let target = step
                    .frame
                    .parsed()
                    .text(step.node)
                    .split('=')
                    .next()
                    .unwrap_or(name);
                lines.push((&[][..], format!("{kind} {}", target.trim())));
            }
            let text = match &line.renewal {
                _ if wanted.is_empty() || searches && !is_declaration && step.assigns.is_none() => {
                    continue;
                }
                _ if line.is_unknown || searches => {
                    wanted.iter().all(|it| globals.contains(it)).then_some(())?;
                    kept.is_in_doubt |= !searches;
                    continue;
                }
                // A head comes with the statements of its loop. With none, what it does is lost.
                _ if step.role == Role::Head => {
                    let mut loops = lines.iter().flat_map(|it: &(&[(usize, String)], _)| it.0);
                    let own = step.around.last().map(Node::id);
                    kept.is_in_doubt |= !loops.any(|it| Some(it.0) == own);
                    None
                }
                Some(renewal)
                    if renewal.contains("{length}")
                        && step.reads.iter().any(|it| self.is_input(it))
                        || renewal.contains(&self.terms.row)
                        || renewed.contains(&wanted[0]) =>
                {
                    Some(renewal)
                }
                _ if step.is_initialiser => continue,
                _ => Some(&line.text),
            };
            let is_in_branch = step.around.len() > Self::loops(step).count();
            if let Some((variable, _)) = step
                .assigns
                .as_ref()
                .filter(|_| !is_in_branch && (text.is_none() || step.around.is_empty()))
            {
                needed.remove(variable);
                undeclared.extend((!is_declaration).then(|| variable.clone()));
            }
            let Some(text) = text else { continue };
            let is_endless = |it: Node<'a>| !self.fills_row(it) && !it.kind().contains("for");
            kept.is_in_doubt |= is_in_branch || Self::loops(step).any(is_endless);
            if GROWING.iter().any(|it| text.contains(it)) {
                renewed.extend(wanted.clone());
            }
            let heads = Self::loops(step)
                .filter(|&it| !self.fills_row(it))
                .flat_map(|it| self.within(it));
            let heads = heads
                .filter(|it| it.role == Role::Head)
                .flat_map(|it| &it.reads);
            let is_own = |it: &&Variable| {
                is_declaration && step.writes.contains(it)
                    || step.assigns.as_ref().is_some_and(|own| own.0 == **it)
            };
            let written = format!(
                "{text} {}",
                String::from_iter(line.loops.iter().map(|it| format!("{} ", it.1)))
            );
            let reads = step.reads.iter().filter(|it| !is_own(it)).chain(heads);
            needed.extend(
                reads
                    .filter(|it| !self.terms.rows.contains(it) && has_word(&written, &it.1))
                    .cloned(),
            );
            kept.writes.extend(wanted);
            lines.push((&line.loops[..], text.clone()));
        }
        lines.reverse();
        let is_python = self
            .steps
            .first()
            .is_some_and(|it| it.frame.program.language == Language::Python);
        kept.statements = lines
            .chunk_by(|one, next| !is_python && !one.0.is_empty() && one.0 == next.0)
            .map(in_loops)
            .collect();
        Some(kept)
    }

    /// Whether a variable stands for the row or its length, and is no constant.
    fn is_input(&self, variable: &Variable) -> bool {
        let graph = self.steps[0].frame.usage.graph;
        let is_constant = variable.0.is_none()
            && graph
                .global(&variable.1)
                .is_some_and(|it| it.constant && it.shape != Shape::Numbers && it.number.is_some());
        self.terms.rows.contains(variable)
            || self.terms.numbers.contains_key(variable) && !is_constant
    }
}

/// Whether a text has a word, outside its placeholders.
pub(super) fn has_word(text: &str, name: &str) -> bool {
    let own = ["{row}", "{list}", "{length}", "{start}"]
        .iter()
        .fold(text.to_owned(), |text, it| text.replace(it, " "));
    words(&own).any(|word| word == name)
}

/// The variables that a step of a loop counts with.
fn counters(step: &Step<'_>) -> Vec<Variable> {
    let text = step.frame.parsed().compact(step.node);
    let counts = |name: &str| {
        [
            format!("{name}++"),
            format!("++{name}"),
            format!("{name}+=1"),
            format!("{name}={name}+1"),
        ]
        .iter()
        .any(|it| text.contains(it))
            || step.role == Role::Head
                && text == name
                && step.frame.program.language == Language::Python
    };
    step.writes
        .iter()
        .filter(|it| counts(&it.1))
        .cloned()
        .collect()
}

/// The statements of one loop, or one statement that is in none.
fn in_loops(lines: &[(&[(usize, String)], String)]) -> String {
    let heads = String::from_iter(lines[0].0.iter().map(|it| format!("{} ", it.1)));
    match lines {
        [(_, text)] if !text.contains(';') || heads.is_empty() => heads + text,
        _ => format!(
            "{heads}{{ {}}}",
            String::from_iter(lines.iter().map(|it| format!("{}; ", it.1)))
        ),
    }
}
