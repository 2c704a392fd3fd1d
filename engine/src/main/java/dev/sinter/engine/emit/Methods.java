package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the methods that generated code calls. */
public final class Methods {
    /** Reflection copies every method on each request, which would be most of the time spent lowering. */
    private static final ClassValue<Map<String, List<Method>>> BY_NAME = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
            Map<String, List<Method>> methods = new HashMap<>();
            for (Method method : owner.getMethods()) {
                if (!method.isBridge()) {
                    methods.computeIfAbsent(method.getName(), name -> new ArrayList<>())
                            .add(method);
                }
            }
            return methods;
        }
    };

    private Methods() {}

    /** Returns the only public method of this name. */
    public static Method only(Class<?> owner, String name) {
        List<Method> methods = named(owner, name);
        if (methods.size() != 1) {
            throw new IllegalArgumentException(owner.getName() + " has " + methods.size() + " methods named " + name);
        }
        return methods.get(0);
    }

    public static List<Method> named(Class<?> owner, String name) {
        return BY_NAME.get(owner).getOrDefault(name, List.of());
    }

    static Method find(Class<?> owner, String name, List<Expr> arguments) {
        for (Method method : named(owner, name)) {
            if (method.getParameterCount() == arguments.size() && accepts(method, arguments)) {
                return method;
            }
        }
        throw new IllegalArgumentException(owner.getName() + " has no method " + name + " for "
                + arguments.stream().map(Expr::type).toList());
    }

    private static boolean accepts(Method method, List<Expr> arguments) {
        Class<?>[] parameters = method.getParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            if (!parameters[i].isAssignableFrom(arguments.get(i).type())) {
                return false;
            }
        }
        return true;
    }
}
