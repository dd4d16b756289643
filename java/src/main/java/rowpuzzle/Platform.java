package rowpuzzle;

import java.util.Locale;

/** An operating system and a processor, under the names that the jar's folders have. */
final class Platform {
    private final String system;
    private final String processor;

    Platform(String osName, String osArch) {
        system = system(plain(osName));
        processor = processor(plain(osArch));
    }

    static Platform current() {
        return new Platform(System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
    }

    boolean isWindows() {
        return system.equals("windows");
    }

    boolean isLinux() {
        return system.equals("linux");
    }

    /** The name that cargo gives the library on this system. */
    String libraryName() {
        if (isWindows()) {
            return "rowpuzzle_jni.dll";
        }
        return system.equals("macos") ? "librowpuzzle_jni.dylib" : "librowpuzzle_jni.so";
    }

    @Override
    public String toString() {
        return system + "-" + processor;
    }

    /** Virtual machines differ in case and punctuation: aarch64, aarch_64, x86-64, X86_64. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    private static String system(String name) {
        if (name.startsWith("windows")) {
            return "windows";
        }
        return name.startsWith("mac") || name.equals("darwin") ? "macos" : name;
    }

    private static String processor(String name) {
        if (name.matches("amd64|em64t|x64|x8664")) {
            return "x86_64";
        }
        return name.matches("i[36]86") ? "x86" : name.equals("arm64") ? "aarch64" : name;
    }
}
