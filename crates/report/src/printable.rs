//! Makes a user's text safe to show.

/// Escapes what a terminal would obey: control characters and changes of text direction.
pub fn printable(text: &str) -> String {
    escaped(text, &[])
}

/// As [`printable`], but line ends and tabs stay.
pub fn printable_lines(text: &str) -> String {
    escaped(text, &['\n', '\t'])
}

fn escaped(text: &str, kept: &[char]) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || c.is_control() && !kept.contains(&c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// At most `limit` bytes of `text`, and `...` if it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let kept = (0..=limit).rev().find_map(|end| text.get(..end));
    format!("{}...", kept.unwrap_or_default())
}
