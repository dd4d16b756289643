import com.sun.source.util.JavacTask;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;

/**
 * Prints additions.txt: what each release up to the running one added to the packages that exercises
 * use. A line has the release and a new class, or the release, a member and the classes that got it.
 * With a new JDK, run {@code java ListAdditions.java > additions.txt}.
 */
final class ListAdditions {
    private static final List<String> PACKAGES = List.of("java.io", "java.lang", "java.math",
            "java.nio.file", "java.util", "java.util.function", "java.util.regex", "java.util.stream");

    private ListAdditions() {}

    public static void main(String[] args) {
        Map<String, Set<String>> known = api(8);
        for (int release = 9; release <= Runtime.version().feature(); release++) {
            Map<String, Set<String>> added = new TreeMap<>();
            api(release).forEach((type, members) -> {
                Set<String> old = known.putIfAbsent(type, members);
                if (old == null) {
                    added.put(type, Set.of());
                    return;
                }
                members.stream().filter(old::add).forEach(member ->
                        added.computeIfAbsent(member.split("/")[0], name -> new TreeSet<>()).add(type));
            });
            for (Map.Entry<String, Set<String>> one : added.entrySet()) {
                System.out.println((release + " " + one.getKey() + " " + String.join(" ", one.getValue())).trim());
            }
        }
    }

    /** Each public class with its public members, a method as its name and number of parameters. */
    private static Map<String, Set<String>> api(int release) {
        List<String> options = List.of("--release", Integer.toString(release), "-Xlint:-options");
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
        Elements elements = task.getElements();
        Map<String, Set<String>> api = new TreeMap<>();
        for (String name : PACKAGES) {
            for (TypeElement type : ElementFilter.typesIn(elements.getPackageElement(name).getEnclosedElements())) {
                if (type.getModifiers().contains(Modifier.PUBLIC)) {
                    api.put(type.getSimpleName().toString(), members(elements, type));
                }
            }
        }
        return api;
    }

    private static Set<String> members(Elements elements, TypeElement type) {
        Set<String> members = new TreeSet<>();
        for (Element member : elements.getAllMembers(type)) {
            if (member.getModifiers().contains(Modifier.PUBLIC) && !member.getSimpleName().contentEquals("<init>")) {
                int count = member instanceof ExecutableElement ? ((ExecutableElement) member).getParameters().size() : 0;
                members.add(member.getSimpleName() + "/" + count);
            }
        }
        return members;
    }
}
