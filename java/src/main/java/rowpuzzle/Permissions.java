package rowpuzzle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** Unix permissions: whoever can swap the library before it loads can run code as this user. */
final class Permissions {
    private static final int OTHERS_WRITE = 0022;

    /** In a folder with this bit, as /tmp has, only a file's owner can remove or rename it. */
    private static final int STICKY = 01000;

    private Permissions() {}

    /** What keeps a file or folder made in {@code folder} private, whatever the umask. */
    static FileAttribute<?>[] ownerOnly(Path folder) {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return new FileAttribute<?>[0];
        }
        return new FileAttribute<?>[] {
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
        };
    }

    /**
     * Fails if another user could replace {@code created}, a file that this process has just made,
     * or any folder on the way to it. The path must hold no links.
     */
    static void requirePrivate(Path created) throws IOException {
        int user = attribute(created, "unix:uid");
        // Root, which in a container's view may go by another number.
        int administrator = attribute(created.getRoot(), "unix:uid");
        for (Path path = created; path != null; path = path.getParent()) {
            int owner = attribute(path, "unix:uid");
            int mode = attribute(path, "unix:mode");
            boolean foreign = owner != user && owner != administrator && owner != 0;
            if (foreign || (mode & OTHERS_WRITE) != 0 && (mode & STICKY) == 0) {
                throw new IOException("another user can write to " + path);
            }
        }
    }

    private static int attribute(Path path, String name) throws IOException {
        return (Integer) Files.getAttribute(path, name, LinkOption.NOFOLLOW_LINKS);
    }
}
