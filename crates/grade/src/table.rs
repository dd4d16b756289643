//! CSV files, as spreadsheets save them in any locale and as Excel opens them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// Without it Excel reads UTF-8 as a legacy code page.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) const OPEN_QUOTE: &str = "a quotation mark is not closed; close it, or take it out";

/// A worksheet holds every student's online text, and this is far above any class's.
const MAX_BYTES: u64 = 50_000_000;

pub(crate) struct Table {
    pub delimiter: u8,
    pub header: Row,
    /// All the others that are not blank. A title stands above the header, as may a sorted row.
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// Where it begins, in bytes.
    start: usize,
}

impl Row {
    /// A cell without the spaces around it; one that is not there is empty.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// How many of its cells are not blank.
    pub fn filled(&self) -> usize {
        let cells = self.cells.iter();
        cells.filter(|cell| !cell.trim().is_empty()).count()
    }

    /// The column with this heading, whatever its case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&at| self.get(at).eq_ignore_ascii_case(heading))
    }
}

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_BYTES + 1);
    file.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("it is over 50 MB, which is the limit"));
    }
    Ok(bytes)
}

impl Table {
    /// The header is the first row that `is_header` takes, and shows which delimiter is used.
    /// Without one, the error is `missing`.
    pub fn parse(bytes: &[u8], is_header: fn(&Row) -> bool, missing: &str) -> Result<Self, String> {
        // A byte-order mark selects UTF-16. Nothing says which code page a file is in.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        if is_malformed || text.contains('\0') {
            let before = text.split(['\u{fffd}', '\0']).next().unwrap_or("");
            let line = before.split('\n').count();
            return Err(format!(
                "line {line} is not in the encoding UTF-8; save the file as \"CSV UTF-8\""
            ));
        }
        let with = |delimiter| Some((rows(&text, delimiter).find(is_header)?.line, delimiter));
        let found = b",;\t|".iter().copied().filter_map(with).min();
        let (line, delimiter) = found.ok_or(missing)?;
        let mut rows = Vec::from_iter(rows(&text, delimiter));
        // A quote that is left open runs on to the next one, or to the end. A cell that is meant
        // to have several lines stands in the text just as a spreadsheet would write it.
        let runs_on = |row: &&Row| {
            let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
            let mut long = row.cells.iter().filter(|cell| cell.contains('\n'));
            let rest = text.get(row.start..).unwrap_or(&text);
            long.any(|cell| !rest.contains(&quoted(cell)))
        };
        if let Some(row) = rows.iter().find(runs_on) {
            return Err(format!("line {}: {OPEN_QUOTE}", row.line));
        }
        let header = rows.remove(rows.partition_point(|row| row.line < line));
        Ok(Self {
            delimiter,
            header,
            rows,
        })
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true);
    reader.delimiter(delimiter);
    // Text in memory, with rows of any length, has no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.filter_map(|record| {
        // A record's position is that of the blank lines before it.
        let position = record.position()?;
        let start = position.byte() as usize;
        let blanks = text.bytes().skip(start).take_while(|&byte| byte == b'\n');
        let line = position.line() as usize + blanks.count();
        let cells = record.iter().map(str::to_owned).collect();
        Some(Row { line, cells, start })
    });
    rows.filter(|row| row.filled() > 0)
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
    let text = String::from_iter(text.nfkc()).to_lowercase();
    let text = text.replace('’', "'");
    let words = Vec::from_iter(text.trim_start_matches([' ', '\'']).split_whitespace()).join(" ");
    let whole = match words.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => &words,
    };
    whole.parse().map_or(words, |it: u128| it.to_string())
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
    let is_plain = |c: char| c.is_alphanumeric() || " ._/".contains(c);
    match (text.chars().all(is_plain), text.replace('"', "\"\"")) {
        (true, _) => text.to_owned(),
        (_, quoted) if is_formula => format!("\"'{quoted}\""),
        (_, quoted) => format!("\"{quoted}\""),
    }
}
