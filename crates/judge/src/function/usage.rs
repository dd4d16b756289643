//! How a function uses its parameters, and what its callers write for them.

use rowpuzzle_exercise::Kata;
use rowpuzzle_program::{
    Body, CallGraph, CallSite, Fact, Function, FunctionId, Param, Program, Shape,
};

use super::names::handout_kata;

/// How many ways of placing the row and the start are tried, where their use leaves doubt.
const MOST_LAYOUTS: usize = 3;

/// Which parameters take the row and the start. The row may come from an object or a global.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub row: Option<usize>,
    pub start: Option<usize>,
}

/// One function, as a part of its program.
#[derive(Clone, Copy)]
pub(crate) struct Usage<'a> {
    pub program: &'a Program,
    pub graph: &'a CallGraph<'a>,
    pub id: FunctionId,
}

impl<'a> Usage<'a> {
    /// Another function of the same program.
    pub fn of(self, id: FunctionId) -> Self {
        Self { id, ..self }
    }

    pub fn function(self) -> &'a Function {
        self.graph.function(self.id)
    }

    /// Its own body, and those of all that it may run.
    pub fn bodies(self) -> impl Iterator<Item = &'a Body> {
        self.graph.reached_bodies(self.id)
    }

    /// Whether a fact holds of a variable, here or wherever it is passed on.
    pub fn is(self, name: &str, fact: Fact) -> bool {
        self.graph.flows_into(self.id, name, fact)
    }

    pub fn is_container(self, name: &str) -> bool {
        self.is(name, |body| &body.indexed)
            || self.function().body.methods_on(name).next().is_some()
    }

    /// Whether it is a wrapper `Solvable(start, squares)`, with a length where C needs one. That says
    /// what the parameters mean, even if it hands them on in a wrong order.
    pub fn has_handouts_head(self) -> bool {
        let (start, row) = match &self.function().params[..] {
            [start, row] => (start, row),
            [start, row, last] if row.lacks_length && last.shape == Shape::Number => (start, row),
            _ => return false,
        };
        handout_kata(&self.function().name) == Some(Kata::Solvable)
            && [&start.name, &row.name] == ["start", "squares"]
            && !self.graph.may_recurse(self.id)
    }

    /// The likeliest layouts. `start_first` settles the order where nothing else does.
    pub fn layouts(self, start_first: bool) -> Vec<Layout> {
        if self.has_handouts_head() {
            let (start, row) = (Some(0), Some(1));
            return vec![Layout { row, start }];
        }
        let params = &self.function().params;
        let best = |evidence: &dyn Fn(usize, &Param) -> Option<u8>| {
            let all = Vec::from_iter((0..params.len()).map(|at| evidence(at, &params[at])));
            let most = all.iter().copied().max().flatten();
            let best = (0..all.len()).filter(|&at| most.is_some() && all[at] == most);
            Vec::from_iter(best.map(Some))
        };
        let mut rows = best(&|_, param| self.row_evidence(param));
        if start_first && params.iter().all(|param| param.shape == Shape::Unknown) {
            rows.reverse();
        }
        rows.extend(rows.is_empty().then_some(None));
        let with_starts = |row| {
            let mut starts =
                best(&|at, param| self.start_evidence(param).filter(|_| Some(at) != row));
            // Numbers that all look like bounds: one can be the length, and the other is the start.
            let mut numbers = (0..params.len()).filter(|&at| params[at].shape == Shape::Number);
            let has_two = numbers.clone().count() == 2 && params.len() == 3;
            let other =
                numbers.find(|&at| has_two && !self.is(&params[at].name, |body| &body.lengths));
            starts.extend(starts.is_empty().then_some(other));
            starts.into_iter().map(move |start| Layout { row, start })
        };
        let layouts = rows.into_iter().flat_map(with_starts);
        layouts.take(MOST_LAYOUTS).collect()
    }

    fn row_evidence(self, param: &Param) -> Option<u8> {
        let name = &param.name;
        let steps_outside = |body: &Body| !body.step_sources.is_subset(&body.locals);
        let takes_steps_elsewhere =
            || self.bodies().any(steps_outside) && !self.is(name, |body| &body.kept);
        match param.shape {
            Shape::Numbers | Shape::Unknown if self.is(name, |body| &body.step_sources) => Some(3),
            Shape::Numbers | Shape::Unknown if takes_steps_elsewhere() => None,
            Shape::Numbers | Shape::Unknown if self.is(name, |body| &body.indexed) => Some(2),
            Shape::Unknown if self.is_position(name) || param.default.is_some() => None,
            Shape::Numbers | Shape::Unknown => Some(1),
            _ => self.row_field(param).and(Some(0)),
        }
    }

    /// The field that the steps are taken from, if a parameter is a struct of C's that has it.
    pub fn row_field(self, param: &Param) -> Option<&'a str> {
        let is_struct = |it: &String| it.starts_with("struct");
        let names = &self.graph.file_of(self.id).type_names;
        let kind = param.declared.trim_end_matches('*');
        (kind.starts_with("struct ") || names.get(kind).is_some_and(is_struct)).then_some(())?;
        let mut sources = self.bodies().flat_map(|it| &it.step_sources);
        sources.find_map(|it| member(it))
    }

    fn is_position(self, name: &str) -> bool {
        self.is(name, |body| &body.stepped) || self.is(name, |body| &body.positions)
    }

    fn start_evidence(self, param: &Param) -> Option<u8> {
        let name = &param.name;
        if !matches!(param.shape, Shape::Number | Shape::Unknown) || self.is_container(name) {
            return None;
        }
        let steps =
            u8::from(self.is(name, |body| &body.stepped) && !self.is(name, |body| &body.steps));
        let evidence = 2 * steps + u8::from(self.is(name, |body| &body.positions));
        // A number that nothing is known of is still the start.
        let is_unknown = || {
            param.default.is_none()
                && !self.is(name, |body| &body.bounds)
                && !self.is(name, |body| &body.counted)
        };
        (evidence > 0 || is_unknown()).then_some(evidence)
    }

    /// What the function's own recursion passes for a parameter, unless that is the value that it got.
    pub fn passed_inside(self, index: usize) -> Vec<&'a str> {
        let (function, calls) = (self.function(), self.graph.calls_to(self.id));
        let own = calls.into_iter().filter(|&(caller, _)| caller == self.id);
        let texts = own.filter_map(|(_, call)| call.argument(function, index));
        let name = &function.params[index].name;
        let is_changed = function.body.assigns(name) || function.body.updated.contains(name);
        texts.filter(|&text| text != name || is_changed).collect()
    }

    /// What the code outside the recursion passes for a parameter.
    pub fn passed_outside(self, index: usize) -> impl Iterator<Item = &'a str> {
        let calls = self.outside_calls().into_iter();
        calls.filter_map(move |(_, call)| call.argument(self.function(), index))
    }

    /// The calls of the function that are not its own recursion, each with its caller.
    pub fn outside_calls(self) -> Vec<(FunctionId, &'a CallSite)> {
        let (inside, mut calls) = (self.graph.reach(self.id), self.graph.calls_to(self.id));
        calls.retain(|(caller, _)| !inside.contains(caller));
        calls
    }
}

/// The `b` of `a.b` or `a->b`.
pub(crate) fn member(text: &str) -> Option<&str> {
    text.rsplit_once(['.', '>']).map(|(_, name)| name)
}
