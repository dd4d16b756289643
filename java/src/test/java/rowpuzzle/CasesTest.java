package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/** Puts the file of cases that every language shares through each method that takes a row. */
class CasesTest {
    static final String FILE_PROPERTY = "cases";

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        List<String> lines = Files.readAllLines(Paths.get(System.getProperty(FILE_PROPERTY)));
        lines.removeIf(line -> line.startsWith("#"));
        assertFalse(lines.isEmpty());
        return lines.stream()
                .map(line -> line.split("\t"))
                .map(fields -> dynamicTest(fields[0], () -> check(fields)));
    }

    private static void check(String[] fields) {
        int start = Integer.parseInt(fields[1]);
        int[] row = parse(fields[2]);
        switch (fields[3]) {
            case "solvable":
                checkAnswer(start, row, Integer.parseInt(fields[4]) + 1);
                break;
            case "unsolvable":
                checkAnswer(start, row, 0);
                break;
            case "last-not-zero":
                checkRefusal(start, row, "holds " + row[row.length - 1]);
                break;
            case "start-outside":
                checkRefusal(start, row, "start " + start);
                break;
            default:
                checkRefusal(start, row, fields[3]);
        }
        assertArrayEquals(parse(fields[2]), row);
    }

    private static int[] parse(String row) {
        return row.equals("-")
                ? new int[0]
                : Arrays.stream(row.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static void checkAnswer(int start, int[] row, int pathLength) {
        boolean solvable = pathLength > 0;
        assertEquals(solvable, RowPuzzle.Solvable(start, row));
        assertEquals(solvable, RowPuzzle.jump(row, start));
        assertArrayEquals(new boolean[] {solvable}, RowPuzzle.solvableAll(start, new int[][] {row}));
        assertFalse(RowPuzzle.explain(start, row).isEmpty());
        int[] path = RowPuzzle.shortestPath(start, row);
        assertEquals(pathLength, path.length);
        if (solvable) {
            assertEquals(start, path[0]);
            assertEquals(row.length - 1, path[pathLength - 1]);
        }
        for (int move = 1; move < path.length; move++) {
            assertEquals(row[path[move - 1]], Math.abs(path[move] - path[move - 1]));
        }
    }

    private static void checkRefusal(int start, int[] row, String words) {
        Executable[] calls = {
            () -> RowPuzzle.Solvable(start, row),
            () -> RowPuzzle.jump(row, start),
            () -> RowPuzzle.solvableAll(start, new int[][] {row}),
            () -> RowPuzzle.shortestPath(start, row),
            () -> RowPuzzle.explain(start, row),
        };
        for (Executable call : calls) {
            String message = assertThrows(IllegalArgumentException.class, call).getMessage();
            assertTrue(message.contains(words), message);
        }
    }
}
