package rowpuzzle.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles one submission after another. It never runs their code.
 *
 * <p>Each argument, or else each line of input, names a request: a file that lists the folder for the
 * classes, the class path, then the sources. The errors appear in a file beside it, with ".done" added,
 * one a line: the code, file, line (or "call"), source text and message, with tabs between them. The
 * warnings appear likewise with ".warnings", as gcc writes them. If the compiler breaks down, this ends.
 */
final class CompileServer {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    /** It keeps its lists of the library's classes from one compilation to the next. */
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, UTF_8);

    private CompileServer() {}

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Iterator<String> requests = (args.length > 0 ? Arrays.stream(args) : input.lines()).iterator();
        while (requests.hasNext()) {
            String request = requests.next();
            List<String> paths = Files.readAllLines(Paths.get(request));
            List<String> warnings = new ArrayList<>();
            List<String> errors = compile(paths.get(0), paths.get(1), paths.subList(2, paths.size()), warnings);
            Files.write(Paths.get(request + ".warnings"), warnings);
            Files.move(Files.write(Paths.get(request + ".draft"), errors),
                    Paths.get(request + ".done"), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static List<String> compile(String classes, String library, List<String> sources, List<String> warnings)
            throws IOException {
        List<String> options = Arrays.asList("-proc:none", "-Xlint:empty,fallthrough,divzero", "-Xmaxerrs", "20",
                "-XDstringConcat=inline", "-d", classes, "-cp", library, "-sourcepath", classes);
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> errors = new ArrayList<>();
        boolean compiled =
                JAVAC.getTask(null, FILES, found, options, null, FILES.getJavaFileObjectsFromStrings(sources)).call();
        for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR && error.getSource() != null) {
                errors.add(describe(error));
            } else if (error.getKind() == Diagnostic.Kind.WARNING && error.getSource() != null) {
                warnings.add(error.getSource().getName() + ":" + error.getLineNumber() + ": warning: "
                        + error.getMessage(Locale.ROOT));
            }
        }
        // A file that is compiled again must be read again.
        FILES.flush();
        if (!compiled && errors.isEmpty()) {
            throw new IOException(found.getDiagnostics().toString());
        }
        return errors;
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) throws IOException {
        CharSequence source = error.getSource().getCharContent(true);
        int end = (int) Math.max(0, Math.min(error.getEndPosition(), source.length()));
        int start = (int) Math.min(end, Math.max(error.getStartPosition(), Math.max(0, end - 200)));
        // The compiler's own command leaves out the packages of the JDK's classes too.
        String message = error.getMessage(Locale.ROOT).replaceAll("\\bjava(\\.[a-z]+)+\\.(?=[A-Z])", "");
        String text = source.toString();
        boolean isInCall = text.indexOf("/*rowpuzzle[*/") < error.getPosition()
                && error.getPosition() < text.indexOf("/*]rowpuzzle*/");
        return String.join("\t", error.getCode(), error.getSource().getName(),
                isInCall ? "call" : Long.toString(error.getLineNumber()),
                source.subSequence(start, end).toString().replaceAll("\\s", ""),
                message.replaceAll("\\R", "\t"));
    }
}
