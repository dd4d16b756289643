package rowpuzzle;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A Java file, compiled in memory with whatever it uses from its folder. Nothing is written. */
final class SourceFile extends SimpleJavaFileObject {
    private final String path;
    private final Map<String, ByteArrayOutputStream> compiled = new HashMap<>();

    /** The classes that come from this file itself. */
    private final List<String> own = new ArrayList<>();

    SourceFile(String path) {
        super(new File(path).toURI(), Kind.SOURCE);
        this.path = path;
    }

    /** The file's classes, not yet initialised. */
    List<Class<?>> load() throws CannotCheck, IOException, ClassNotFoundException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new CannotCheck(Main.NO_COMPILER);
        }
        String folder = new File(path).getAbsoluteFile().getParent();
        List<String> options = Arrays.asList("-proc:none", "-nowarn", "-sourcepath", folder);
        StringWriter messages = new StringWriter();
        try (Output output = new Output(compiler)) {
            List<SourceFile> files = Collections.singletonList(this);
            if (!compiler.getTask(messages, output, null, options, null, files).call()) {
                throw CannotCheck.tryTheCommand(
                        path, path + " does not compile:\n" + messages.toString().trim());
            }
        }
        ClassLoader loader = new CompiledClasses();
        List<Class<?>> classes = new ArrayList<>();
        for (String name : own) {
            classes.add(loader.loadClass(name));
        }
        return classes;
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

    /** Bytes that are not UTF-8 are harmless in a comment or a string, so they are no error. */
    @Override
    public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
        byte[] bytes = Files.readAllBytes(new File(path).toPath());
        // UTF-16 begins with the byte FE or FF, and UTF-8 holds neither.
        boolean wide = bytes.length > 0 && (bytes[0] & 0xFF) >= 0xFE;
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.replace("\uFEFF", "");
    }

    private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        Output(JavaCompiler compiler) {
            super(compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8));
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

    private final class CompiledClasses extends ClassLoader {
        CompiledClasses() {
            super(SourceFile.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!compiled.containsKey(name)) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = compiled.get(name).toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
