package dev.sinter.spi.code;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks that make a faulty lowering fail where it builds a node, and not in a backend. */
final class TypeRules {
    private TypeRules() {}

    static void require(boolean condition, Object construct, Class<?> type) {
        if (!condition) {
            throw new IllegalArgumentException("Ill-typed code: " + construct + " with " + type.getSimpleName());
        }
    }

    static void requireAssignable(Class<?> target, Expr value) {
        require(target.isAssignableFrom(value.type()), target, value.type());
    }

    static void requireCallable(Method method, List<Expr> arguments) {
        Class<?> owner = method.getDeclaringClass();
        require(Modifier.isPublic(method.getModifiers() & owner.getModifiers()), "a call that is not public", owner);
        int receivers = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
        Class<?>[] parameters = method.getParameterTypes();
        require(arguments.size() == receivers + parameters.length, method, owner);
        for (int i = 0; i < arguments.size(); i++) {
            Class<?> given = arguments.get(i).type();
            require((i < receivers ? owner : parameters[i - receivers]).isAssignableFrom(given), method, given);
        }
    }

    static boolean isNumber(Class<?> type) {
        return type == int.class || type == long.class || type == float.class || type == double.class;
    }

    static boolean isConvertible(Class<?> from, Class<?> to) {
        return from.isPrimitive() ? isAnyNumber(from) && isAnyNumber(to) : !to.isPrimitive();
    }

    private static boolean isAnyNumber(Class<?> type) {
        return isNumber(type) || type == byte.class || type == short.class;
    }

    static boolean isConstant(Class<?> type, @Nullable Object value) {
        return value == null
                ? !type.isPrimitive()
                : (type == boolean.class && value instanceof Boolean)
                        || (type == int.class && value instanceof Integer)
                        || (type == long.class && value instanceof Long)
                        || (type == float.class && value instanceof Float)
                        || (type == double.class && value instanceof Double);
    }
}
