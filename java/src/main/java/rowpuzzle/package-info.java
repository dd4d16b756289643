/** Solves the row puzzle, and checks hand-written solutions: see {@link rowpuzzle.RowPuzzle}. */
package rowpuzzle;
