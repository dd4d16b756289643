//! `rowpuzzle generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use rowpuzzle_lesson::generate::{Goal, Order, Wish, search};

use crate::error::{Error, Result};
use crate::exercise::{ExerciseArgs, row_puzzle};
use crate::output;
use crate::status::Status;

/// Make new rows, one a line, all different
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// How many squares a row has
    #[arg(long, value_name = "N")]
    length: usize,

    /// How many rows to make
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,

    /// A whole number; the same seed and options always give the same rows [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Only solvable rows
    #[arg(long)]
    solvable: bool,

    /// Only rows that are unsolvable, but not obviously so
    #[arg(long, conflicts_with_all = ["solvable", "min_moves", "unique"])]
    unsolvable: bool,

    /// Only solvable rows whose shortest way has at least M moves
    #[arg(long, value_name = "M")]
    min_moves: Option<usize>,

    /// Only rows with exactly one way that repeats no square
    #[arg(long)]
    unique: bool,

    /// Put at least one 0 before the last square, as the row-puzzle kata allows
    #[arg(long)]
    inner_zeros: bool,

    #[command(flatten)]
    exercise: ExerciseArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let exercise = row_puzzle(&args.exercise.settings()?)?;
    exercise.check_length(args.length).map_err(Error::new)?;
    let has_dead_ends = exercise.inner_zeros && !exercise.goal.zero_wins();
    let (min_moves, unique) = (args.min_moves.unwrap_or(0), args.unique);
    let goal = if args.unsolvable {
        Goal::Unsolvable
    } else if args.solvable || unique || args.min_moves.is_some() {
        Goal::Solvable { min_moves, unique }
    } else {
        Goal::Either
    };
    let wish = Wish {
        length: args.length,
        goal,
        inner_zeros: args.inner_zeros || has_dead_ends,
    };
    let (mut out, seed) = (output::stdout(), || args.seed.unwrap_or_else(new_seed));
    if exercise.has_stock_board() {
        let order = Order::new(wish, args.count).map_err(Error::new)?;
        order.make(seed(), |row| write_row(&mut out, row))?;
    } else {
        let rows = search(&exercise, wish, args.count, seed()).map_err(Error::new)?;
        rows.iter().try_for_each(|row| write_row(&mut out, row))?;
    }
    out.flush()?;
    Ok(Status::Yes)
}

/// Short enough to write down. The standard library keys its hashers from the system's randomness.
fn new_seed() -> u64 {
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    output::note(format_args!("add --seed {seed} to make these rows again"));
    seed
}

fn write_row(out: &mut impl Write, row: &[i32]) -> io::Result<()> {
    for value in &row[..row.len() - 1] {
        write!(out, "{value} ")?;
    }
    writeln!(out, "{}", row[row.len() - 1])
}
