//! Choosing among the functions that could be the solution.

use rowpuzzle_compare::Kata;

use super::{Entry, Finder, JUMPS, Role, names};

/// Each costs another build and run when a solution fails.
const MOST_STAND_BYS: usize = 2;

/// A function to try if the chosen one gives wrong answers.
#[derive(Clone, Debug)]
pub(crate) struct StandBy {
    pub entry: Entry,
    /// Whether the chosen one is a wrapper round it.
    pub is_wrapped: bool,
}

impl Finder<'_> {
    fn calls(&self, from: &Entry, to: &Entry) -> bool {
        self.graph.reach(from.function).contains(&to.function)
    }

    /// Whether `outer` is the way in to `inner`, so that `inner` is only its helper.
    fn wraps(&self, outer: &Entry, inner: &Entry) -> bool {
        let (outer_name, inner_name) = (
            &self.graph.function(outer.function).name,
            &self.graph.function(inner.function).name,
        );
        if outer.function == inner.function
            || !self.calls(outer, inner)
            || self.is_scaffolding(outer.function)
        {
            return false;
        }
        let exact = |name: &str| names::handout_kata(name).is_some();
        let loses_start = outer.kata.exercise().any_start()
            && inner.has(&Role::Start)
            && !outer.has(&Role::Start);
        match () {
            () if self.calls(inner, outer) => false,
            () if self.graph.reaches_recursion(outer.function)
                && !self.graph.reaches_recursion(inner.function) =>
            {
                true
            }
            () if loses_start => inner.extras() > 0 && !exact(inner_name),
            () if exact(inner_name) && !exact(outer_name) => {
                let is_the_way_in = outer.kata.exercise().any_start()
                    && outer.extras() == 0
                    && self.main_calls(outer.function)
                    && !self.main_calls(inner.function);
                is_the_way_in
                    || outer.extras() < inner.extras()
                    || outer.kata == Kata::RowPuzzle && inner.has(&Role::Start)
            }
            () => outer.extras() <= inner.extras(),
        }
    }

    /// The fittest outermost candidate, and any other that is named for a different kata.
    pub(super) fn choose(&self, candidates: Vec<Entry>) -> Vec<Entry> {
        let is_helper = |inner: &Entry| candidates.iter().any(|outer| self.wraps(outer, inner));
        let mut outermost: Vec<&Entry> = candidates
            .iter()
            .filter(|entry| !is_helper(entry))
            .collect();
        // Of two definitions in one Python file, the later counts.
        outermost.sort_by_key(|entry| {
            let function = self.graph.function(entry.function);
            (
                -entry.fitness,
                function.file,
                std::cmp::Reverse(function.line),
            )
        });
        let mut chosen: Vec<Entry> = Vec::new();
        for &entry in &outermost {
            let reach = self.graph.reach(entry.function);
            let apart = |other: &Entry| {
                other.kata != entry.kata && reach.is_disjoint(&self.graph.reach(other.function))
            };
            let named =
                names::handout_kata(&self.graph.function(entry.function).name) == Some(entry.kata);
            if chosen.is_empty() || named && chosen.iter().all(apart) {
                let mut entry = self.first_version(entry, &outermost);
                entry.stand_bys = self.stand_bys(&entry, &candidates);
                chosen.push(entry);
            }
        }
        chosen
    }

    /// A function that the handout or the user does not name is a guess: it may only show the
    /// solution's result, or be an abandoned attempt. The others that have the handout's parameters
    /// and as good a name stand by. One that `chosen` wraps needs a better name, or a fault in the
    /// wrapper would pass.
    fn stand_bys(&self, chosen: &Entry, all: &[Entry]) -> Vec<StandBy> {
        let function = |entry: &Entry| self.graph.function(entry.function);
        if self.options.entry.is_some() || names::handout_kata(&function(chosen).name).is_some() {
            return Vec::new();
        }
        let aptness = |entry: &Entry| names::aptness(&function(entry).name, entry.kata);
        let is_wrapped = |other: &Entry| self.calls(chosen, other) && !self.calls(other, chosen);
        let could_be_it = |other: &&Entry| {
            let is_abandoned = self.main_calls(chosen.function)
                && !self.main_calls(other.function)
                && !self.calls(chosen, other);
            other.function != chosen.function
                && !is_abandoned
                && aptness(other) >= aptness(chosen) + u8::from(is_wrapped(other))
                && function(other).file == function(chosen).file
                && (other.kata == chosen.kata
                    || other.kata.exercise().any_start() && chosen.kata.exercise().any_start())
                && other.has(&Role::Start) == (other.kata != Kata::RowPuzzle)
                && other.extras() + other.doubts() == 0
        };
        let mut others: Vec<&Entry> = all.iter().filter(could_be_it).collect();
        others.sort_by_key(|other| -other.fitness);
        let stand_by = |other: &Entry| StandBy {
            entry: other.clone(),
            is_wrapped: is_wrapped(other),
        };
        others
            .into_iter()
            .take(MOST_STAND_BYS)
            .map(stand_by)
            .collect()
    }

    /// Of the files that each have a function like `best`, the first counts. A starter file's stub
    /// fits too poorly to be like it.
    fn first_version(&self, best: &Entry, all: &[&Entry]) -> Entry {
        let function = |entry: &Entry| self.graph.function(entry.function);
        let is_version = |other: &&Entry| {
            other.kata == best.kata
                && function(other)
                    .name
                    .eq_ignore_ascii_case(&function(best).name)
                && other.fitness > best.fitness - JUMPS
        };
        let mut versions: Vec<&Entry> = all.iter().copied().filter(is_version).collect();
        versions.sort_by_key(|version| function(version).file);
        Entry {
            rivals: versions[1..].iter().map(|one| one.function).collect(),
            ..versions[0].clone()
        }
    }
}
