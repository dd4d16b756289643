//! A trace in words.

use std::fmt;

use super::{Event, Happening, MARK, Move, Trace};

/// A longer row is not drawn again at each mark: it would bury the calls.
const MAX_SQUARES_DRAWN: usize = 100;
const INDENT: usize = 2;

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, by, .. } = *self;
        let arrival = match by {
            None => "start on".to_owned(),
            Some(by) => format!("{} {} to", by.direction, by.step),
        };
        match (self.what, by) {
            (Happening::OffTheRow, _) => write!(f, "{arrival} {position}: off the row"),
            (Happening::Visited, _) => write!(f, "{arrival} square {position}: already visited"),
            (Happening::Goal, _) => write!(f, "{arrival} square {position}: the goal"),
            (Happening::Marks, _) => write!(f, "{arrival} square {position}: mark it"),
            (Happening::DeadEnd, None) => write!(f, "square {position} is a dead end: give up"),
            (Happening::DeadEnd, Some(Move { from, .. })) => {
                write!(f, "square {position} is a dead end: back out to {from}")
            }
            (Happening::LeadsToGoal, _) => write!(f, "square {position} leads to the goal"),
        }
    }
}

impl fmt::Display for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indented = |event: &Event| format!("{:1$}{event}", "", event.depth * INDENT);
        let lines: Vec<String> = self.events.iter().map(indented).collect();
        let mut squares = self.case.row().to_vec();
        let drawn = |event: &Event| {
            matches!(event.what, Happening::Marks | Happening::Goal)
                && self.case.row().len() <= MAX_SQUARES_DRAWN
        };
        let events = self.events.iter().zip(&lines);
        let beside_rows = events.clone().filter(|(event, _)| drawn(event));
        let width = beside_rows.map(|(_, line)| line.len()).max().unwrap_or(0);

        writeln!(f, "{}", self.case)?;
        for (event, line) in events {
            if drawn(event) {
                let marker = event.position as usize;
                if event.what == Happening::Marks {
                    squares[marker] = MARK;
                }
                writeln!(f, "{line:width$}  {}", self.picture(&squares, marker))?;
            } else {
                writeln!(f, "{line}")?;
            }
        }
        f.write_str(&self.summary())
    }
}

impl Trace<'_> {
    /// The row as it now stands, with each square in the same column on every line.
    fn picture(&self, squares: &[i32], marker: usize) -> String {
        let cell = |(position, (now, first)): (usize, (&i32, &i32))| {
            let width = first.to_string().len().max(MARK.to_string().len());
            if position == marker {
                format!("{:>1$})", format!("({now}"), width + 1)
            } else {
                format!(" {now:>width$} ")
            }
        };
        let cells = squares.iter().zip(self.case.row()).enumerate();
        cells.map(cell).collect::<String>().trim_end().to_owned()
    }
}
