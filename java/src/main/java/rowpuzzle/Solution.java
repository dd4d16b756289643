package rowpuzzle;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The one method of a file that has a handout's parameters. */
final class Solution implements RowPuzzle.Solver {
    private static final Class<?>[] START_FIRST = {int.class, int[].class};
    private static final Class<?>[] ROW_FIRST = {int[].class, int.class};

    /** The handouts that name a method so have other rules, or other rows. */
    private static final String OTHER_EXERCISES = "(?i)row_?puzzle|can_?reach";

    final Method method;
    final boolean startFirst;

    /** Whether a call has got past the class's initialiser and its constructor. */
    volatile boolean reached;

    /** Takes an object, which a static method ignores, and the method's own parameters. */
    private final MethodHandle handle;

    /** Makes that object, afresh for each call. */
    private final MethodHandle constructor;

    private Solution(Method method) throws ReflectiveOperationException {
        this.method = method;
        startFirst = takes(method, START_FIRST);
        method.setAccessible(true);
        MethodHandle direct = MethodHandles.lookup().unreflect(method);
        if (Modifier.isStatic(method.getModifiers())) {
            handle = MethodHandles.dropArguments(direct, 0, Object.class);
            constructor = MethodHandles.constant(Object.class, null);
        } else {
            Constructor<?> plain = method.getDeclaringClass().getDeclaredConstructor();
            plain.setAccessible(true);
            handle = direct;
            constructor = MethodHandles.lookup().unreflectConstructor(plain);
        }
    }

    static Solution in(SourceFile file) throws CannotCheck {
        Method[] found = candidates(file).toArray(Method[]::new);
        Method method = found.length == 1 ? found[0] : null;
        if (method == null
                || !hasShape(method)
                || method.getName().matches(OTHER_EXERCISES)
                || file.methods().anyMatch(other -> mayWrap(file, other, method))) {
            throw CannotCheck.tryTheCommand(
                    file.getName(),
                    "the jar needs one method like `boolean Solvable(int start, int[] squares)`,"
                            + " and no other that could be the solution.");
        }
        try {
            return new Solution(method);
        } catch (ReflectiveOperationException noPlainConstructor) {
            throw CannotCheck.tryTheCommand(
                    file.getName(), "the jar cannot make an object to call " + method.getName() + " on.");
        }
    }

    /** The methods of a handout's name, or else all that answer, but for helpers that take more. */
    private static Stream<Method> candidates(SourceFile file) {
        for (String name : new String[] {"Solvable", "jump"}) {
            Predicate<Method> isNamed = it -> it.getName().equalsIgnoreCase(name);
            if (file.methods().anyMatch(isNamed)) {
                return file.methods().filter(isNamed).filter(it -> it.getParameterCount() <= 2);
            }
        }
        return file.methods().filter(it -> it.getReturnType() != void.class && !isPrivateHelper(it));
    }

    private static boolean isPrivateHelper(Method method) {
        return method.getParameterCount() > 2 && Modifier.isPrivate(method.getModifiers());
    }

    private static boolean mayWrap(SourceFile file, Method other, Method method) {
        return other.getReturnType() != void.class
                && !other.equals(method)
                && (!other.getName().equals(method.getName()) || other.getParameterCount() <= 2)
                && file.calls(other, method);
    }

    private static boolean takes(Method method, Class<?>[] types) {
        return Arrays.equals(method.getParameterTypes(), types);
    }

    private static boolean hasShape(Method method) {
        return Stream.of(boolean.class, Boolean.class).anyMatch(method.getReturnType()::equals)
                && (takes(method, START_FIRST) || takes(method, ROW_FIRST));
    }

    @Override
    public boolean solve(int start, int[] squares) {
        try {
            Object object = constructor.invoke();
            if (!reached) {
                Class<?> type = method.getDeclaringClass();
                Class.forName(type.getName(), true, type.getClassLoader());
                reached = true;
            }
            return startFirst
                    ? (boolean) handle.invoke(object, start, squares)
                    : (boolean) handle.invoke(object, squares, start);
        } catch (Throwable thrown) {
            throw Solution.<RuntimeException>asItIs(thrown);
        }
    }

    /** Lets a checked exception through a method that declares none. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> T asItIs(Throwable thrown) throws T {
        throw (T) thrown;
    }

    @Override
    public String toString() {
        String parameters = startFirst ? "(int, int[])" : "(int[], int)";
        return method.getDeclaringClass().getSimpleName() + "." + method.getName() + parameters;
    }
}
