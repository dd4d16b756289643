//! The table, for the command and for every library.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::path::is_separator;
use std::time::Instant;

use rowpuzzle::{Puzzle, textbook};
use rowpuzzle_exercise::{Case, Exercise};

use super::column::{Column, Count, Growth, Missing, hard_rows};
use super::timing::time_hard_rows;

const BLANK: &str = "-";
const KEEPS_STATE: &str =
    "It has no times, since those take repeated calls, and each of its calls changes the next.";

/// The solutions beside the engine and the textbook recursion, where those solve the exercise, and
/// then why each that did not pass did not. There is no newline after the last line.
pub fn table(exercise: &Exercise, solutions: &[Column]) -> String {
    let counted = solutions.iter().any(|it| it.counts != [None; 3]);
    let mut columns = Vec::new();
    if exercise.is_stock() {
        columns.push(reference("engine", |puzzle| puzzle.is_solvable()));
        columns.push(Column {
            counts: hard_rows().map(|case| counted.then(|| textbook_count(&case))),
            ..reference("textbook", textbook::solvable)
        });
    }
    let solutions = with_short_names(solutions);
    columns.extend_from_slice(&solutions);

    let mut lines = Vec::new();
    let mut add = |label: &str, cell: &dyn Fn(&Column) -> Option<String>| {
        let cells = Vec::from_iter(columns.iter().map(cell));
        if cells.iter().any(Option::is_some) {
            let cells = cells.into_iter().map(|it| it.unwrap_or(BLANK.into()));
            lines.push(Vec::from_iter([label.to_owned()].into_iter().chain(cells)));
        }
    };
    add("", &|it| Some(it.name.clone()));
    add("verdict", &|it| Some(it.verdict.into()));
    type Cell = fn(&Column, usize) -> Option<String>;
    let measures: [(&str, Cell); 3] = [
        ("calls", |it, row| so_far(it.counts[row]?, |it| it.calls)),
        ("depth", |it, row| {
            so_far(it.counts[row]?, |it| it.depth.into())
        }),
        ("time", |it, row| time(it.seconds[row])),
    ];
    for (measure, cell) in measures {
        for (row, case) in hard_rows().iter().enumerate() {
            let label = format!("{measure}, {} squares", case.size());
            add(&label, &|it| cell(it, row));
        }
    }
    add("growth of calls", &|it| {
        (it.counts != [None; 3]).then(|| Growth::of(&it.counts).name().into())
    });
    if let Some(first) = solutions.first() {
        let label = format!("differs from {} on", first.name);
        add(&label, &|it| it.differs.as_ref().map(Case::to_string));
    }
    let text = format!("{}\n\n{}", aligned(&lines), notes(&columns));
    text.trim_end().to_owned()
}

/// Keeps as little of each path as tells them apart, since whole paths make the columns too wide.
fn with_short_names(solutions: &[Column]) -> Vec<Column> {
    let names = |folders: usize| {
        solutions.iter().map(move |it| {
            let path = it.name.trim_end_matches(is_separator);
            let cut = path.rmatch_indices(is_separator).nth(folders);
            cut.map_or(path, |(at, _)| &path[at + 1..])
        })
    };
    let distinct = |folders| BTreeSet::from_iter(names(folders)).len();
    let enough = (0..).find(|&folders| distinct(folders) == distinct(usize::MAX));
    let renamed = solutions.iter().zip(names(enough.unwrap_or(0)));
    Vec::from_iter(renamed.map(|(column, name)| Column {
        name: name.to_owned(),
        ..column.clone()
    }))
}

fn notes(columns: &[Column]) -> String {
    let mut notes = Vec::new();
    for column in columns {
        let state = column.keeps_state.then_some(KEEPS_STATE);
        for said in column.reason.as_deref().into_iter().chain(state) {
            notes.push(format!("{}: {said}", column.name));
        }
    }
    let mut counts = columns.iter().flat_map(|it| it.counts).flatten();
    if counts.any(|count| !count.finished) {
        notes.push("A + shows how far a solution got without finishing.".into());
    }
    if columns
        .iter()
        .flat_map(|it| it.seconds)
        .any(|it| it.is_ok())
    {
        notes.push("A time is for one warm call, and is only rough across languages.".into());
    }
    notes.join("\n")
}

fn reference(name: &str, solve: impl Fn(Puzzle<'_>) -> bool) -> Column {
    let seconds = time_hard_rows(|case, calls| {
        let puzzle = Puzzle::new(case.start(), case.row()).map_err(|_| Missing::NotRun)?;
        let began = Instant::now();
        for _ in 0..calls {
            black_box(solve(black_box(puzzle)));
        }
        Ok(began.elapsed())
    });
    Column {
        seconds,
        ..Column::new(name, None)
    }
}

/// The calls of [`textbook::solvable`] on an unsolvable row: one for each move from each square.
fn textbook_count(case: &Case) -> Count {
    fn call(at: i64, depth: u32, unvisited: &mut [Option<i32>], count: &mut Count) {
        (count.calls, count.depth) = (count.calls + 1, count.depth.max(depth));
        if let Ok(square) = usize::try_from(at)
            && let Some(jump) = unvisited.get_mut(square).and_then(Option::take)
        {
            call(at + i64::from(jump), depth + 1, unvisited, count);
            call(at - i64::from(jump), depth + 1, unvisited, count);
        }
    }
    let mut count = Count {
        calls: 0,
        depth: 0,
        finished: true,
    };
    let mut unvisited = Vec::from_iter(case.row().iter().copied().map(Some));
    call(0, 1, &mut unvisited, &mut count);
    count
}

/// `34,225`, with a + if the solution was stopped there.
fn so_far(count: Count, number: fn(Count) -> u64) -> Option<String> {
    Some(with_commas(number(count)) + if count.finished { "" } else { "+" })
}

/// `34,225`.
pub fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

fn time(seconds: Result<f64, Missing>) -> Option<String> {
    let seconds = match seconds {
        Ok(seconds) => seconds,
        Err(Missing::NotRun) => return None,
        Err(Missing::Crashed) => return Some("crashed".into()),
        Err(Missing::TooSlow) => return Some("too slow".into()),
    };
    // "us", since not every console that Java prints to has a µ.
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "us")];
    let unit = units.into_iter().find(|&(size, _)| seconds >= size);
    let (size, unit) = unit.unwrap_or((1e-9, "ns"));
    let decimals = usize::from(seconds / size < 9.95);
    Some(format!("{:.decimals$} {unit}", seconds / size))
}

/// Labels to the left, and cells to the right.
fn aligned(lines: &[Vec<String>]) -> String {
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let line = |cells: &Vec<String>| {
        let padded = cells.iter().enumerate().map(|(column, cell)| {
            match (column, width(column).unwrap_or(0)) {
                (0, width) => format!("{cell:width$}"),
                (_, width) => format!("   {cell:>width$}"),
            }
        });
        padded.collect::<String>()
    };
    Vec::from_iter(lines.iter().map(line)).join("\n")
}
