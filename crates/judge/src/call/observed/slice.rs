//! The pass forward through a history. It spells each step in terms of the placeholders, and finds
//! the values that come from input.

use std::collections::BTreeSet;

use rowpuzzle_program::{Language, Role, words};
use tree_sitter::Node;

use super::frame::{Frame, Variable};
use super::step::Step;
use super::terms::Terms;
use crate::call::writer::Writer;

/// The loops round a line.
#[derive(Default, PartialEq)]
pub(super) struct Loops {
    /// The numbers of their nodes.
    pub ids: Vec<usize>,
    /// Their heads, each with a space after it.
    pub heads: String,
}

/// A step as it would stand in the call.
pub(super) struct Line {
    pub text: String,
    pub loops: Loops,
    /// Whether it depends on input other than the row, its length and the start.
    pub is_unknown: bool,
    /// For an initialiser, the statement that does the same again.
    pub renewal: Option<String>,
}

#[derive(Default)]
pub(super) struct Slice<'s, 'a> {
    pub steps: Vec<&'s Step<'a>>,
    pub terms: Terms,
    /// The variable that the call passes as its start.
    start: Option<Variable>,
    /// Whether a count of the squares that were read stands for the last position, not the length.
    pub is_count_last: bool,
    /// The variables that came from input and were taken for the length, with nothing to show it.
    pub doubtful: BTreeSet<Variable>,
    /// The other variables whose values are not in the program's text.
    pub unknown: BTreeSet<Variable>,
    /// The variables that are read in making the row.
    sizes: BTreeSet<Variable>,
    /// One for each step.
    pub lines: Vec<Line>,
}

impl<'s, 'a> Slice<'s, 'a> {
    pub fn new(steps: Vec<&'s Step<'a>>, mut terms: Terms, start: Option<Variable>) -> Self {
        let meaning = start.clone().map(|it| (it, "{start}".to_owned()));
        terms.numbers.extend(meaning);
        Self {
            steps,
            terms,
            start,
            ..Self::default()
        }
    }

    pub fn within(&self, place: Node<'a>) -> impl Iterator<Item = &'s Step<'a>> {
        let steps = self.steps.iter().copied();
        steps.filter(move |it| it.around.contains(&place))
    }

    /// Whether a loop puts the squares into the row, and so runs once for each.
    pub fn fills_row(&self, place: Node<'a>) -> bool {
        self.within(place).any(|it| it.writes_any(&self.terms.rows))
    }

    fn last_write(&self, variable: &Variable) -> Option<&&'s Step<'a>> {
        self.steps.iter().rfind(|it| it.writes.contains(variable))
    }

    /// The number that an argument is, or that a local variable is left at with no meaning of ours.
    pub fn number(&self, frame: &Frame<'a>, node: Node<'a>) -> Option<i64> {
        let is_plain = |it: &Variable| it.0.is_some() && !self.terms.numbers.contains_key(it);
        let Some(variable) = frame.named(node).filter(is_plain) else {
            return frame.text(node).parse().ok();
        };
        let step = self.last_write(&variable)?;
        step.frame.text(step.value()?).parse().ok()
    }

    /// Whether the program starts on a square 1, or on one that it is told.
    pub fn may_start_at_one(&self) -> bool {
        let is_one = |it: &&Step<'a>| {
            let text = it.compact();
            it.reads_input && !text.ends_with("-1")
                || text.ends_with("=1") && !text.ends_with("-=1")
        };
        let set = self.start.as_ref().and_then(|it| self.last_write(it));
        self.terms.start.as_deref() == Some("1") || set.is_some_and(is_one)
    }

    /// Makes the lines.
    pub fn spell(&mut self, writer: &Writer<'_>) {
        for step in &self.steps {
            let heads_filling = step.is_head() && step.loops().any(|it| self.fills_row(it));
            if heads_filling || step.writes_any(&self.terms.rows) {
                self.sizes.extend(step.reads.clone());
            }
        }
        let mut unknown_loops = BTreeSet::new();
        for step in self.steps.clone() {
            let filling = step.loops().find(|&it| self.fills_row(it));
            let inside = filling.iter().flat_map(|&it| self.within(it));
            let counters = BTreeSet::from_iter(inside.flat_map(counters));
            let mut unknown = step.reads.intersection(&self.unknown);
            let is_unknown = step.reads_input
                || unknown.any(|it| !counters.contains(it) && step.assigned() != Some(it))
                || filling.is_none() && step.loops().any(|it| unknown_loops.contains(&it.id()));

            let (outside, numbers) = (self.terms.numbers.clone(), &mut self.terms.numbers);
            let is_own =
                |it: &_| step.assigned() == Some(it) || step.is_head() && step.writes.contains(it);
            match filling {
                Some(_) => numbers.extend(counters.iter().map(|it| (it.clone(), "k".to_owned()))),
                None => numbers.retain(|it, _| !is_own(it)),
            }
            let head = |place: Node<'a>| {
                let body = place.child_by_field_name("body");
                let text = self.terms.joined(&step.frame, place, body);
                (place.id(), text + " ")
            };
            let (ids, heads) = match filling {
                Some(place) => (vec![place.id()], writer.for_each_square("")),
                None => step.loops().map(head).unzip(),
            };
            let initialised = step.writes.first().filter(|_| step.is_initialiser);
            self.lines.push(Line {
                text: self.terms.statement(step),
                loops: Loops { ids, heads },
                is_unknown,
                renewal: initialised.and_then(|it| self.terms.renewal(step, &it.1)),
            });
            self.terms.numbers = outside;

            if is_unknown && step.is_head() {
                unknown_loops.extend(step.around.last().map(Node::id));
            }
            for variable in step.writes.difference(&self.terms.rows.clone()) {
                self.learn(step, variable, is_unknown, counters.contains(variable));
            }
        }
    }

    /// Takes in what a step makes of one variable.
    fn learn(&mut self, step: &Step<'a>, variable: &Variable, is_unknown: bool, is_counter: bool) {
        // The variable of a loop round the call has another value each time.
        let varies = step.is_head() && step.around.is_empty() && !step.reads_input;
        let is_size = self.sizes.contains(variable);
        let value = step.value().filter(|_| step.assigned() == Some(variable));
        let value = value.map(|it| self.terms.text(&step.frame, it));
        let measure = |is_last| if is_last { "{length} - 1" } else { "{length}" };
        let meaning = match value.as_deref() {
            _ if is_counter => Some(measure(self.is_count_last)),
            Some(text @ ("{length}" | "{length} - 1")) => {
                let is_by_macro = step.reads.iter().any(|it| step.frame.measures(&it.1));
                self.doubtful.extend(is_by_macro.then(|| variable.clone()));
                Some(text)
            }
            _ if self.start.as_ref() == Some(variable) && !is_size => Some("{start}"),
            text if is_unknown && !varies && self.is_number(variable) => {
                self.doubtful.extend((!is_size).then(|| variable.clone()));
                let is_last = text.is_some_and(|it| it.replace(' ', "").ends_with("-1"));
                Some(measure(is_last))
            }
            _ => None,
        };
        if let Some(text) = meaning {
            self.unknown.remove(variable);
            self.terms.numbers.insert(variable.clone(), text.to_owned());
        } else if is_unknown || varies {
            self.unknown.insert(variable.clone());
            self.terms.numbers.remove(variable);
        } else if value.is_some() {
            self.unknown.remove(variable);
            self.terms.numbers.remove(variable);
        }
    }

    fn is_number(&self, variable: &Variable) -> bool {
        let mut writers = self.steps.iter().filter(|it| it.writes.contains(variable));
        writers.any(|step| match &step.role {
            Role::Declaration(kind, name) if !kind.is_empty() => {
                words("int long size_t unsigned short").any(|it| kind.ends_with(it))
                    && step.compact().split('=').next() == Some(name)
            }
            _ => {
                let value = step.value().unwrap_or(step.node);
                let text = step.frame.parsed().compact(value);
                let makers = ["int(", "len(", "random.randint(", "randint("];
                makers.iter().any(|it| text.starts_with(it))
            }
        })
    }
}

/// The variables that a step of a loop counts with.
fn counters(step: &Step<'_>) -> Vec<Variable> {
    let text = step.compact();
    let is_pythons_head = step.is_head() && step.frame.language() == Language::Python;
    let counts = |(_, name): &&Variable| {
        let forms = ["@++", "++@", "@+=1", "@=@+1"].map(|it| it.replace('@', name));
        forms.iter().any(|it| text.contains(it)) || is_pythons_head && text == *name
    };
    step.writes.iter().filter(counts).cloned().collect()
}
