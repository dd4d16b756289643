package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A program written against any release must go on compiling and linking, with the same answers. */
class ReleaseTest {
    /** As javap prints a method. */
    private static String signature(Method method) {
        String text = method.toString().replace("rowpuzzle.RowPuzzle.", "").replace(",", ", ");
        return (method.isVarArgs() ? text.replace("[])", "...)") : text) + ";";
    }

    @Test
    void everyReleasedMethodKeepsItsSignature() throws IOException {
        assertSignaturesStay("release-1", 8);
        assertSignaturesStay("release-2", 10);
    }

    private static void assertSignaturesStay(String release, int count) throws IOException {
        Path cases = Paths.get(System.getProperty(CasesTest.FILE_PROPERTY));
        Path surface = cases.resolveSibling("../../cli/tests/fixtures/" + release + "/surface.tsv");
        List<String> released =
                Files.readAllLines(surface).stream()
                        .filter(line -> line.startsWith("java\t"))
                        .map(line -> line.split("\t")[1])
                        .collect(Collectors.toList());
        assertEquals(count, released.size());
        Arrays.stream(RowPuzzle.class.getMethods()).map(ReleaseTest::signature).forEach(released::remove);
        assertEquals(Arrays.asList(), released);
    }

    @Test
    void everyReleasedMethodKeepsItsMeaning() {
        int[] row = {3, 1, 2, 0};
        int[] stuck = {3, 1, 2, 3, 0};
        RowPuzzle.Solver solver = RowPuzzle::Solvable;
        RowPuzzle.JumpSolver jumpSolver = RowPuzzle::jump;
        assertTrue(solver.solve(1, row) && jumpSolver.solve(row, 1));
        assertFalse(solver.solve(0, stuck) || jumpSolver.solve(stuck, 0));
        assertArrayEquals(new boolean[] {true, false}, RowPuzzle.solvableAll(0, new int[][] {row, stuck}));
        assertArrayEquals(new int[] {1, 0, 3}, RowPuzzle.shortestPath(1, row));
        assertArrayEquals(new int[0], RowPuzzle.shortestPath(0, stuck));
        assertTrue(RowPuzzle.explain(1, row).contains("2 moves"));
        assertEquals("9, 1, 4, 16", RowPuzzle.squares(4));
        assertThrows(IllegalArgumentException.class, () -> RowPuzzle.Solvable(4, row));
        RowPuzzle.assertAgrees(RowPuzzle::Solvable);
        assertThrows(AssertionError.class, () -> RowPuzzle.assertAgrees((start, squares) -> true));
        assertThrows(AssertionError.class, () -> RowPuzzle.assertJumpAgrees((squares, start) -> true));
    }

    @Test
    void compareThrowsNothingForAWrongSolution() {
        String table = RowPuzzle.compare(RowPuzzle::Solvable, (start, squares) -> true);
        assertTrue(table.contains("pass") && table.contains("fail"), table);
    }

    @Test
    void requireUnchangedRefusesOnlyASolutionThatChangesItsRow() {
        RowPuzzle.Solver overwrites =
                (start, squares) -> {
                    squares[start] = -1;
                    return true;
                };
        int[] row = {3, 1, 2, 0};
        assertTrue(RowPuzzle.requireUnchanged(RowPuzzle::Solvable).solve(1, row));
        assertThrows(AssertionError.class, () -> RowPuzzle.requireUnchanged(overwrites).solve(1, row));
    }
}
