//! The ways of calling one function, in the order in which they are trusted.

use rowpuzzle_exercise::{AnswerType, Exercise, Kata};
use rowpuzzle_report::Basis;

use super::assigned::with_globals_assigned;
use super::call::{Argument, CallPlan, Main, SetUp};
use super::candidates::Candidate;
use super::guesses::{Choices, combinations};
use super::observed::{Observation, SeenCall};
use super::set_up::{Lengths, object, prepared_elsewhere};
use super::usage::{Layout, Usage};
use crate::options::Options;
use crate::syntax::{CallGraph, FunctionId};

pub(crate) struct Planner<'a> {
    usage: Usage<'a>,
    candidate: &'a Candidate,
    exercise: Exercise,
    is_declared: bool,
    lengths: Lengths,
    /// Where the program that runs the function starts, if it can be run.
    main: Option<FunctionId>,
}

impl<'a> Planner<'a> {
    pub fn new(graph: &'a CallGraph<'a>, options: &Options, candidate: &'a Candidate) -> Self {
        let usage = Usage {
            graph,
            id: candidate.function,
        };
        let exercise = options.exercise(candidate.kata);
        let mut mains = graph.mains_running(usage.id).into_iter();
        Self {
            usage,
            candidate,
            exercise,
            is_declared: options.entry.is_some(),
            lengths: Lengths::of(usage),
            main: mains.find(|&main| exercise.has_row() && !graph.function(main).needs_object),
        }
    }

    /// The plans that need no look at the running program: those with the handout's parameters.
    pub fn first(&self) -> Vec<CallPlan> {
        let is_plain = |plan: &CallPlan| {
            let length = plan
                .arguments
                .iter()
                .position(|&one| one == Argument::Length);
            let is_read = |index| self.usage.read(index) == Some(Argument::Length);
            matches!(plan.basis, Basis::Declared | Basis::Handout)
                && (self.main.is_none() || length.is_none_or(is_read))
        };
        self.unobserved().into_iter().take_while(is_plain).collect()
    }

    /// A plan that runs the program and describes its calls to these functions.
    pub fn watching(&self, watched: Vec<FunctionId>) -> Option<CallPlan> {
        let main = Main {
            function: self.main?,
            watched,
            skipped: 0,
            example_length: 0,
            replaces_example: false,
            renews_globals: false,
        };
        let mut plan = self.through(
            main,
            vec![Argument::Given; self.usage.function().params.len()],
            Vec::new(),
        );
        // A description comes back as a list of numbers.
        plan.exercise = Kata::Solvable.exercise();
        plan.exercise.answer = AnswerType::Path;
        Some(plan)
    }

    /// Whether the running program could show anything that the first plans leave out.
    pub fn needs_watching(&self) -> bool {
        self.first().is_empty() || self.leans_on_program()
    }

    fn leans_on_program(&self) -> bool {
        let Usage { graph, id } = self.usage;
        prepared_elsewhere(graph, id, false).is_some()
            || self.usage.function().needs_object
                && self
                    .usage
                    .graph
                    .reached_bodies(id)
                    .any(|body| !body.members_of.is_empty())
            || self.lengths.readings(false)[0] != self.lengths.all_replaced()
    }

    /// The plans that follow the first, given the calls that the program was seen to make.
    pub fn later(&self, seen: &[SeenCall]) -> Vec<CallPlan> {
        let mut layouts = self.candidate.layouts.iter();
        let observed = layouts.find_map(|&layout| {
            Some(self.observed(layout, &Observation::new(self.usage, layout, seen)?))
        });
        let mut plans = observed.unwrap_or_default();
        let is_settled = !plans.is_empty();
        plans.extend(
            self.unobserved()
                .into_iter()
                .filter(|plan| !is_settled || plan.basis != Basis::Guessed),
        );
        plans.extend(self.counted_from_one(&plans));
        if plans.iter().all(|plan| plan.set_up.main.is_none()) {
            plans.extend(self.in_place_of_program());
        }
        let first = self.first();
        let mut new: Vec<CallPlan> = Vec::new();
        for plan in plans {
            if !first
                .iter()
                .chain(&new)
                .any(|old| old.arguments == plan.arguments && old.set_up == plan.set_up)
            {
                new.push(plan);
            }
        }
        new
    }

    /// The plans that prepare the globals themselves.
    fn in_place_of_program(&self) -> Vec<CallPlan> {
        let lists = combinations(&self.choices(self.candidate.layouts[0]).0);
        let likeliest = lists
            .into_iter()
            .take(2)
            .filter(|_| self.exercise.has_row());
        likeliest
            .flat_map(|list| self.with_set_ups(list, Basis::Guessed).into_iter().take(1))
            .flat_map(|plan| with_globals_assigned(self.usage, &plan))
            .collect()
    }

    /// The plan for when no other has been seen to work: the program's arrays may have more room
    /// than ours, and the function may use it all.
    pub fn last_resort(&self) -> Option<CallPlan> {
        let mut plan = self.unobserved().into_iter().next()?;
        let replaced = self.lengths.all_replaced();
        (self.lacks_length(&plan.arguments) && plan.set_up.globals != replaced).then_some(())?;
        (plan.set_up.globals, plan.basis) = (replaced, Basis::Guessed);
        Some(plan)
    }

    fn lacks_length(&self, arguments: &[Argument]) -> bool {
        let mut params = self.usage.function().params.iter().zip(arguments);
        params.any(|(param, &argument)| argument == Argument::Row && param.lacks_length)
    }

    fn knows_length(&self, arguments: &[Argument]) -> bool {
        !self.lacks_length(arguments)
            || arguments
                .iter()
                .any(|one| matches!(one, Argument::Length | Argument::Last))
    }

    /// The guesses, as far as the calls that can be read leave them open, and whether those calls
    /// settled any.
    fn choices(&self, layout: Layout) -> (Vec<Choices>, bool) {
        let (mut choices, mut is_read) = (self.candidate.choices(self.usage, layout), false);
        for (index, choices) in choices.iter_mut().enumerate() {
            if let Some(argument) = self.usage.read(index).filter(|_| choices.len() > 1) {
                (*choices, is_read) = (vec![argument], true);
            }
        }
        // A helper to which its wrapper always passes square 0 need not work from any other.
        let is_helper =
            choices.iter().flatten().any(|one| one.is_extra()) && !self.candidate.has_handout_name;
        if let Some(start) = layout.start.filter(|_| is_helper) {
            let passed = self.usage.passed_outside(start);
            let is_wrapper = |id| {
                self.usage.graph.function(id).body.returns_value
                    && !self.usage.graph.function(id).is_main
            };
            if !passed.is_empty()
                && passed
                    .iter()
                    .all(|&(text, id)| text == "0" && is_wrapper(id))
            {
                choices[start] = vec![Argument::Number(0)];
            }
        }
        (choices, is_read)
    }

    fn unobserved(&self) -> Vec<CallPlan> {
        let mut plans = Vec::new();
        for (place, &layout) in self.candidate.layouts.iter().enumerate() {
            let (choices, is_read) = self.choices(layout);
            let lists = combinations(&choices);
            let is_only = lists.len() == 1 && self.candidate.layouts.len() == 1;
            for arguments in lists {
                let basis = match () {
                    () if self.is_declared && is_only && !is_read => Basis::Declared,
                    () if self.has_handouts_parameters(&arguments) && place == 0 => Basis::Handout,
                    () if is_only && is_read => Basis::Observed,
                    () => Basis::Guessed,
                };
                plans.extend(self.with_set_ups(arguments, basis));
            }
        }
        // A capacity that is the only bound may stand for squares that the program pads.
        let unbounded = plans
            .first()
            .is_some_and(|plan| !self.knows_length(&plan.arguments));
        if let Some(mut plan) = plans.first().cloned().filter(|_| unbounded) {
            (plan.set_up.globals, plan.basis) = (self.lengths.all_replaced(), Basis::Guessed);
            plans.push(plan);
        }
        plans.retain(|plan| !self.exercise.has_row() || plan.passes(Argument::Row));
        plans
    }

    /// A C array comes with its length, and a solution for `rowpuzzle_compare` with a context.
    fn has_handouts_parameters(&self, arguments: &[Argument]) -> bool {
        let lengths = arguments
            .iter()
            .filter(|&&one| one == Argument::Length)
            .count();
        let is_needed = self.lacks_length(arguments) || !self.exercise.has_row();
        lengths <= usize::from(is_needed)
            && arguments
                .iter()
                .all(|&one| !one.is_extra() || one == Argument::Null)
    }

    fn with_set_ups(&self, arguments: Vec<Argument>, basis: Basis) -> Vec<CallPlan> {
        let Usage { graph, id } = self.usage;
        let set_up = object(graph, id, &arguments);
        let has_row = set_up.constructor.is_some() || arguments.contains(&Argument::Row);
        let knows_length = self.knows_length(&arguments) && (has_row || !self.exercise.has_row());
        let readings = self.lengths.readings(knows_length);
        let plan = |(place, globals)| CallPlan {
            exercise: self.exercise,
            function: id,
            set_up: SetUp {
                globals,
                ..set_up.clone()
            },
            arguments: arguments.clone(),
            basis: if place == 0 { basis } else { Basis::Guessed },
        };
        readings.into_iter().enumerate().map(plan).collect()
    }

    /// The plans that make the calls as the program does, then one that lets it make them.
    fn observed(&self, layout: Layout, observation: &Observation<'_>) -> Vec<CallPlan> {
        let guesses = self.candidate.choices(self.usage, layout);
        let choices = Vec::from_iter(
            (0..guesses.len()).map(|index| observation.choices(index, &guesses[index])),
        );
        let lists = combinations(&choices).into_iter();
        let mut plans =
            Vec::from_iter(lists.flat_map(|list| self.with_set_ups(list, Basis::Observed)));
        plans.retain(|plan| plan.passes(Argument::Row));
        let example = observation.example();
        let mut written = self
            .usage
            .graph
            .outline
            .files
            .iter()
            .flat_map(|file| &file.literals.rows);
        let replaces_example = written.any(|(_, row)| row == example);
        let has_room = (0..choices.len()).any(|index| observation.has_room(index));
        let Some(main) = self
            .main
            .filter(|_| plans.is_empty() || has_room || self.leans_on_program())
        else {
            return plans;
        };
        let params = &self.usage.function().params;
        // What we cannot describe may hold the start, or point into the row.
        let is_unknown =
            |index: usize| choices[index].is_empty() && params[index].shape.may_be_container();
        let has_unknown = layout.row.is_some() && (0..params.len()).any(is_unknown);
        let argument = |index: usize| match choices[index].first() {
            Some(Argument::Row)
                if params[index].lacks_length
                    && replaces_example
                    && (has_unknown || observation.has_room(index)) =>
            {
                Argument::Given
            }
            Some(Argument::Start) if has_unknown && !observation.is_uniform() => Argument::Given,
            Some(Argument::RowCopy | Argument::Numbers(_) | Argument::Flags(_))
                if replaces_example =>
            {
                Argument::Given
            }
            Some(&argument) => argument,
            None => Argument::Given,
        };
        let arguments = Vec::from_iter((0..params.len()).map(argument));
        let keeps_start = layout
            .start
            .is_some_and(|start| arguments[start] == Argument::Given);
        if (replaces_example || arguments.contains(&Argument::Row))
            && (!keeps_start || observation.starts_at(0))
        {
            let main = Main {
                function: main,
                watched: Vec::new(),
                skipped: usize::from(observation.count() > 1),
                example_length: example.len(),
                replaces_example,
                renews_globals: layout.row.is_none(),
            };
            let mut globals = self
                .lengths
                .readings(layout.row.is_some_and(|row| !params[row].lacks_length))
                .swap_remove(0);
            let fitting = self.usage.graph.globals().filter(|(_, global)| {
                global.replaceable && global.number == Some(example.len() as i64)
            });
            globals.extend(
                fitting
                    .filter(|_| replaces_example && !arguments.contains(&Argument::Row))
                    .map(|(name, _)| (name.clone(), Argument::Length)),
            );
            globals.sort_by(|one, other| one.0.cmp(&other.0));
            globals.dedup_by(|one, other| one.0 == other.0);
            plans.push(self.through(main, arguments, globals));
        }
        plans
    }

    fn through(
        &self,
        main: Main,
        arguments: Vec<Argument>,
        globals: Vec<(String, Argument)>,
    ) -> CallPlan {
        CallPlan {
            exercise: self.exercise,
            function: self.usage.id,
            arguments,
            set_up: SetUp {
                globals,
                main: Some(main),
                ..SetUp::default()
            },
            basis: Basis::Observed,
        }
    }

    /// A handout that names the function counts from 0. Any other program may start it on square 1.
    fn counted_from_one(&self, plans: &[CallPlan]) -> Option<CallPlan> {
        let mut plan = plans
            .first()
            .filter(|_| !self.candidate.has_handout_name)?
            .clone();
        let start = plan
            .arguments
            .iter()
            .position(|&one| one == Argument::Start)?;
        let passed = self.usage.passed_outside(start);
        (plan.arguments[start], plan.basis) = (Argument::StartFromOne, Basis::Observed);
        (!passed.is_empty() && passed.iter().all(|&(text, _)| text == "1")).then_some(plan)
    }
}
