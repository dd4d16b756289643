package rowpuzzle.check;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;

/** A submission's method, and how to turn a row into the arguments that it declares. */
final class Target {
    /** The value for marks that begin empty. A lower one is what each square's mark begins as. */
    private static final int EMPTY = 1;

    /** The value for marks that begin as a copy of the row. */
    private static final int COPY = 4;

    private final Method method;
    private final Class<?>[] types;
    private final String[] roles;
    private Constructor<?> constructor;
    private Object givenRow;

    Target(String className, String name, String[] params) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(className);
        method = find(owner, name, params);
        method.setAccessible(true);
        types = method.getParameterTypes();
        roles = new String[params.length];
        boolean hasRow = false;
        for (int i = 0; i < params.length; i++) {
            roles[i] = params[i].substring(0, params[i].indexOf(':')).intern();
            hasRow |= roles[i].equals("row");
        }
        for (Constructor<?> other : owner.getDeclaredConstructors()) {
            if (constructor == null || cost(other, hasRow) < cost(constructor, hasRow)) {
                other.setAccessible(true);
                constructor = other;
            }
        }
    }

    int arity() {
        return types.length;
    }

    /** Each call gets a new object, as each puzzle would. */
    Object call(int[] values, int[] row) throws ReflectiveOperationException {
        Object object = Modifier.isStatic(method.getModifiers()) ? null : newObject(row);
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = argument(roles[i], types[i], values[i], row);
        }
        return method.invoke(object, arguments);
    }

    /** Adds the row that the last call was given to a reply, if the call changed it. */
    StringBuilder appendChanges(StringBuilder line, int[] row) {
        if (givenRow instanceof int[] && java.util.Arrays.equals((int[]) givenRow, row)) {
            return line;
        }
        Object cells = givenRow instanceof List ? ((List<?>) givenRow).toArray() : givenRow;
        int length = cells == null ? 0 : Array.getLength(cells);
        boolean same = length == row.length;
        for (int i = 0; same && i < length; i++) {
            Object cell = Array.get(cells, i);
            same = cell instanceof Number && ((Number) cell).longValue() == row[i];
        }
        line.append(same ? "" : "\t~");
        for (int i = 0; !same && i < Math.min(length, 100); i++) {
            line.append('\t').append(Array.get(cells, i));
        }
        return line;
    }

    private static Method find(Class<?> owner, String name, String[] params) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            boolean same = method.getName().equals(name) && types.length == params.length;
            for (int i = 0; same && i < types.length; i++) {
                same = params[i].endsWith(":".concat(types[i].getSimpleName()));
            }
            if (same) {
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** The simplest constructor is best, but the row must get in somehow. */
    private static int cost(Constructor<?> constructor, boolean methodHasRow) {
        int cost = constructor.getParameterCount();
        for (Class<?> type : constructor.getParameterTypes()) {
            cost -= !methodHasRow && holdsRow(type) ? 100 : 0;
        }
        return cost;
    }

    private static boolean holdsRow(Class<?> type) {
        return type == int[].class || type == Integer[].class || List.class.isAssignableFrom(type);
    }

    private Object newObject(int[] row) throws ReflectiveOperationException {
        if (constructor != null) {
            Class<?>[] wanted = constructor.getParameterTypes();
            Object[] arguments = new Object[wanted.length];
            for (int i = 0; i < wanted.length; i++) {
                String role = holdsRow(wanted[i]) ? "row" : wanted[i].isPrimitive() ? "number" : "text";
                arguments[i] = argument(role, wanted[i], row.length, row);
            }
            try {
                return constructor.newInstance(arguments);
            } catch (InvocationTargetException e) {
                // A constructor that reads input or opens a window says nothing about the method.
                if (wanted.length > 0 && !java.util.Arrays.asList(roles).contains("row")) {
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

    private Object argument(String role, Class<?> type, int value, int[] row) throws ReflectiveOperationException {
        switch (role) {
            case "row":
                givenRow = type == int[].class ? row.clone() : container(type, Integer.class, row);
                return givenRow;
            case "marks":
            case "flags":
                int[] marks = new int[value == EMPTY && !type.isArray() ? 0 : row.length];
                java.util.Arrays.fill(marks, Math.min(value, 0));
                Class<?> element = role.equals("flags") ? Boolean.class : Integer.class;
                return container(type, element, value == COPY ? row : marks);
            case "text":
                return type == String.class ? "" : type == StringBuilder.class ? new StringBuilder() : null;
            case "output":
                return System.out;
            default:
                return scalar(type, value);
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
