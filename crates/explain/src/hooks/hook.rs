//! What a language must say for hooks to be put in its source.

use tree_sitter::Node;

use rowpuzzle_program::{Parsed, Shape};

/// A function or a lambda, as it is written.
pub(crate) struct Definition<'t> {
    /// Its parameters' names.
    pub params: Vec<String>,
    pub body: Node<'t>,
    /// Whether the body is one expression, whose value it returns.
    pub is_expression: bool,
}

/// Something for the code to report. A number is that of a routine or of a site.
#[derive(Clone, Copy)]
pub(crate) enum Hook<'a, 't> {
    /// This definition is entered and left.
    Routine(usize, &'a Definition<'t>),
    /// This statement, which lies in that node, begins.
    Statement(usize, Node<'t>),
    /// This expression, which is a lambda's body, begins.
    Body(usize),
    /// The value of this expression is returned by that definition, of that shape.
    Result(Node<'t>, Shape),
    /// This expression begins, and is true or false.
    Test(usize),
    /// This condition chooses the site of this number if it holds, and the next if not.
    Choice(usize),
    /// This text stands in for the expression while the edit of this number is chosen.
    Edit(usize, &'a str),
}

/// A node, and the text to put before it and after it.
pub(crate) type Wrapping<'t> = (Node<'t>, String, String);

/// The wrappings of one file, given from the outside in.
#[derive(Default)]
pub(crate) struct Insertions {
    before: Vec<(usize, String)>,
    after: Vec<(usize, String)>,
}

impl Insertions {
    /// Says whether there was one.
    pub fn wrap(&mut self, wrapping: Option<Wrapping<'_>>) -> bool {
        let Some((node, before, after)) = wrapping else {
            return false;
        };
        self.before.push((node.start_byte(), before));
        self.after.push((node.end_byte(), after));
        true
    }

    /// In the order for those at one place: inner ends, outer ends, then beginnings.
    pub fn into_list(self) -> Vec<(usize, String)> {
        self.after.into_iter().rev().chain(self.before).collect()
    }
}

/// How one language's code is made to report what it does. The text calls that language's recorder.
pub(crate) struct Hooking {
    /// The definition that a node is, if it is one that can be hooked.
    pub definition: for<'t> fn(&Parsed, Node<'t>) -> Option<Definition<'t>>,
    /// Whether hooks inside a node could change what it means.
    pub is_closed: fn(&Parsed, Node<'_>) -> bool,
    /// `None` where the hook cannot be put.
    pub wrap: for<'t> fn(&Parsed, Node<'t>, Hook<'_, 't>) -> Option<Wrapping<'t>>,
    /// The files of the recorder, which defines what the hooks call.
    pub files: &'static [(&'static str, &'static str)],
    /// The statement that begins a case, given the placeholder of its row.
    pub begin: fn(Option<&str>) -> String,
    /// The statement that does so in a copy with edits.
    pub choose: &'static str,
}
