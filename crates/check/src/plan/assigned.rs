//! Guessing what a program would have put into its globals, where it cannot be run that far.

use super::call::Argument::{self, Empty, Flags, Last, Length, Number, Numbers, Truth};
use super::call::{CallPlan, Container};
use super::guesses::{Choices, combinations};
use super::set_up::preparer;
use super::usage::Usage;
use crate::syntax::{Body, Global, words};

/// A worker takes no more arguments.
const MOST_GLOBALS: usize = 4;
const MOST_READINGS: usize = 2;

/// The plan once for each likely way to prepare the globals that the solution uses. There is none
/// if the program prepares none, or one that we have no value for.
pub(super) fn with_globals_assigned(usage: Usage<'_>, plan: &CallPlan) -> Vec<CallPlan> {
    // A program that has its row in a global solves one puzzle a run, so all of them are fresh.
    let has_global_row = !plan.passes(Argument::Row);
    let globals = usage.graph.globals().map(|(name, global)| Variable {
        usage,
        name,
        global,
    });
    let wanted = globals.filter(|it| {
        it.inside().next().is_some()
            && !it.global.constant
            && plan.set_up.globals.iter().all(|(name, _)| name != it.name)
            && (has_global_row || it.is_prepared())
    });
    let (names, choices): (Vec<_>, Vec<_>) =
        (wanted.map(|it| (it.name.to_owned(), it.choices(has_global_row)))).unzip();
    let assign = |arguments| {
        let mut plan = plan.clone();
        plan.set_up.assigned = names.iter().cloned().zip(arguments).collect();
        Some(plan)
            .filter(|plan| plan.passes(Argument::Row) && (1..=MOST_GLOBALS).contains(&names.len()))
    };
    let readings = combinations(&choices).into_iter().take(MOST_READINGS);
    readings.filter_map(assign).collect()
}

struct Variable<'a> {
    usage: Usage<'a>,
    name: &'a str,
    global: &'a Global,
}

impl Variable<'_> {
    /// The solution's functions that use it.
    fn inside(&self) -> impl Iterator<Item = Usage<'_>> {
        let graph = self.usage.graph;
        let all = graph.reach(self.usage.id).into_iter();
        all.map(move |id| Usage { graph, id })
            .filter(|it| it.function().body.uses(self.name))
    }

    /// The other functions that use it.
    fn outside(&self) -> impl Iterator<Item = &Body> {
        let reach = self.usage.graph.reach(self.usage.id);
        let all = self.usage.graph.outline.functions.iter().enumerate();
        all.filter(move |(id, it)| !reach.contains(id) && it.body.uses(self.name))
            .map(|(_, it)| &it.body)
    }

    /// Whether it gets its value for each puzzle, and not once for all.
    fn is_prepared(&self) -> bool {
        let graph = self.usage.graph;
        let follows_another = graph.globals().any(|(name, other)| {
            name != self.name
                && !other.constant
                && other.number.is_none()
                && self.global.words.contains(name)
        });
        follows_another
            || preparer(graph, self.usage.id, self.name, true).is_some()
            || !self.is_changed() && self.outside().next().is_some()
    }

    fn is_changed(&self) -> bool {
        self.inside().any(|it| {
            let body = &it.function().body;
            body.may_change(self.name) || body.updated.contains(self.name)
        })
    }

    /// What it may hold at the start of a puzzle, likeliest first.
    fn choices(&self, may_be_row: bool) -> Choices {
        let name = self.name;
        let is = |fact| self.inside().any(|it| it.is(name, fact));
        let calls = |methods: &[&str]| {
            let mut all = self
                .inside()
                .flat_map(|it| it.function().body.methods_on(name));
            all.any(|method| methods.contains(&method))
        };
        let mut values = self.outside().flat_map(|body| &body.copies);
        let value = values.find(|(to, _)| to == name).map(|(_, from)| from);
        let written = value.map_or(self.global.words.clone(), |value| {
            words(value).map(str::to_owned).collect()
        });
        let says = |word: &str| written.iter().any(|it| it.eq_ignore_ascii_case(word));
        match value.map(|value| (value.parse(), value.to_lowercase().parse())) {
            _ if is(|body| &body.step_sources) && may_be_row => vec![Argument::Row],
            _ if is(|body| &body.step_sources) => Vec::new(),
            _ if calls(&["append"]) => vec![Empty(Container::List)],
            _ if calls(&["add", "push_back", "insert", "put"]) => vec![Empty(Container::Set)],
            _ if is(|body| &body.indexed) && self.global.words.contains("Integer") => {
                vec![Numbers(0)]
            }
            _ if is(|body| &body.indexed) => vec![Flags(false), Empty(Container::Dict)],
            _ if is(|body| &body.bounds) && !self.is_changed() => match () {
                () if says("1") => vec![Last],
                () if says("len") || says("length") => vec![Length],
                () => Vec::from_iter(self.inside().take(1).flat_map(|it| it.bound(name))),
            },
            Some((Ok(number), _)) => vec![Number(number)],
            Some((_, Ok(truth))) => vec![Truth(truth)],
            None if self.is_changed()
                && !says("true")
                && written
                    .iter()
                    .all(|it| !it.starts_with(|c| ('1'..='9').contains(&c))) =>
            {
                vec![Number(0)]
            }
            _ => Vec::new(),
        }
    }
}
