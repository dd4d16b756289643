package rowpuzzle;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Finds the native library and loads it, or says what was tried and what to do. */
final class Loader {
    /** The property that names a library to load in place of the jar's own. */
    static final String LIBRARY = "rowpuzzle.library";

    private static final String BUILD_IT =
            "run `make jar` in rowpuzzle's source on this computer and use that jar, or pass -D"
                    + LIBRARY
                    + "=FILE to name a library built for it";

    private Loader() {}

    static void load() {
        String chosen = System.getProperty(LIBRARY, "");
        if (chosen.isEmpty()) {
            Platform platform = Platform.current();
            loadFromJar(platform, Folder.candidates(platform), file -> System.load(file));
        } else {
            loadChosen(new File(chosen).getAbsolutePath());
        }
    }

    /** Never falls back: whoever names a library should not silently get another. */
    private static void loadChosen(String file) {
        try {
            System.load(file);
        } catch (UnsatisfiedLinkError error) {
            throw failure(
                    "-D" + LIBRARY + " names " + file + ", which did not load: " + error.getMessage(),
                    "Correct the path, or leave the property out to use the library in the jar.");
        }
    }

    /** Unpacks the library into each folder in turn, until {@code linker} accepts it. */
    static void loadFromJar(Platform platform, List<Folder> folders, Consumer<String> linker) {
        byte[] library = bundled(platform);
        StringBuilder tried = new StringBuilder("no folder would run it. Tried:");
        for (Folder folder : folders) {
            try {
                Path path = folder.open();
                if (platform.isWindows()) {
                    CachedLibrary.load(library, path, linker);
                } else {
                    TempLibrary.load(library, path, linker);
                }
                return;
            } catch (IOException | InvalidPathException | UnsatisfiedLinkError error) {
                tried.append("\n  ").append(folder).append(": ").append(error);
            }
        }
        String advice =
                "If those folders are read-only or may not hold programs (mounted noexec), pass -D"
                        + Folder.PROPERTY
                        + "=FOLDER to name one of your own that may.";
        if (platform.isLinux()) {
            advice += "\nThe library needs glibc. With musl, as on Alpine, " + BUILD_IT + ".";
        } else if (platform.isWindows()) {
            advice += "\nSome JDKs load nothing from a path with letters outside the system's code page.";
        }
        throw failure(tried.toString(), advice);
    }

    private static byte[] bundled(Platform platform) {
        String name = "native/" + platform + "/" + platform.libraryName();
        byte[] library = resource(name);
        if (library != null) {
            return library;
        }
        byte[] list = resource("native/platforms.txt");
        String held = list == null ? "none" : new String(list, StandardCharsets.UTF_8).trim();
        throw failure(
                String.format(
                        "the jar has no library for %s (os.name \"%s\", os.arch \"%s\")."
                                + " Looked for rowpuzzle/%s; it has libraries for: %s.",
                        platform,
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        name,
                        held.replaceAll("\\s+", ", ")),
                "Use a Java made for one of those, or " + BUILD_IT + ".");
    }

    /** The bytes of a file in the jar, or null if it has no such file. */
    private static byte[] resource(String name) {
        try (InputStream in = Loader.class.getResourceAsStream(name)) {
            if (in == null) {
                return null;
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] piece = new byte[1 << 16];
            for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
                bytes.write(piece, 0, count);
            }
            return bytes.toByteArray();
        } catch (IOException error) {
            throw failure(
                    "rowpuzzle/" + name + " could not be read from the jar: " + error,
                    "The jar may be damaged: get a new copy.");
        }
    }

    private static UnsatisfiedLinkError failure(String reason, String advice) {
        return new UnsatisfiedLinkError(
                "rowpuzzle could not load its native library: " + reason + "\n" + advice);
    }
}
