//! The variables outside a solution that are to hold the row's length.

use super::writer::Writer;
use rowpuzzle_program::Shape;

impl<'a> Writer<'a> {
    /// Gives the row's length to the globals that hold it, but for those `done`.
    pub fn set_lengths(&mut self, done: &[&String]) {
        for name in self.length_variables() {
            let statement = format!("{name} = {}", self.measure(name));
            if !done.contains(&name) {
                self.statements.push(statement);
            }
        }
    }

    /// Whether every call of ours gives this global the row's length.
    pub fn sets(&self, name: &str) -> bool {
        self.length_variables().iter().any(|it| *it == name)
    }

    /// The last position if the solution takes a variable for that, and nowhere for the length.
    pub fn measure(&self, name: &str) -> &'static str {
        let is_last = self.usage.bodies().any(|it| it.goals.contains(name))
            && !self.usage.bodies().any(|it| it.lengths.contains(name));
        if is_last { "{length} - 1" } else { "{length}" }
    }

    /// The globals that bound the solution's positions, and that it takes from elsewhere. One that
    /// its program never sets is left as it is.
    fn length_variables(&self) -> Vec<&'a String> {
        let (graph, reach) = (self.usage.graph, self.usage.graph.reach(self.usage.id));
        let is_length = |name: &String| {
            let users = graph.ids().filter(|&id| graph.body(id).uses(name));
            let (inside, outside): (Vec<_>, Vec<_>) = users.partition(|id| reach.contains(id));
            (inside.iter()).any(|&id| graph.flows_into(id, name, |body| &body.bounds))
                && !inside.iter().any(|&id| graph.body(id).may_change(name))
                && (!outside.is_empty() || graph.mains_running(self.usage.id).is_empty())
        };
        let lengths = graph.globals().filter(|(name, it)| {
            let is_variable = it.shape == Shape::Number && !it.constant && !it.of_object;
            let is_unset = !it.has_value || it.number == Some(0);
            is_variable && is_unset && self.exercise.has_row() && is_length(name)
        });
        lengths.map(|(name, _)| name).collect()
    }
}
