package dev.sinter;

import static dev.sinter.ErrorCondition.INVALID_USER_FUNCTION;

import dev.sinter.internal.JavaTypes;
import dev.sinter.internal.Signatures;
import dev.sinter.types.DataType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Java code that SQL can call, once it is given to {@link Sinter.Builder#function}. It is immutable.
 *
 * <p>Arguments and results are of the classes that {@link DataType} names, or their primitives, which are passed
 * unboxed. A null for a primitive parameter makes the result null without a call. The code may be called by many
 * threads at once. Unless it is declared {@link #nondeterministic}, equal calls within a row may be made only once.
 */
public final class UserFunction {
    private final String name;
    private final List<DataType> argumentTypes;
    private final DataType resultType;
    private final MethodHandle code;
    private final List<Type> parameterTypes;
    private final boolean deterministic;

    private UserFunction(
            String name,
            List<DataType> argumentTypes,
            DataType resultType,
            MethodHandle code,
            List<Type> parameterTypes,
            boolean deterministic) {
        this.name = name.toLowerCase(Locale.ROOT);
        this.argumentTypes = List.copyOf(argumentTypes);
        this.resultType = resultType;
        this.code = code;
        this.parameterTypes = parameterTypes;
        this.deterministic = deterministic;
    }

    /** Returns the function that calls a static method, with the SQL types that its Java types stand for. */
    public static UserFunction ofMethod(String name, Method method) {
        List<DataType> arguments = Arrays.stream(method.getGenericParameterTypes())
                .map(JavaTypes::toSql)
                .toList();
        return ofMethod(name, arguments, JavaTypes.toSql(method.getGenericReturnType()), method);
    }

    /** Returns the function that calls a static method. */
    public static UserFunction ofMethod(String name, List<DataType> argumentTypes, DataType resultType, Method method) {
        if (!Modifier.isStatic(method.getModifiers())) {
            throw refusal(name, method + " is not static. Give a static method, or a lambda.");
        }
        return of(name, argumentTypes, resultType, handleOf(name, method), method.getGenericParameterTypes());
    }

    /** Returns the function that calls a lambda of any functional interface, as in {@code (IntBinaryOperator) Math::max}. */
    public static UserFunction ofLambda(String name, List<DataType> argumentTypes, DataType resultType, Object lambda) {
        List<Method> methods = Arrays.stream(lambda.getClass().getInterfaces())
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> Modifier.isAbstract(method.getModifiers())
                        && !method.getName().equals("equals"))
                .toList();
        if (methods.size() != 1) {
            throw refusal(name, lambda.getClass().getName() + " must implement one functional interface.");
        }
        Method method = methods.get(0);
        return of(
                name,
                argumentTypes,
                resultType,
                handleOf(name, method).bindTo(lambda),
                method.getGenericParameterTypes());
    }

    /** Returns the function that calls a method handle, which reaches code that its module does not open. */
    public static UserFunction ofHandle(
            String name, List<DataType> argumentTypes, DataType resultType, MethodHandle code) {
        return of(name, argumentTypes, resultType, code, code.type().parameterArray());
    }

    private static UserFunction of(
            String name, List<DataType> argumentTypes, DataType resultType, MethodHandle code, Type[] parameterTypes) {
        MethodType java = code.type();
        boolean fits =
                java.parameterCount() == argumentTypes.size() && Signatures.canGive(java.returnType(), resultType);
        for (int i = 0; fits && i < argumentTypes.size(); i++) {
            fits = Signatures.canTake(java.parameterType(i), argumentTypes.get(i));
        }
        if (!fits) {
            throw refusal(
                    name,
                    "The Java types " + java + " do not go with " + argumentTypes + " giving " + resultType
                            + ". Change one of them.");
        }
        return new UserFunction(name, argumentTypes, resultType, code.asFixedArity(), List.of(parameterTypes), true);
    }

    private static MethodHandle handleOf(String name, Method method) {
        try {
            method.trySetAccessible();
            return MethodHandles.lookup().unreflect(method);
        } catch (IllegalAccessException closed) {
            throw refusal(name, "Sinter cannot reach " + method + ". Open its package, or give a method handle.");
        }
    }

    private static SinterException refusal(String name, String problem) {
        return new SinterException(INVALID_USER_FUNCTION, "Cannot make the function " + name + ". " + problem);
    }

    /** Returns this function as one that may give another result for the same arguments, so that every call is made. */
    public UserFunction nondeterministic() {
        return new UserFunction(name, argumentTypes, resultType, code, parameterTypes, false);
    }

    /** Returns the name, in lower case. It hides a built-in function of the same name, but never an operator. */
    public String name() {
        return name;
    }

    /** Returns the types to which the arguments are coerced. */
    public List<DataType> argumentTypes() {
        return argumentTypes;
    }

    /** Returns the type of the result. */
    public DataType resultType() {
        return resultType;
    }

    /** Returns the code. */
    public MethodHandle code() {
        return code;
    }

    /** Returns the Java types of the code's parameters, with their type arguments where the code declares them. */
    public List<Type> parameterTypes() {
        return parameterTypes;
    }

    /** Returns whether the same arguments always give the same result. */
    public boolean isDeterministic() {
        return deterministic;
    }
}
