package rowpuzzle;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * A copy that stays. Windows cannot delete a loaded library, so a new name for each run would fill
 * the disk. Instead all runs share a file named for its content.
 */
final class CachedLibrary {
    /** A JVM gives a file to one class loader only, so each loader takes the next numbered slot. */
    private static final int SLOTS = 1000;

    private CachedLibrary() {}

    static void load(byte[] library, Path folder, Consumer<String> linker) throws IOException {
        // The checksum only keeps releases apart: a file is compared in full before it is loaded.
        CRC32 checksum = new CRC32();
        checksum.update(library);
        String stem = "rowpuzzle-jni-" + Long.toHexString(checksum.getValue()) + "-";
        for (int slot = 0; ; slot++) {
            Path file = folder.resolve(stem + slot + ".dll");
            place(library, file);
            try {
                linker.accept(file.toString());
                return;
            } catch (UnsatisfiedLinkError error) {
                if (slot == SLOTS || !String.valueOf(error.getMessage()).contains("classloader")) {
                    throw error;
                }
            }
        }
    }

    /** Renames a whole copy into place, so that no JVM ever sees half of one. */
    private static void place(byte[] library, Path file) throws IOException {
        if (Files.exists(file)) {
            if (holds(file, library)) {
                return;
            }
            Files.deleteIfExists(file);
        }
        try (TempLibrary copy = new TempLibrary(file.getParent())) {
            copy.write(library);
            Files.move(copy.file, file);
        } catch (IOException failed) {
            // Another JVM may have got there first, which is as good.
            if (!Files.exists(file) || !holds(file, library)) {
                throw failed;
            }
        }
    }

    /** Not Files.readAllBytes, which on Java 8 fails if the thread is interrupted. */
    private static boolean holds(Path file, byte[] library) throws IOException {
        try (RandomAccessFile copy = new RandomAccessFile(file.toFile(), "r")) {
            byte[] held = new byte[(int) Math.min(copy.length(), library.length + 1)];
            copy.readFully(held);
            return Arrays.equals(held, library);
        }
    }
}
