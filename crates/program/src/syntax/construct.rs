//! The constructs that all languages have. Each language maps its grammar's nodes to them.

use tree_sitter::Node;

/// What a node is, with its parts.
pub enum Construct<'t> {
    /// A function or class of its own, and so no part of the body around it.
    Definition,
    /// An identifier.
    Name,
    /// What stands before the dot, the function's or constructor's name, and the arguments, which a
    /// reference to a method lacks.
    Call(Option<Node<'t>>, Node<'t>, Option<Node<'t>>),
    /// A parameter's name, and the value for it.
    NamedArgument(Node<'t>, Node<'t>),
    /// A container, and an index into it.
    Element(Node<'t>, Node<'t>),
    /// An object, and the name of a member of it.
    Member(Node<'t>, Node<'t>),
    /// A target, and the value that it is given.
    Assignment(Node<'t>, Node<'t>),
    /// Several targets or values side by side.
    Tuple,
    /// The left operand, the operator and the right operand.
    Operation(Node<'t>, Node<'t>, Node<'t>),
    /// What 1 is added to or subtracted from, in place.
    Increment(Node<'t>),
    /// An expression whose value is thrown away.
    Statement,
    /// A sequence of statements.
    Block,
    /// A `return`.
    Return,
    /// Values written out between brackets or braces.
    ArrayLiteral,
    /// A `for`, `while` or `do`.
    Loop,
    /// The `for` of a comprehension.
    Comprehension,
}

/// How to read one language's trees.
pub struct Grammar {
    /// What a node is, if it is one of the constructs.
    pub construct: for<'t> fn(Node<'t>) -> Option<Construct<'t>>,
    /// The names of the local variables that a node declares.
    pub declared: for<'t> fn(Node<'t>) -> Vec<Node<'t>>,
    /// The functions whose call means printing.
    pub printers: &'static [&'static str],
    /// The stream whose use does.
    pub stream: Option<&'static str>,
}
