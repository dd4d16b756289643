import static rowpuzzle.RowPuzzle.assertAgrees;

/**
 * Holds Mine.java against the engine. With that file and rowpuzzle.jar beside this one:
 *
 * <pre>
 * javac -cp rowpuzzle.jar Mine.java CompareMine.java
 * java -cp rowpuzzle.jar:. CompareMine          (on Windows, "rowpuzzle.jar;.")
 * </pre>
 */
public class CompareMine {
    public static void main(String[] args) {
        try {
            assertAgrees(Mine::Solvable);
            System.out.println("Mine.Solvable agrees with the engine.");
        } catch (AssertionError difference) {
            System.out.println(difference.getMessage());
        }
    }
}
