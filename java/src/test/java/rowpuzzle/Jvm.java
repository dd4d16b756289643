package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Starts {@link Probe} in a new JVM like this one. */
final class Jvm {
    private final List<String> command = new ArrayList<>();
    private final ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);

    Jvm(String... options) {
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:+IgnoreUnrecognizedVMOptions");
        command.add("--enable-native-access=ALL-UNNAMED");
        command.add("-XX:-UsePerfData");
        command.add("-XX:TieredStopAtLevel=1");
        if (Platform.current().isWindows()) {
            // Under Wine, the JVM warns of calls that Wine lacks.
            command.add("-XX:-PrintWarnings");
        }
        command.addAll(Arrays.asList(options));
        // A JVM announces these, which would spoil the output.
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().remove("_JAVA_OPTIONS");
    }

    /** Gives the JVM these folders, and no other place to unpack the library into. */
    Jvm confinedTo(Path temporary, Path home) {
        command.add("-Djava.io.tmpdir=" + temporary);
        command.add("-Duser.home=" + home);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("XDG_") || name.equals("HOME"));
        environment.put("LOCALAPPDATA", temporary.toString());
        return this;
    }

    /** Starts the JVM through another command. */
    Jvm under(String... launcher) {
        command.addAll(0, Arrays.asList(launcher));
        return this;
    }

    Process start(String job) throws IOException {
        List<String> whole = new ArrayList<>(command);
        String classPath = System.getProperty("java.class.path");
        // Not an argument: passing one earns Java 8's own launcher a warning from -Xcheck:jni.
        whole.addAll(Arrays.asList("-Djob=" + job, "-cp", classPath, Probe.class.getName()));
        return builder.command(whole).start();
    }

    /** All that the job printed. */
    String run(String job) throws IOException, InterruptedException {
        return finish(start(job));
    }

    static BufferedReader output(Process process) {
        return new BufferedReader(new InputStreamReader(process.getInputStream()));
    }

    static String finish(Process process) throws InterruptedException {
        String printed = output(process).lines().collect(Collectors.joining("\n"));
        assertEquals(0, process.waitFor(), printed);
        return printed;
    }
}
