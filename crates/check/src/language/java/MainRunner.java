package rowpuzzle.check;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs a submission's own main up to one of its calls to the solution. The checker's copy of the
 * submission calls the public members; worker/protocol.rs describes the rest.
 */
public final class MainRunner {
    private static final int MOST_ITEMS = 64;
    private static final Error REACHED = new Error("main has reached the call");

    /** Whether main is running, and not the solution. */
    public static boolean running;

    private static int turn;
    private static int[] example;
    private static int function;
    static Object receiver;
    static Object[] given;

    private final Method main;
    /** The methods that give static fields their first values again, in the order of the fields. */
    private final Map<String, Method> renewals = new TreeMap<>();

    MainRunner(Class<?> program, Class<?> owner) throws ReflectiveOperationException {
        main = program.getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        for (Class<?> type : new Class<?>[] {program, owner}) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().startsWith("rowpuzzle$renew")) {
                    method.setAccessible(true);
                    renewals.put(method.getName(), method);
                }
            }
        }
    }

    /** Ends main if this is the call that it was run for. Otherwise the caller returns at once. */
    public static boolean enter(int id, Object object, Object[] arguments) {
        if (turn-- > 0) {
            return true;
        }
        running = false;
        function = id;
        receiver = object;
        given = arguments;
        throw REACHED;
    }

    public static int length() {
        return example.length;
    }

    public static int[] row() {
        return example.clone();
    }

    public static Integer[] boxedRow() {
        Integer[] boxed = new Integer[example.length];
        for (int i = 0; i < boxed.length; i++) {
            boxed[i] = example[i];
        }
        return boxed;
    }

    /** Returns whether main made a call after the skipped ones. */
    boolean reach(int[] row, int skipped) throws ReflectiveOperationException {
        example = row;
        turn = skipped;
        given = null;
        for (Method renewal : renewals.values()) {
            renewal.invoke(null);
        }
        running = true;
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException e) {
            if (given == null) {
                throw e;
            }
        }
        return given != null;
    }

    static List<Long> describeCall() {
        List<Long> numbers = new ArrayList<>(Arrays.asList((long) function));
        for (Object value : given) {
            List<Object> items = new ArrayList<>();
            char letter = letter(value, items);
            List<Long> values = new ArrayList<>();
            for (Object item : items.subList(0, Math.min(items.size(), MOST_ITEMS))) {
                if (item instanceof Boolean) {
                    values.add((Boolean) item ? 1L : 0L);
                    letter = letter == 'l' ? 'f' : letter;
                } else if (item instanceof Number) {
                    values.add(((Number) item).longValue());
                } else {
                    values.add(0L);
                    letter = '?';
                }
            }
            numbers.addAll(Arrays.asList((long) letter, (long) values.size()));
            numbers.addAll(values);
        }
        return numbers;
    }

    /** The letter for a value's type. What it holds is added to the items. */
    private static char letter(Object value, List<Object> items) {
        if (value == null) {
            return 'z';
        } else if (value instanceof Number || value instanceof Boolean) {
            items.add(value);
            return value instanceof Number ? 'n' : 't';
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(Array.get(value, i));
            }
            return 'l';
        } else if (value instanceof Collection) {
            items.addAll((Collection<?>) value);
            return value instanceof List ? 'l' : 's';
        } else if (value instanceof Map && ((Map<?, ?>) value).isEmpty() || new BitSet().equals(value)) {
            return 's';
        }
        return value instanceof CharSequence && ((CharSequence) value).length() == 0 ? 'x' : '?';
    }
}
