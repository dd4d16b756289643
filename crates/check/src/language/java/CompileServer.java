import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Compiles one submission after another. It never runs their code.
 *
 * <p>Each line of input names a file that holds javac's arguments, one a line. The result appears
 * beside it, with ".done" added: javac's status on the first line, then its messages.
 */
final class CompileServer {
    private CompileServer() {}

    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String[] arguments = Files.readAllLines(Paths.get(request)).toArray(new String[0]);
            ByteArrayOutputStream messages = new ByteArrayOutputStream();
            int status = javac.run(null, messages, messages, arguments);
            String text = new String(messages.toByteArray(), UTF_8);
            String result = status + "\n" + text.substring(0, Math.min(text.length(), 1 << 16));
            Path draft = Files.write(Paths.get(request + ".draft"), result.getBytes(UTF_8));
            Files.move(draft, Paths.get(request + ".done"), StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
