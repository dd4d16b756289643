package rowpuzzle;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code java -jar rowpuzzle.jar}. */
final class Main {
    private static final String USAGE =
            String.join(
                    System.lineSeparator(),
                    "Usage: java -jar rowpuzzle.jar [--require unchanged] Mine.java",
                    "       java -jar rowpuzzle.jar [--require unchanged] Mine.java Other.java ...",
                    "       java -jar rowpuzzle.jar [--start N] 3 6 4 1 3 4 2 5 3 0",
                    "",
                    "Checks your Solvable(int, int[]), compares several, or solves a row.",
                    "The exit status is 0 for right or solvable, 1 for not, and 2 for no answer.");

    private static final int YES = 0;
    private static final int NO = 1;
    private static final int TROUBLE = 2;

    // The real streams, which a solution does not get.
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;

    /** Stays TROUBLE until there is an answer, whatever a solution passes to System.exit. */
    private volatile int status = TROUBLE;

    private volatile boolean finished;

    private Main() {}

    public static void main(String[] args) {
        Main main = new Main();
        Runtime.getRuntime().addShutdownHook(new Thread(main::explainEarlyExit));
        try {
            main.status = main.run(new ArrayList<>(Arrays.asList(args)));
        } catch (CannotCheck | IllegalArgumentException | UnsatisfiedLinkError refusal) {
            main.err.println("rowpuzzle: " + refusal.getMessage());
        } catch (Throwable other) {
            main.err.println("rowpuzzle: could not check: " + other);
        }
        main.finished = true;
        System.exit(main.status);
    }

    private void explainEarlyExit() {
        if (!finished) {
            err.println(
                    "rowpuzzle: stopped before there was a verdict. If your solution calls"
                            + " System.exit, make it return its answer instead.");
            Runtime.getRuntime().halt(TROUBLE);
        }
    }

    private int run(List<String> args) throws Exception {
        if (args.isEmpty() || args.contains("--help") || args.contains("-h")) {
            (args.isEmpty() ? err : out).println(USAGE);
            return args.isEmpty() ? TROUBLE : YES;
        }
        Native.require();
        boolean isFolder = args.size() == 1 && new File(args.get(0)).isDirectory();
        boolean files = isFolder || args.stream().anyMatch(it -> it.matches(".*\\.[A-Za-z]+"));
        String value = take(args, files ? "--require" : "--start");
        for (String arg : args) {
            if (arg.startsWith("--")) {
                throw new CannotCheck(arg + " is not an option here.\n" + USAGE);
            }
        }
        if (!files) {
            return solve(args, value == null ? "0" : value);
        }
        if (value != null && !value.equals("unchanged")) {
            throw CannotCheck.tryTheCommand(
                    "FILE --require " + value, "the jar can require only `unchanged`.");
        }
        return check(args, value != null);
    }

    /** Removes an option, and returns its value, or null if it is not there. */
    private static String take(List<String> args, String option) throws CannotCheck {
        int at = args.indexOf(option);
        if (at < 0) {
            return null;
        }
        if (at == args.size() - 1) {
            throw new CannotCheck(option + " needs a value.\n" + USAGE);
        }
        args.remove(at);
        return args.remove(at);
    }

    private int solve(List<String> args, String start) throws CannotCheck {
        if (!start.matches("-?[0-9]{1,9}")) {
            throw new CannotCheck("--start needs a position, counting from 0, not " + start);
        }
        int[] read = Native.readRow(args.toArray(new String[0]), Integer.parseInt(start));
        int[] row = Arrays.copyOfRange(read, 1, read.length);
        out.println(RowPuzzle.explain(read[0], row));
        return RowPuzzle.Solvable(read[0], row) ? YES : NO;
    }

    private int check(List<String> files, boolean unchanged) throws Exception {
        silenceTheSolution();
        List<Comparison> comparisons = new ArrayList<>();
        for (String name : files) {
            SourceFile file = compile(name);
            Solution solution = Solution.in(file);
            String kata = solution.startFirst ? Comparison.SOLVABLE : Comparison.JUMP;
            RowPuzzle.Solver solver = unchanged ? new Unchanged(solution) : solution;
            Comparison tried = new Comparison(kata, solver, Comparison.TIME_LIMIT);
            boolean agrees = tried.agrees();
            if (!solution.reached) {
                throw CannotCheck.tryTheCommand(
                        name, solution + " was not called: a constructor or initialiser did not finish.");
            }
            tried.doubt = agrees ? Doubts.ofPass(solution) : Doubts.ofFailure(file, solution, tried);
            comparisons.add(tried);
            if (files.size() == 1) {
                report(name, solution, tried);
            }
        }
        if (files.size() > 1) {
            out.println(Comparison.table(files, comparisons));
        }
        if (comparisons.stream().anyMatch(it -> !it.doubt.isEmpty())) {
            throw CannotCheck.tryTheCommand(String.join(" ", files), "the jar can give no verdict.");
        }
        return comparisons.stream().allMatch(it -> it.failure == null) ? YES : NO;
    }

    private void report(String file, Solution solution, Comparison tried) {
        if (tried.doubt.isEmpty()) {
            out.printf("%s %s%nChecked %s.%n%n", tried.failure == null ? "PASS" : "FAIL", file, solution);
        } else {
            out.printf("UNCHECKED %s%nTried %s. %s%n%n", file, solution, tried.doubt);
        }
        out.println(tried.failure == null ? "It agrees with the engine." : tried.failure.getMessage());
    }

    private static SourceFile compile(String file) throws CannotCheck, IOException {
        if (!new File(file).exists()) {
            throw new CannotCheck("there is no file " + file + " in " + new File("").getAbsolutePath());
        }
        if (!file.matches("(?i).*\\.java") || !new File(file).isFile()) {
            throw CannotCheck.tryTheCommand(file, file + " is not a .java file.");
        }
        if (!hasCompiler()) {
            throw new CannotCheck("this Java has no compiler. Install a JDK, and run its java.");
        }
        return new SourceFile(file);
    }

    private static boolean hasCompiler() {
        try {
            return javax.tools.ToolProvider.getSystemJavaCompiler() != null;
        } catch (NoClassDefFoundError trimmedRuntime) {
            return false;
        }
    }

    /** It is called many thousands of times, and must not wait for a keyboard. */
    private static void silenceTheSolution() {
        OutputStream nowhere =
                new OutputStream() {
                    @Override
                    public void write(int ignored) {}
                };
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(nowhere));
        System.setErr(new PrintStream(nowhere));
    }
}
