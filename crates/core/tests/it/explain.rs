//! The words that a student sees.

use rowpuzzle::Puzzle;

fn explain(start: usize, row: &[i32]) -> String {
    Puzzle::new(start, row).unwrap().explain()
}

#[test]
fn a_solution_is_the_row_once_a_move() {
    let expected = "\
Solvable in 3 moves.
(2) 3  1  12  0    start on square 0
 2  3 (1) 12  0    move right 2 to square 2
 2 (3) 1  12  0    move left 1 to square 1
 2  3  1  12 (0)   move right 3 to square 4, the goal";
    assert_eq!(explain(0, &[2, 3, 1, 12, 0]), expected);
}

#[test]
fn the_handouts_impossible_row_bounces_between_its_threes() {
    let expected = "\
Not solvable: from square 0 the marker can reach only squares 0 and 3.
(3) 1  2  3  0    square 0: right to square 3, left is off the row
 3  1  2 (3) 0    square 3: right is off the row, left to square 0
The marker can bounce between squares 0 and 3 forever.
The only way to the goal, square 4, is from square 2, which the marker never reaches.";
    assert_eq!(explain(0, &[3, 1, 2, 3, 0]), expected);
}

#[test]
fn an_inner_zero_is_a_dead_end_and_not_a_cycle() {
    let expected = "\
Not solvable: from square 0 the marker can reach only squares 0 and 1.
(1) 0  0    square 0: right to square 1, left is off the row
 1 (0) 0    square 1: a 0 that is not the goal, so a dead end
The marker gets stuck on square 1, where it has no move.
No square has a move that lands on the goal, square 2.";
    assert_eq!(explain(0, &[1, 0, 0]), expected);
}

#[test]
fn a_longer_cycle_is_given_in_the_order_of_its_moves() {
    let text = explain(0, &[3, 9, 2, 1, 9, 0]);
    assert!(
        text.contains("in a circle forever: 0 -> 3 -> 2 -> 0."),
        "{text}"
    );
    assert!(text.contains("stuck on square 4,"), "{text}");
}

#[test]
fn two_ways_to_one_square_are_not_a_cycle() {
    let text = explain(1, &[2, 1, 9, 0]);
    assert!(
        text.starts_with("Not solvable") && !text.contains("forever"),
        "{text}"
    );
}

#[test]
fn no_moves_and_one_move_read_as_english() {
    assert_eq!(
        explain(0, &[0]),
        "Solvable in 0 moves.\n(0)   start on square 0, the goal"
    );
    assert!(explain(0, &[1, 0]).starts_with("Solvable in 1 move.\n"));
}

#[test]
fn a_long_path_keeps_its_ends_and_counts_the_rest() {
    let row: Vec<_> = [1; 99].into_iter().chain([0]).collect();
    let text = explain(0, &row);
    assert_eq!(text.matches("move right").count(), 19);
    assert!(text.contains("\n... 80 more moves ...\n"), "{text}");
    assert!(
        text.ends_with("move right 1 to square 99, the goal"),
        "{text}"
    );
}

#[test]
fn wide_rows_long_cycles_and_many_dead_ends_stay_short() {
    const LEN: usize = 100_000;
    let mut wide = vec![i32::MAX; LEN];
    (wide[0], wide[LEN / 2]) = (LEN as i32 / 2, LEN as i32 / 2 - 1);
    let mut circle: Vec<_> = [2, 0].repeat(LEN / 2);
    circle[LEN - 2] = LEN as i32 - 2;
    let landing = (0..LEN)
        .map(|at| if at == 0 { 0 } else { (LEN - 1 - at) as i32 })
        .collect();
    let dead_ends = [3, 0, 0, 2, 0, 1].repeat(LEN / 6);
    for mut row in [wide, circle, landing, dead_ends] {
        *row.last_mut().unwrap() = 0;
        let text = explain(0, &row);
        assert!(
            text.lines().count() <= 40 && text.lines().all(|line| line.len() <= 250),
            "{text}"
        );
    }
}
