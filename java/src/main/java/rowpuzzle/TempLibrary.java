package rowpuzzle;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A file with a name of its own that lasts a few milliseconds. Unix lets a library be deleted once
 * it is loaded, so class loaders and JVMs never share a copy, and killing one later leaves nothing.
 */
final class TempLibrary implements AutoCloseable {
    private static final String PREFIX = "rowpuzzle-jni-";
    private static final String SUFFIX = ".unpacking";

    /** No JVM that is still running takes this long between writing a copy and loading it. */
    private static final long ABANDONED_MILLIS = TimeUnit.MINUTES.toMillis(10);

    final Path file;

    /** Creates an empty file that only this user may read or write. */
    TempLibrary(Path folder) throws IOException {
        removeAbandoned(folder);
        // Not Files.createTempFile, whose secure random numbers are slow to start and crash Java 24 under
        // Wine. A name that could be guessed is no danger, since creating fails if it is taken.
        String name = PREFIX + Long.toHexString(new Random().nextLong()) + SUFFIX;
        file = Files.createFile(folder.resolve(name), Permissions.ownerOnly(folder));
    }

    static void load(byte[] library, Path folder, Consumer<String> linker) throws IOException {
        try (TempLibrary copy = new TempLibrary(folder)) {
            Permissions.requirePrivate(copy.file);
            copy.write(library);
            linker.accept(copy.file.toString());
        }
    }

    /** Not Files.write, which on Java 8 fails if the thread is interrupted. */
    void write(byte[] library) throws IOException {
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            out.write(library);
        }
    }

    @Override
    public void close() {
        // A failure must not undo a load that worked; a later run removes the file.
        file.toFile().delete();
    }

    /** Removes the copies of JVMs that were killed within those few milliseconds. */
    private static void removeAbandoned(Path folder) {
        long longAgo = System.currentTimeMillis() - ABANDONED_MILLIS;
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            for (Path copy : copies) {
                if (copy.toFile().lastModified() < longAgo) {
                    copy.toFile().delete();
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder that cannot be listed may still take a file.
        }
    }
}
