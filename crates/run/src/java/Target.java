package rowpuzzle.check;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The method that call.rs adds to a submission's class, and the row that it was last given. */
final class Target {
    static final String NAME = "rowpuzzle$call";

    private Method method;
    private Constructor<?> constructor;
    private int[] squares;
    private int[] row;
    private List<Integer> list;

    /** Throws NoSuchMethodException if the call needs an object, and none can be made. */
    Target(String className, ClassLoader loader) throws ReflectiveOperationException {
        for (Method other : Class.forName(className, true, loader).getDeclaredMethods()) {
            method = other.getName().equals(NAME) ? other : method;
        }
        method.setAccessible(true);
        if (!Modifier.isStatic(method.getModifiers())) {
            constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
        }
    }

    Object call(int[] given, int start) throws ReflectiveOperationException {
        squares = given;
        row = Arrays.copyOf(given, given.length);
        Worker.length = given.length;
        Object object = Modifier.isStatic(method.getModifiers()) ? null : newObject();
        if (method.getParameterCount() == 4) {
            return method.invoke(object, row, row.length, start, start);
        }
        list = new ArrayList<>(row.length);
        for (int square : row) {
            list.add(square);
        }
        return method.invoke(object, row, row.length, start, start, list);
    }

    /** The fields of a reply for the row, if the last call changed it. */
    String changes() {
        boolean isListSame = list == null || list.size() == squares.length;
        for (int i = 0; list != null && isListSame && i < squares.length; i++) {
            isListSame = Integer.valueOf(squares[i]).equals(list.get(i));
        }
        if (isListSame && Arrays.equals(row, squares)) {
            return "";
        }
        StringBuilder line = new StringBuilder("\t~");
        for (int i = 0; i < Math.min(isListSame ? row.length : list.size(), 100); i++) {
            line.append('\t').append(isListSame ? Integer.valueOf(row[i]) : list.get(i));
        }
        return line.toString();
    }

    /** A constructor that reads input or opens a window says nothing about the methods. */
    private Object newObject() throws ReflectiveOperationException {
        try {
            if (constructor != null) {
                return constructor.newInstance();
            }
        } catch (InvocationTargetException e) {
            constructor = null;
        }
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), method.getDeclaringClass());
    }
}
