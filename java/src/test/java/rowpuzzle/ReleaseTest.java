package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A program written against release 0.1.0 must go on compiling and linking, with the same answers. */
class ReleaseTest {
    /** As javap prints a method. */
    private static String signature(Object method) {
        return method.toString().replace("rowpuzzle.RowPuzzle.", "").replace(",", ", ") + ";";
    }

    @Test
    void everyReleasedMethodKeepsItsSignature() throws IOException {
        Path cases = Paths.get(System.getProperty(CasesTest.FILE_PROPERTY));
        Path surface = cases.resolveSibling("../../cli/tests/fixtures/release-1/surface.tsv");
        List<String> released =
                Files.readAllLines(surface).stream()
                        .filter(line -> line.startsWith("java\t"))
                        .map(line -> line.split("\t")[1])
                        .collect(Collectors.toList());
        assertEquals(8, released.size());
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
}
