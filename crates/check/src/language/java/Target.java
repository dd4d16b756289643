package rowpuzzle.check;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;

/** A submission's method, and how to turn numbers into the types that it declares. */
final class Target {
    private final Method method;
    private final Class<?>[] declared;
    private final String[] types;
    /** How many of the arguments are the constructor's. */
    private final int first;

    /** What runs the submission's own main before each call, or null. */
    private final MainRunner runner;

    /** The fields that take the last of the arguments. */
    private final List<Field> assigned = new ArrayList<>();

    private Constructor<?> constructor;
    private int[] row;
    private Object givenRow;

    Target(String className, String name, String constructorParams, String params, String[] types)
            throws ReflectiveOperationException {
        Class<?> owner = Class.forName(className);
        Method found = null;
        for (Method other : owner.getDeclaredMethods()) {
            found = other.getName().equals(name) && params(other, 0).equals(params) ? other : found;
        }
        if (found == null) {
            throw new NoSuchMethodException(name);
        }
        method = found;
        method.setAccessible(true);
        declared = method.getParameterTypes();
        String program = System.getProperty("rowpuzzle.main");
        runner = program == null ? null : new MainRunner(Class.forName(program), owner);
        String fields = System.getProperty("rowpuzzle.assigned", "");
        for (String field : fields.isEmpty() ? new String[0] : fields.split(",")) {
            assigned.add(field(owner, field));
        }
        first = types.length - declared.length - assigned.size();
        this.types = types;
        // An inner class's constructor also takes the outer object.
        int outer = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers()) ? 1 : 0;
        for (Constructor<?> other : owner.getDeclaredConstructors()) {
            if (params(other, outer).equals(constructorParams)) {
                other.setAccessible(true);
                constructor = other;
            }
        }
    }

    int arity() {
        return types.length;
    }

    /** Each call gets a new object, as each puzzle would. */
    Object call(int[][] values, Object output) throws ReflectiveOperationException {
        if (runner != null) {
            return callFromMain(values);
        }
        Object object = Modifier.isStatic(method.getModifiers()) ? null : newObject(values);
        Object[] arguments = arguments(declared, values, first, first + declared.length);
        for (int i = first + declared.length; i < types.length; i++) {
            Field field = assigned.get(i - first - declared.length);
            field.set(object, argument(types[i], field.getType(), values[i]));
        }
        Recorder.begin(givenRow == null ? output : givenRow);
        return method.invoke(object, arguments);
    }

    private Object callFromMain(int[][] values) throws ReflectiveOperationException {
        boolean isReached = runner.reach(values[declared.length], values[declared.length + 1][0]);
        if (types[types.length - 1].equals("watch")) {
            return isReached ? MainRunner.describeCall() : null;
        } else if (!isReached) {
            throw new InvocationTargetException(new IllegalStateException("main ended without making the call"));
        }
        return method.invoke(MainRunner.receiver, arguments(declared, values, 0, declared.length));
    }

    /** The fields of a reply for the row that the last call was given, if the call changed it. */
    String changes() {
        if (row == null || givenRow instanceof int[] && Arrays.equals((int[]) givenRow, row)) {
            return "";
        }
        Object cells = givenRow instanceof List ? ((List<?>) givenRow).toArray() : givenRow;
        int length = cells == null ? 0 : Array.getLength(cells);
        boolean same = length == row.length;
        for (int i = 0; same && i < length; i++) {
            Object cell = Array.get(cells, i);
            same = cell instanceof Number && ((Number) cell).longValue() == row[i];
        }
        StringBuilder line = new StringBuilder(same ? "" : "\t~");
        for (int i = 0; !same && i < Math.min(length, 100); i++) {
            line.append('\t').append(Array.get(cells, i));
        }
        return line.toString();
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            if (owner.getEnclosingClass() == null) {
                throw e;
            }
            return field(owner.getEnclosingClass(), name);
        }
    }

    private static String params(Executable code, int skipped) {
        List<String> names = new ArrayList<>();
        for (Class<?> type : code.getParameterTypes()) {
            names.add(type.getSimpleName());
        }
        return String.join(",", names.subList(skipped, names.size()));
    }

    private Object newObject(int[][] values) throws ReflectiveOperationException {
        if (constructor != null) {
            try {
                return constructor.newInstance(arguments(constructor.getParameterTypes(), values, 0, first));
            } catch (InvocationTargetException e) {
                // A constructor that reads input or opens a window says nothing about the method.
                if (Arrays.asList(types).subList(0, first).contains("row")) {
                    throw e;
                }
                constructor = null;
            }
        }
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), method.getDeclaringClass());
    }

    /** Fills the last of the parameters with the arguments from one index up to another. */
    private Object[] arguments(Class<?>[] params, int[][] values, int from, int to) throws ReflectiveOperationException {
        Object[] arguments = new Object[params.length];
        for (int i = from, at = params.length - to + from; i < to; i++, at++) {
            arguments[at] = types[i].equals("given") ? MainRunner.given[at] : argument(types[i], params[at], values[i]);
        }
        return arguments;
    }

    private Object argument(String type, Class<?> param, int[] values) throws ReflectiveOperationException {
        switch (type) {
            case "row":
                row = values;
                givenRow = param == int[].class ? Arrays.copyOf(row, row.length) : container(param, Integer.class, row);
                return givenRow;
            case "number":
            case "truth":
                return scalar(param, values[0]);
            case "text":
                return param == String.class ? "" : new StringBuilder();
            case "output":
                return System.out;
            case "null":
                return Array.get(Array.newInstance(param, 1), 0);
            default:
                return container(param, type.equals("flags") ? Boolean.class : Integer.class, values);
        }
    }

    @SuppressWarnings("unchecked")
    private static Object container(Class<?> type, Class<?> element, int[] values) throws ReflectiveOperationException {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), values.length);
            for (int i = 0; i < values.length; i++) {
                if (values[i] != 0 || !type.getComponentType().isPrimitive()) {
                    Array.set(array, i, scalar(type.getComponentType(), values[i]));
                }
            }
            return array;
        }
        Object made = type.isAssignableFrom(ArrayList.class) ? new ArrayList<Object>()
                : type.isAssignableFrom(HashSet.class) ? new HashSet<Object>()
                : type.isAssignableFrom(HashMap.class) ? new HashMap<Object, Object>()
                : type.isAssignableFrom(LinkedList.class) ? new LinkedList<Object>()
                : type.getConstructor().newInstance();
        for (int value : values) {
            ((Collection<Object>) made).add(scalar(element, value));
        }
        return made;
    }

    private static Object scalar(Class<?> type, int value) {
        if (type == boolean.class || type == Boolean.class) {
            return value == 1;
        } else if (type == long.class || type == Long.class) {
            return (long) value;
        } else if (type == short.class || type == Short.class) {
            return (short) value;
        }
        return value;
    }
}
