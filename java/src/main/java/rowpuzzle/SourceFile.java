package rowpuzzle;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A Java file, compiled in memory with whatever it uses from its project. Nothing is written. */
final class SourceFile extends SimpleJavaFileObject {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    final String text;
    private final String path;
    private final Map<String, ByteArrayOutputStream> compiled = new HashMap<>();

    /** The names of the classes that come from this file itself. */
    private final List<String> own = new ArrayList<>();

    private final CompiledClasses classes = new CompiledClasses();

    SourceFile(String path) throws CannotCheck, IOException {
        super(new File(path).toURI(), Kind.SOURCE);
        this.path = path;
        byte[] bytes = Files.readAllBytes(new File(path).toPath());
        text = new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
        if (text.contains("\0")) {
            throw CannotCheck.tryTheCommand(path, path + " is not in UTF-8. Save it as UTF-8.");
        }

        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> options =
                Arrays.asList("-proc:none", "-nowarn", "-Xprefer:source", "-sourcepath", root());
        StringWriter messages = new StringWriter();
        try (Output output = new Output(compiler)) {
            if (!compiler.getTask(messages, output, null, options, null, Arrays.asList(this)).call()) {
                throw CannotCheck.tryTheCommand(
                        path, "the jar cannot compile " + path + ":\n" + messages.toString().trim());
            }
        }
    }

    /** The folder that holds the file's outermost package. */
    private String root() throws IOException {
        String folder = new File(path).getCanonicalFile().getParent();
        Matcher declared = PACKAGE.matcher(text);
        String inner = declared.find() ? declared.group(1).replace('.', File.separatorChar) : "";
        boolean nested = folder.endsWith(File.separator + inner);
        return nested ? folder.substring(0, folder.length() - inner.length()) : folder;
    }

    /** The methods that were written in this file. */
    Stream<Method> methods() {
        return own.stream()
                .flatMap(name -> Arrays.stream(classes.named(name).getDeclaredMethods()))
                .filter(it -> !it.isSynthetic());
    }

    /** Whether the text of a method named like {@code caller} has a call to {@code callee}. */
    boolean calls(Method caller, Method callee) {
        String header = "\\b" + Pattern.quote(caller.getName()) + "\\s*\\([^()]*\\)[\\w\\s,.]*\\{";
        Pattern call = Pattern.compile("\\b" + Pattern.quote(callee.getName()) + "\\s*\\(");
        for (Matcher found = Pattern.compile(header).matcher(text); found.find(); ) {
            int end = found.end();
            for (int open = 1; open > 0 && end < text.length(); end++) {
                open += text.charAt(end) == '{' ? 1 : text.charAt(end) == '}' ? -1 : 0;
            }
            if (call.matcher(text.substring(found.end(), end)).find()) {
                return true;
            }
        }
        return false;
    }

    /** The name of a field in this file or in one that it uses, or null if they have none. */
    String anyField() {
        return compiled.keySet().stream()
                .flatMap(name -> Arrays.stream(classes.named(name).getDeclaredFields()))
                .filter(it -> !it.isSynthetic())
                .map(it -> it.getName())
                .findFirst()
                .orElse(null);
    }

    @Override
    public String getName() {
        return path;
    }

    /** A download is often called "Mine (1).java", whatever its public class is called. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        Output(JavaCompiler compiler) {
            super(compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8));
        }

        /** Eclipse gives a project a module, which the file must not be compiled as. */
        @Override
        public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind)
                throws IOException {
            return kind == Kind.SOURCE ? null : super.getJavaFileForInput(location, name, kind);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, Kind kind, FileObject source) {
            if (source == SourceFile.this) {
                own.add(name);
            }
            return new SimpleJavaFileObject(SourceFile.this.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return compiled.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                }
            };
        }
    }

    /** Looks here first: a project named RowPuzzle has classes of the same names as ours. */
    private final class CompiledClasses extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return compiled.containsKey(name) ? named(name) : super.loadClass(name, resolve);
        }

        synchronized Class<?> named(String name) {
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = compiled.get(name).toByteArray();
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
