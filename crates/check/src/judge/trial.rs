//! One plan on trial.

use rowpuzzle_compare::Scope;
use rowpuzzle_exercise::Case;

use crate::job::Job;
use crate::language::{Language, Reproduction, Show};
use crate::plan::{Argument, CallPlan};
use crate::syntax::Function;

pub(super) struct Trial<'a> {
    pub job: &'a Job<'a>,
    pub language: &'static dyn Language,
    pub plan: &'a CallPlan,
}

impl Trial<'_> {
    pub fn function(&self) -> &Function {
        self.job.graph.function(self.plan.function)
    }

    pub fn file(&self) -> &str {
        &self.job.sources[self.function().file].name
    }

    /// What the solution is compared on.
    pub fn scope(&self) -> Scope {
        let (exercise, options) = (self.plan.exercise, self.job.options);
        let mut scope = Scope::new(exercise, options.rules(exercise.kata));
        scope.any_start &= self.plan.passes(Argument::Start);
        // On half a processor, this and the longer rows still end before the deadline.
        scope.budget = std::time::Duration::from_secs(options.limits.seconds.into()) / 3;
        scope
    }

    /// The call for a case, as a line of the student's language.
    pub fn reproduce(&self, case: &Case, show: Show) -> String {
        let (graph, plan) = (self.job.graph, self.plan);
        self.language.reproduce(&Reproduction {
            graph,
            plan,
            case,
            show,
        })
    }
}
