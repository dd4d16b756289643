//! The variables outside a solution that are to hold the row's length.

use super::writer::Writer;
use rowpuzzle_program::Shape;

impl<'a> Writer<'a> {
    /// Gives the row's length to the globals that hold it, but for those `done`.
    pub fn set_lengths(&mut self, done: &[&String]) {
        for name in self.length_variables() {
            if !done.contains(&name) {
                self.statements
                    .push(format!("{name} = {}", self.measure(name)));
            }
        }
    }

    /// Whether every call of ours gives this global the row's length.
    pub fn sets(&self, name: &str) -> bool {
        self.length_variables().iter().any(|it| *it == name)
    }

    /// The last position if the solution takes a variable for that, and nowhere for the length.
    pub fn measure(&self, name: &str) -> &'static str {
        let bodies = || self.usage.graph.reached_bodies(self.usage.id);
        let is_last = bodies().any(|it| it.goals.contains(name))
            && !bodies().any(|it| it.lengths.contains(name));
        if is_last { "{length} - 1" } else { "{length}" }
    }

    /// The globals that bound the solution's positions, and that it takes from elsewhere. One that
    /// its program never sets is left as it is.
    fn length_variables(&self) -> Vec<&'a String> {
        let (graph, reach) = (self.usage.graph, self.usage.graph.reach(self.usage.id));
        let is_length = |name: &String| {
            let all = graph.outline.functions.iter().enumerate();
            let (inside, outside): (Vec<_>, Vec<_>) = all
                .filter(|(_, it)| it.body.uses(name))
                .partition(|(id, _)| reach.contains(id));
            inside
                .iter()
                .any(|&(id, _)| graph.flows_into(id, name, |body| &body.bounds))
                && !inside.iter().any(|(_, it)| it.body.may_change(name))
                && (!outside.is_empty() || graph.mains_running(self.usage.id).is_empty())
        };
        let unset = graph.globals().filter(|(_, it)| {
            it.shape == Shape::Number
                && !it.constant
                && !it.of_object
                && (!it.has_value || it.number == Some(0))
        });
        unset
            .map(|(name, _)| name)
            .filter(|&it| self.exercise.has_row() && is_length(it))
            .collect()
    }
}
