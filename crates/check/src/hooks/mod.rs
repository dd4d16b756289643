//! The hooks that make our copy of a solution report what it does. They are idle unless a recorder
//! wakes them, so one build serves both to judge a solution and to record it.

mod forms;
mod sites;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use rowpuzzle_record::Code;
use rowpuzzle_submission::Source;

use crate::syntax::{CallGraph, FunctionId, Hooking, Parsed};
use sites::{Known, Lister};

/// The hooks of the build in progress, if it has any.
#[derive(Default)]
pub(crate) struct Hooks(RefCell<Option<Arc<Listing>>>);

/// The hooks for one solution.
#[derive(Default)]
pub(crate) struct Listing {
    pub code: Code,
    /// Whether every function that the solution may call has its hooks.
    pub is_whole: bool,
    /// Each source's name, and what to insert where.
    insertions: BTreeMap<String, Vec<(usize, String)>>,
}

impl Listing {
    /// `None` if the entry itself cannot be hooked, or the deadline passes.
    pub fn new(
        (hooking, grammar): (&Hooking, &tree_sitter::Language),
        sources: &[Source],
        graph: &CallGraph<'_>,
        entry: FunctionId,
        deadline: Instant,
    ) -> Option<Self> {
        let (reach, entry) = (graph.reach(entry), graph.function(entry));
        let mut listing = Self {
            is_whole: true,
            ..Self::default()
        };
        for (file, source) in sources.iter().enumerate() {
            let functions = graph.outline.functions.iter().enumerate();
            let known = functions.filter(|(_, it)| it.file == file).map(|(id, it)| {
                let is_reached = reach.contains(&id) && !it.is_constructor;
                let known = Known {
                    name: it.name.clone(),
                    returns: it.returns,
                    is_reached,
                    may_recurse: is_reached && graph.reaches_recursion(id),
                };
                (it.span.start, known)
            });
            let mut known = BTreeMap::from_iter(known);
            if !known.values().any(|it| it.is_reached) {
                continue;
            }
            let lister = Lister {
                hooking,
                parsed: &Parsed::new(source, grammar, deadline)?,
                file,
                known: &mut known,
                code: &mut listing.code,
                before: Vec::new(),
                after: Vec::new(),
            };
            listing
                .insertions
                .insert(source.name.clone(), lister.list());
            listing.is_whole &= !known.values().any(|it| it.is_reached);
            if file == entry.file && known.contains_key(&entry.span.start) {
                return None;
            }
        }
        Some(listing)
    }

    /// What to insert where in a source, in order.
    pub fn insertions(&self, source: &Source) -> Vec<(usize, String)> {
        self.insertions
            .get(&source.name)
            .cloned()
            .unwrap_or_default()
    }
}

impl Hooks {
    pub fn during<T>(&self, listing: &Arc<Listing>, build: impl FnOnce() -> T) -> T {
        self.0.replace(Some(Arc::clone(listing)));
        let built = build();
        self.0.take();
        built
    }

    /// What to insert in a source. No other edit at the same place may come first.
    pub fn insertions(&self, source: &Source) -> Vec<(usize, String)> {
        let listing = self.0.borrow();
        listing
            .as_ref()
            .map(|it| it.insertions(source))
            .unwrap_or_default()
    }
}
