//! Fills in HTML and XML files.

use std::io::{self, Write};

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Value};

/// Named templates. Those whose names end in `.html` or `.xml` have every value escaped.
pub struct Templates(Environment<'static>);

impl Templates {
    /// Compiles pairs of a name and its source.
    pub fn new(sources: &[(&'static str, &'static str)]) -> io::Result<Self> {
        let mut templates = Environment::new();
        let mut syntax = SyntaxConfig::builder();
        syntax.trim_blocks(true).lstrip_blocks(true);
        let syntax = syntax.keep_trailing_newline(true).build();
        templates.set_syntax(syntax.map_err(io::Error::other)?);
        for (name, source) in sources {
            (templates.add_template(name, source)).map_err(io::Error::other)?;
        }
        Ok(Self(templates))
    }

    /// Writes one of them, filled in with `values`.
    pub fn render(&self, out: &mut impl Write, name: &str, values: Value) -> io::Result<()> {
        let text = self.0.get_template(name).and_then(|t| t.render(values));
        out.write_all(text.map_err(io::Error::other)?.as_bytes())
    }
}
