//! How a function uses its parameters, and what its callers write for them.

use std::collections::BTreeSet;

use rowpuzzle_program::{Body, CallGraph, Function, FunctionId, Param, Shape};

/// How many ways of placing the row and the start are tried, where their use leaves doubt.
const MOST_LAYOUTS: usize = 3;

/// Which parameters take the row and the start. The row may come from an object or a global.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub row: Option<usize>,
    pub start: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Usage<'a> {
    pub graph: &'a CallGraph<'a>,
    pub id: FunctionId,
}

impl<'a> Usage<'a> {
    pub fn function(self) -> &'a Function {
        self.graph.function(self.id)
    }

    /// Whether a fact holds of a variable, here or wherever it is passed on.
    pub fn is(self, name: &str, fact: fn(&Body) -> &BTreeSet<String>) -> bool {
        self.graph.flows_into(self.id, name, fact)
    }

    pub fn is_container(self, name: &str) -> bool {
        self.is(name, |body| &body.indexed)
            || self.function().body.methods_on(name).next().is_some()
    }

    /// The likeliest layouts. `start_first` settles the order where nothing else does.
    pub fn layouts(self, start_first: bool) -> Vec<Layout> {
        let params = &self.function().params;
        let best = |evidence: &dyn Fn(usize, &Param) -> Option<u8>| {
            let all = Vec::from_iter(
                params
                    .iter()
                    .enumerate()
                    .filter_map(|(at, param)| Some((at, evidence(at, param)?))),
            );
            let most = all.iter().map(|&(_, evidence)| evidence).max();
            let best = all
                .into_iter()
                .filter(|&(_, evidence)| Some(evidence) == most);
            Vec::from_iter(best.map(|(at, _)| Some(at)))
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
        rows.into_iter()
            .flat_map(with_starts)
            .take(MOST_LAYOUTS)
            .collect()
    }

    fn row_evidence(self, param: &Param) -> Option<u8> {
        let name = &param.name;
        let takes_steps_elsewhere = || {
            let mut bodies = self.graph.reached_bodies(self.id);
            bodies.any(|body| {
                body.step_sources
                    .iter()
                    .any(|source| !body.locals.contains(source))
            }) && !self.is(name, |body| &body.kept)
        };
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
        let names = &self.graph.outline.files[self.function().file].type_names;
        let kind = param.declared.trim_end_matches('*');
        (kind.starts_with("struct ") || names.get(kind).is_some_and(is_struct)).then_some(())?;
        let mut sources = self
            .graph
            .reached_bodies(self.id)
            .flat_map(|it| &it.step_sources);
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
        match 2 * steps + u8::from(self.is(name, |body| &body.positions)) {
            // A number that nothing is known of is still the start.
            0 if param.default.is_some()
                || self.is(name, |body| &body.bounds)
                || self.is(name, |body| &body.counted) =>
            {
                None
            }
            evidence => Some(evidence),
        }
    }

    /// What the function's own recursion passes for a parameter, unless that is the value that it got.
    pub fn passed_inside(self, index: usize) -> Vec<&'a str> {
        let function = self.function();
        let own = self
            .graph
            .calls_to(self.id)
            .into_iter()
            .filter(|&(caller, _)| caller == self.id);
        let texts = own.filter_map(|(_, call)| call.argument(function, index));
        let name = &function.params[index].name;
        let is_changed = function.body.assigns(name) || function.body.updated.contains(name);
        texts.filter(|&text| text != name || is_changed).collect()
    }

    /// What the code outside the recursion passes for a parameter, with the function that does.
    pub fn passed_outside(self, index: usize) -> Vec<(&'a str, FunctionId)> {
        let inside = self.graph.reach(self.id);
        let calls = self.graph.calls_to(self.id).into_iter();
        (calls.filter(|(caller, _)| !inside.contains(caller)))
            .filter_map(|(caller, call)| Some((call.argument(self.function(), index)?, caller)))
            .collect()
    }
}

/// The `b` of `a.b` or `a->b`.
pub(crate) fn member(text: &str) -> Option<&str> {
    text.rsplit_once(['.', '>']).map(|(_, name)| name)
}
