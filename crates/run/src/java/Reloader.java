package rowpuzzle.check;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/** Loads a submission's classes anew, which gives its static fields their first values. */
final class Reloader extends URLClassLoader {
    Reloader(String folder) throws IOException {
        super(new URL[] {new File(folder).toURI().toURL()}, ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.startsWith("rowpuzzle.check.") ? Class.forName(name) : super.findClass(name);
    }
}
