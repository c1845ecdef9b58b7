package bfscope;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.PriorityBlockingQueue;

/** Plain questions about arrays and collections of any type. */
final class Containers {
    /** What the probe calls to read a collection or a map, and what the JDK calls in turn. */
    private static final Set<String> READERS = Set.of(
            "size", "isEmpty", "get", "iterator", "listIterator", "subList", "toArray", "entrySet");
    private static final Map<Class<?>, Boolean> READABLE = new HashMap<>();

    private Containers() {}

    static boolean isHeap(Object container) {
        return container instanceof PriorityQueue || container instanceof PriorityBlockingQueue;
    }

    static boolean isJdks(Class<?> type) {
        return type.getClassLoader() == null;
    }

    /** Whether reading this collection or map runs none of the learner's code. */
    static boolean isReadable(Class<?> type) {
        if (isJdks(type)) {
            return true;
        }
        Boolean readable = READABLE.get(type);
        if (readable == null) {
            readable = isReadable(type.getSuperclass());
            for (Method method : type.getDeclaredMethods()) {
                readable &= !READERS.contains(method.getName());
            }
            READABLE.put(type, readable);
        }
        return readable;
    }

    /** The size of a list or an array. */
    static int size(Object container) {
        return container.getClass().isArray() ? Array.getLength(container) : ((List<?>) container).size();
    }

    /** An element of a list or an array. Array.get is slow, so the usual arrays have short cuts. */
    static Object element(Object array, int index) {
        if (array instanceof Object[]) {
            return ((Object[]) array)[index];
        } else if (array instanceof int[]) {
            return ((int[]) array)[index];
        } else if (array instanceof boolean[]) {
            return ((boolean[]) array)[index];
        } else if (array instanceof char[]) {
            return ((char[]) array)[index];
        } else if (array instanceof long[]) {
            return ((long[]) array)[index];
        } else if (array instanceof byte[]) {
            return ((byte[]) array)[index];
        }
        return array instanceof List ? ((List<?>) array).get(index) : Array.get(array, index);
    }
}
