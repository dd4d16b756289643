//! Filling in our templates of text files.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Value};

/// The template's text with `values`. A line that holds only a tag leaves nothing behind. The filter
/// `quoted` makes a string literal of Java or Python.
pub(crate) fn render(template: &str, values: Value) -> String {
    let syntax = SyntaxConfig::builder()
        .trim_blocks(true)
        .keep_trailing_newline(true)
        .build();
    let mut templates = Environment::new();
    templates.set_syntax(syntax.expect("the delimiters are the usual ones"));
    templates.add_filter("quoted", |text: &str| serde_json::json!(text).to_string());
    let text = templates.render_str(template, values);
    text.expect("the templates are ours, and tested")
}
