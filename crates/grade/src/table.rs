//! CSV files, as spreadsheets save them in any locale and as Excel opens them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use rowpuzzle_submission::SourceFile;
use unicode_normalization::UnicodeNormalization;

/// Without it Excel reads UTF-8 as a legacy code page.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A worksheet holds every student's online text, and this is far above any class's.
const MAX_BYTES: u64 = 50_000_000;

pub(crate) struct Table {
    pub delimiter: u8,
    pub header: Row,
    /// Those under the header that are not blank.
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// A cell without the spaces around it; one that is not there is empty.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The column with this heading, whatever its case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&at| self.get(at).eq_ignore_ascii_case(heading))
    }
}

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("it is over 50 MB, which is the limit"));
    }
    Ok(bytes)
}

impl Table {
    /// The header is the first row that `is_header` takes, and shows which delimiter is used.
    /// Without one, the error is `no_header`.
    pub fn parse(
        bytes: &[u8],
        is_header: fn(&Row) -> bool,
        no_header: &str,
    ) -> Result<Self, String> {
        let (name, bytes) = (String::new(), bytes.to_owned());
        let text = SourceFile { name, bytes }.text();
        let with = |delimiter| {
            let mut rows = rows(&text, delimiter);
            let header = rows.find(is_header)?;
            Some(Self {
                delimiter,
                header,
                rows: rows.collect(),
            })
        };
        let tables = b",;\t|".iter().copied().filter_map(with);
        let table = tables.min_by_key(|table| table.header.line);
        let table = table.ok_or(no_header)?;
        // A quote that is never closed swallows the rows under it, and so one that we add.
        match rows(&format!("{text}\nend"), table.delimiter).last() {
            Some(Row { line, cells }) if cells != ["end"] => Err(format!(
                "line {line}: a quotation mark is not closed; close it, or take it out"
            )),
            _ => Ok(table),
        }
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    // Text in memory, with rows of any length, has no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.filter_map(|record| {
        // A record's position is that of the blank lines before it.
        let start = record.position()?;
        let rest = text.as_bytes().iter().skip(start.byte() as usize);
        let line = start.line() as usize + rest.take_while(|&&byte| byte == b'\n').count();
        let cells = record.iter().map(str::to_owned).collect();
        Some(Row { line, cells })
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
}

/// Digits with at most one decimal point or comma. `1,000` could be two numbers, so it is none.
pub(crate) fn number(text: &str) -> Option<f64> {
    // Full-width digits become plain ones.
    let text = String::from_iter(text.nfkc()).replace(',', ".");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let may_be_thousands = fraction.len() == 3 && whole.len() == 1 && whole != "0";
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || c == '.');
    text.parse().ok().filter(|_| is_plain && !may_be_thousands)
}

/// A name or id without what a spreadsheet or a typist changes: case, spacing, the spelling of
/// accents and apostrophes, the apostrophe that guards a formula, and a whole number's leading
/// zeros or `.00`.
pub(crate) fn folded(text: &str) -> String {
    let text = String::from_iter(text.nfkc())
        .to_lowercase()
        .replace('’', "'");
    let words = Vec::from_iter(text.trim_start_matches([' ', '\'']).split_whitespace()).join(" ");
    let whole = match words.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => &words,
    };
    whole
        .parse::<u128>()
        .map_or(words.clone(), |number| number.to_string())
}

/// One row, with its line end.
pub(crate) fn line(cells: &[impl AsRef<str>], delimiter: u8) -> String {
    let cells = Vec::from_iter(cells.iter().map(|text| cell(text.as_ref())));
    cells.join(&char::from(delimiter).to_string()) + "\r\n"
}

/// Keeps text from being taken as a formula, or split where a semicolon is the separator. Plain
/// words stay bare: a quote straight after the byte-order mark upsets Canvas's reader.
fn cell(text: &str) -> String {
    let is_formula = (text.trim_start()).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain = text
        .chars()
        .all(|c| c.is_alphanumeric() || " ._/".contains(c));
    match (is_plain, text.replace('"', "\"\"")) {
        (true, _) => text.to_owned(),
        (_, quoted) if is_formula => format!("\"'{quoted}\""),
        (_, quoted) => format!("\"{quoted}\""),
    }
}
