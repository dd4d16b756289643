//! One plan on trial.

use rowpuzzle_compare::Scope;
use rowpuzzle_exercise::Case;
use rowpuzzle_report::Finding;

use crate::job::Job;
use crate::language::{Language, Reproduction, Show};
use crate::plan::CallPlan;
use crate::recorder::{Recorder, Watch};
use crate::syntax::Function;
use crate::worker::{Program, Worker};

pub(super) struct Trial<'a> {
    pub job: &'a Job<'a>,
    pub language: &'static dyn Language,
    pub plan: &'a CallPlan,
    pub program: &'a Program,
    /// What there was to say about the build.
    pub remarks: &'a [Finding],
}

impl<'a> Trial<'a> {
    pub fn function(&self) -> &Function {
        self.job.graph.function(self.plan.function)
    }

    pub fn worker(&self) -> Worker<'_> {
        Worker::new(self.job, self.program, self.plan)
    }

    /// `None` if the solution's calls cannot be recorded.
    pub fn recorder(&self, watch: Watch) -> Option<Recorder<'a>> {
        Recorder::new(self.job, self.language, self.program, self.plan, watch)
    }

    pub fn file(&self) -> &str {
        &self.job.sources[self.function().file].name
    }

    /// What the solution is compared on.
    pub fn scope(&self) -> Scope {
        let (exercise, options) = (self.plan.exercise, self.job.options);
        let mut scope = Scope::new(exercise, options.rules(exercise.kata));
        scope.any_start &= self.plan.passes_start();
        // On half a processor, this and the longer rows still end before the deadline.
        scope.budget = std::time::Duration::from_secs(options.limits.seconds.into()) / 3;
        scope
    }

    /// How the student can make the call for a case.
    pub fn reproduce(&self, case: &Case, show: Show) -> String {
        let (graph, plan) = (self.job.graph, self.plan);
        match plan.set_up.main.is_some() || !plan.set_up.assigned.is_empty() {
            true => format!(
                "Run your program on the row {}, from square {}.",
                self.language.notation().row(case.row()),
                case.start()
            ),
            false => self.language.reproduce(&Reproduction {
                graph,
                plan,
                case,
                show,
            }),
        }
    }
}
