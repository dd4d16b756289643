package rowpuzzle;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The method of a compiled file that has a handout's shape. */
final class Solution implements RowPuzzle.Solver {
    private static final Class<?>[] START_FIRST = {int.class, int[].class};
    private static final Class<?>[] ROW_FIRST = {int[].class, int.class};

    final String kata;

    /** Whether it may be only a helper of a solution that has another shape. */
    private final boolean guessed;

    private final Method method;

    /** Takes an object, which a static method ignores, and the method's own parameters. */
    private final MethodHandle handle;

    /** Null for a static method. Otherwise each call gets a new object. */
    private final MethodHandle constructor;

    private Object latest;

    private Solution(Method method, boolean guessed) throws ReflectiveOperationException {
        this.guessed = guessed;
        this.method = method;
        kata = takes(method, START_FIRST) ? Comparison.SOLVABLE : Comparison.JUMP;
        method.setAccessible(true);
        MethodHandle direct = MethodHandles.lookup().unreflect(method);
        if (Modifier.isStatic(method.getModifiers())) {
            handle = MethodHandles.dropArguments(direct, 0, Object.class);
            constructor = null;
        } else {
            Constructor<?> plain = method.getDeclaringClass().getDeclaredConstructor();
            plain.setAccessible(true);
            handle = direct;
            constructor = MethodHandles.lookup().unreflectConstructor(plain);
        }
    }

    static Solution in(String file, List<Class<?>> classes) throws CannotCheck {
        List<Method> all =
                classes.stream()
                        .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                        .filter(it -> !it.isSynthetic() && !Modifier.isAbstract(it.getModifiers()))
                        .collect(Collectors.toList());
        List<Method> found = only(all, Solution::hasShape);
        found = preferring(found, Solution::hasHandoutName);
        found = preferring(found, Solution::isOpen);
        found = preferring(found, it -> hasHandoutName(it) && takes(it, START_FIRST));
        if (found.size() != 1) {
            throw CannotCheck.tryTheCommand(
                    file,
                    "the jar needs one method like `boolean Solvable(int start, int[] squares)`, or"
                            + " with the row first, but "
                            + file
                            + (found.isEmpty() ? " has none." : " has " + found.size() + "."));
        }
        Method method = found.get(0);
        // A private method does not compete with an open one.
        List<Method> rivals = only(all, it -> mayBeTheSolution(it) && (isOpen(it) || !isOpen(method)));
        try {
            return new Solution(method, rivals.size() > 1 && !hasHandoutName(method));
        } catch (ReflectiveOperationException noPlainConstructor) {
            throw CannotCheck.tryTheCommand(
                    file, "the jar cannot make an object to call " + method.getName() + " on.");
        }
    }

    private static List<Method> only(List<Method> methods, Predicate<Method> test) {
        return methods.stream().filter(test).collect(Collectors.toList());
    }

    private static List<Method> preferring(List<Method> methods, Predicate<Method> test) {
        return methods.stream().anyMatch(test) ? only(methods, test) : methods;
    }

    private static boolean takes(Method method, Class<?>[] types) {
        return Arrays.equals(method.getParameterTypes(), types);
    }

    private static boolean hasHandoutName(Method method) {
        return method.getName().equalsIgnoreCase("Solvable");
    }

    private static boolean isOpen(Method method) {
        return !Modifier.isPrivate(method.getModifiers());
    }

    private static boolean mayBeTheSolution(Method method) {
        return method.getReturnType() != void.class && method.getParameterCount() > 0;
    }

    private static boolean hasShape(Method method) {
        return (method.getReturnType() == boolean.class || method.getReturnType() == Boolean.class)
                && (takes(method, START_FIRST) || takes(method, ROW_FIRST));
    }

    @Override
    public boolean solve(int start, int[] squares) {
        try {
            latest = constructor == null ? null : constructor.invoke();
            return kata.equals(Comparison.SOLVABLE)
                    ? (boolean) handle.invoke(latest, start, squares)
                    : (boolean) handle.invoke(latest, squares, start);
        } catch (Throwable thrown) {
            throw Solution.<RuntimeException>asItIs(thrown);
        }
    }

    /** Lets a checked exception through a method that declares none. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> T asItIs(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** Why a failure may be our doing and not the solution's, or null if it cannot be. */
    String doubt() throws IllegalAccessException {
        if (guessed) {
            return "it may be only a helper";
        }
        try {
            String field = unsetField();
            return field == null ? null : "nothing had set its field " + field;
        } catch (LinkageError initialiserFailed) {
            return "its class could not be initialised";
        }
    }

    /** The name of a field that no call has set, and that a main method may be meant to. */
    private String unsetField() throws IllegalAccessException {
        for (Field field : method.getDeclaringClass().getDeclaredFields()) {
            boolean exists = latest != null || Modifier.isStatic(field.getModifiers());
            if (exists && !field.isSynthetic() && !Modifier.isFinal(field.getModifiers())) {
                field.setAccessible(true);
                Object value = field.get(latest);
                if (value == null || value.equals(0)) {
                    return field.getName();
                }
            }
        }
        return null;
    }

    @Override
    public String toString() {
        String parameters = kata.equals(Comparison.SOLVABLE) ? "(int, int[])" : "(int[], int)";
        return method.getDeclaringClass().getSimpleName() + "." + method.getName() + parameters;
    }
}
