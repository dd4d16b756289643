import rowpuzzle.RowPuzzle;

public class Together {
    public static void main(String[] args) {
        System.out.println(
                RowPuzzle.compare(Right::Solvable, Exponential::Solvable, Wrong::Solvable, Crashing::Solvable));
    }
}
