package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The two ways of unpacking, with a stand-in for the linker that notes what it is given. */
class CopyTest {
    private static final byte[] LIBRARY = {1, 2, 3};

    private final List<Path> linked = new ArrayList<>();
    private Path folder;

    @BeforeEach
    void resolveLinks(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
    }

    /** Refuses a file that it has been given before, in the JVM's words. */
    private void link(String file) {
        if (linked.contains(Paths.get(file))) {
            throw new UnsatisfiedLinkError(
                    "Native Library " + file + " already loaded in another classloader");
        }
        linked.add(Paths.get(file));
    }

    private void assertRefused(Path place, Path weakLink) {
        IOException refusal =
                assertThrows(IOException.class, () -> TempLibrary.load(LIBRARY, place, this::link));
        assertEquals("another user can write to " + weakLink, refusal.getMessage());
        assertTrue(linked.isEmpty());
        assertEquals(0, place.toFile().list().length);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingLoadsFromBelowAFolderThatOthersCanWriteTo() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"), Permissions.ownerOnly(folder));
        for (int mode : new int[] {0777, 0770}) {
            Files.setAttribute(folder, "unix:mode", mode);
            assertRefused(inner, folder);
        }
        Files.setAttribute(folder, "unix:mode", 01777);
        TempLibrary.load(LIBRARY, inner, this::link);
        assertEquals(1, linked.size());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingLoadsFromAnotherUsersFolder() throws IOException {
        assumeTrue(Files.getAttribute(folder, "unix:uid").equals(0), "only root can give files away");
        Files.setAttribute(folder, "unix:uid", 12345);
        assertRefused(folder, folder);
    }

    @Test
    void copiesAbandonedLongAgoAreSweptUp() throws IOException {
        Path abandoned = new TempLibrary(folder).file;
        Path inUse = new TempLibrary(folder).file;
        Path unrelated = Files.createFile(folder.resolve("rowpuzzle-jni-notes.txt"));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(1000));
        Files.setLastModifiedTime(unrelated, FileTime.fromMillis(1000));
        new TempLibrary(folder).close();
        assertFalse(Files.exists(abandoned));
        assertTrue(Files.exists(inUse) && Files.exists(unrelated));
    }

    @Test
    void windowsReusesOneFileForEachClassLoader() throws IOException {
        for (int run = 0; run < 3; run++) {
            linked.clear();
            CachedLibrary.load(LIBRARY, folder, this::link);
            CachedLibrary.load(LIBRARY, folder, this::link);
            assertEquals(2, linked.size());
        }
        assertEquals(2, folder.toFile().list().length);
    }

    @Test
    void windowsReplacesADamagedCopy() throws IOException {
        CachedLibrary.load(LIBRARY, folder, this::link);
        Files.write(linked.remove(0), new byte[] {1, 2, 4});
        CachedLibrary.load(LIBRARY, folder, this::link);
        assertArrayEquals(LIBRARY, Files.readAllBytes(linked.get(0)));
    }
}
