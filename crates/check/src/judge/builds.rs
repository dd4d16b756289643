//! The workers of one solution. Plans that differ only in their arguments share one.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread;

use rowpuzzle_compare::prepare_cases;
use rowpuzzle_report::Finding;

use super::trial::Trial;
use crate::job::{Job, Run};
use crate::language::{Reproduction, Show};
use crate::obstacle::Obstacle;
use crate::parse::LanguageSources;
use crate::plan::CallPlan;
use crate::recorder;
use crate::syntax::CallGraph;
use crate::worker::Program;

type Build<'a> = Result<(Job<'a>, Program, Vec<Finding>), Obstacle>;

pub(super) struct Builds<'a> {
    pub part: &'a LanguageSources,
    pub graph: &'a CallGraph<'a>,
    pub run: &'a Run<'a>,
    made: RefCell<Vec<(CallPlan, Rc<Build<'a>>)>>,
}

impl<'a> Builds<'a> {
    pub fn new(part: &'a LanguageSources, graph: &'a CallGraph<'a>, run: &'a Run<'a>) -> Self {
        Self {
            part,
            graph,
            run,
            made: RefCell::default(),
        }
    }

    /// Does `work` with the plan's worker, which is built if it has to be.
    pub fn with<T>(
        &self,
        plan: &CallPlan,
        work: impl FnOnce(&Trial<'_>) -> T,
    ) -> Result<T, Obstacle> {
        let old = self
            .made
            .borrow()
            .iter()
            .position(|(other, _)| other.has_same_build(plan));
        let place = old.unwrap_or_else(|| {
            let mut made = self.made.borrow_mut();
            made.push((plan.clone(), Rc::new(self.build(plan))));
            made.len() - 1
        });
        let build = Rc::clone(&self.made.borrow()[place].1);
        let (job, program, remarks) = (*build).as_ref().map_err(Obstacle::clone)?;
        Ok(work(&Trial {
            job,
            language: self.part.language,
            plan,
            program,
            remarks,
        }))
    }

    /// The plan's call on one of the handout's examples, in the student's language.
    pub fn call_text(&self, plan: &CallPlan) -> String {
        let (graph, case) = (self.graph, &plan.exercise.examples()[1]);
        let function = graph.function(plan.function);
        let names = Vec::from_iter(function.params.iter().map(|param| param.name.as_str()));
        match &plan.set_up.main {
            Some(main) => format!(
                "{}({}), from {}",
                function.name,
                names.join(", "),
                graph.function(main.function).name
            ),
            None if !plan.set_up.assigned.is_empty() => format!(
                "{}({}), after setting {}",
                function.name,
                names.join(", "),
                plan.assigned().join(", ")
            ),
            None => self.part.language.reproduce(&Reproduction {
                graph,
                plan,
                case,
                show: Show::Nothing,
            }),
        }
    }

    fn build(&self, plan: &CallPlan) -> Build<'a> {
        let (job, mut remarks) = (
            Job::new(&self.part.sources, self.graph, self.run)?,
            Vec::new(),
        );
        // The compiler leaves a processor free. With no thread to be had, the comparison makes them.
        let exercise = plan.exercise;
        let _ = thread::Builder::new().spawn(move || prepare_cases(&exercise));
        let program = match plan.set_up.main {
            Some(_) => self.part.language.build(&job, plan, &mut remarks),
            None => recorder::build(self.part.language, &job, plan, &mut remarks),
        }?;
        Ok((job, program, remarks))
    }
}
