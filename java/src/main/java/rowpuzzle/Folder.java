package rowpuzzle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** A folder into which the library might be unpacked. */
final class Folder {
    /** The property that names a folder to try before all others. */
    static final String PROPERTY = "rowpuzzle.tmpdir";

    private final String parent;
    private final String child;

    /** The folder {@code child}, made if need be, in {@code parent}, which must exist. */
    Folder(String parent, String child) {
        this.parent = parent;
        this.child = child;
    }

    /** In the order to try them. Labs often mount the temporary folder noexec, hence the others. */
    static List<Folder> candidates(Platform platform) {
        List<Folder> folders = new ArrayList<>();
        add(folders, System.getProperty(PROPERTY), "");
        if (platform.isWindows()) {
            // Only the user's own profile: TEMP may be a folder that all users share.
            add(folders, System.getenv("LOCALAPPDATA"), "rowpuzzle");
            add(folders, System.getProperty("user.home"), ".rowpuzzle");
        } else {
            add(folders, System.getProperty("java.io.tmpdir"), "");
            add(folders, System.getenv("XDG_CACHE_HOME"), "");
            add(folders, System.getProperty("user.home"), ".cache");
            // Java takes user.home from the list of users, which containers and labs often bypass.
            add(folders, System.getenv("HOME"), ".cache");
            add(folders, System.getenv("XDG_RUNTIME_DIR"), "");
        }
        return folders;
    }

    private static void add(List<Folder> folders, String parent, String child) {
        boolean isListed = folders.stream().anyMatch(it -> it.parent.equals(parent) && it.child.equals(child));
        if (parent != null && !parent.isEmpty() && !isListed) {
            folders.add(new Folder(parent, child));
        }
    }

    /** Makes the folder if need be, and returns its path with every link resolved. */
    Path open() throws IOException {
        Path folder = Paths.get(parent).toRealPath().resolve(child);
        if (!Files.exists(folder)) {
            Files.createDirectories(folder, Permissions.ownerOnly(folder));
        }
        return folder.toRealPath();
    }

    @Override
    public String toString() {
        return new File(parent, child).getPath();
    }
}
