package dev.sinter.internal;

import static dev.sinter.internal.JavaTypes.argument;
import static dev.sinter.internal.JavaTypes.boxed;
import static dev.sinter.internal.JavaTypes.rawClass;
import static dev.sinter.internal.JavaTypes.upperBound;

import dev.sinter.Row;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the Java types of the parameters and the result of a user's function against SQL types. */
public final class Signatures {
    private Signatures() {}

    /** Returns whether a parameter can be given the values of a SQL type. */
    public static boolean canTake(Class<?> parameter, DataType type) {
        return boxed(parameter).isAssignableFrom(classOf(type))
                || (!parameter.isPrimitive() && converts(parameter, type));
    }

    /** Returns whether a Java type holds a record, or is one. */
    public static boolean holdsRecord(Type type) {
        Type bound = upperBound(type);
        if (bound instanceof ParameterizedType generic
                && Arrays.stream(generic.getActualTypeArguments()).anyMatch(Signatures::holdsRecord)) {
            return true;
        }
        return rawClass(bound).isArray()
                ? holdsRecord(argument(bound, 0))
                : rawClass(bound).isRecord();
    }

    /** Returns whether the values of a SQL type, as {@link Row#get} gives them, are of a Java type at every depth. */
    public static boolean takesAsRead(Type parameter, DataType type) {
        if (!boxed(rawClass(parameter)).isAssignableFrom(classOf(type))) {
            return false;
        }
        boolean isGeneric = upperBound(parameter) instanceof ParameterizedType;
        if (isGeneric && type instanceof MapType map) {
            return takesAsRead(argument(parameter, 0), map.keyType())
                    && takesAsRead(argument(parameter, 1), map.valueType());
        }
        return !(isGeneric && type instanceof ArrayType array)
                || takesAsRead(argument(parameter, 0), array.elementType());
    }

    /** Returns whether a method that returns this class can give the values of a SQL type. */
    public static boolean canGive(Class<?> returned, DataType type) {
        return !returned.isPrimitive() || boxed(returned) == classOf(type);
    }

    /** Whether {@link RowConversions} can make a class from the values of a SQL type. */
    private static boolean converts(Class<?> parameter, DataType type) {
        return switch (type.kind()) {
            case STRING, COLLATED_STRING -> parameter.isEnum();
            case ARRAY -> parameter.isArray() || parameter == Set.class;
            case STRUCT -> parameter.isRecord();
            default -> false;
        };
    }

    private static Class<?> classOf(DataType type) {
        Class<?> atomic = JavaTypes.atomicClassOf(type);
        if (atomic != null) {
            return atomic;
        }
        return switch (type.kind()) {
            case COLLATED_STRING -> String.class;
            case ARRAY -> List.class;
            case MAP -> Map.class;
            case STRUCT -> Row.class;
            case VOID -> Void.class;
            default -> throw new IllegalArgumentException("no Java class stands for " + type);
        };
    }
}
