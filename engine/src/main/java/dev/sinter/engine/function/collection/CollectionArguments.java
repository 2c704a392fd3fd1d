package dev.sinter.engine.function.collection;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.util.List;

/** The checks and coercions that functions on collections share. */
final class CollectionArguments {
    private CollectionArguments() {}

    /** Returns an argument that must be an array, for which an untyped null will not do. */
    static Term array(Invocation call, int index) {
        if (!(call.argument(index).type() instanceof ArrayType)) {
            throw call.mismatch(index, "an array");
        }
        return call.argument(index);
    }

    static DataType elementType(Invocation call, int index) {
        return Types.elementOf(array(call, index).type());
    }

    static MapType mapType(Invocation call, int index) {
        if (!(call.argument(index).type() instanceof MapType map)) {
            throw call.mismatch(index, "a map");
        }
        return map;
    }

    /** Returns an array, and a value of the type of its elements, widening either as needed. */
    static List<Term> arrayAndElement(Invocation call, Term array, int elementIndex) {
        Term element = call.argument(elementIndex);
        DataType type = common(call, Types.elementOf(array.type()), element.type(), elementIndex);
        return List.of(call.cast(array, ArrayType.of(type)), call.cast(element, type));
    }

    /** Returns two arrays whose elements can be compared with each other. */
    static List<Term> comparableArrays(Invocation call) {
        DataType type = common(call, elementType(call.arity(2), 0), elementType(call, 1), 1);
        call.requireOrderable(type);
        return List.of(
                call.cast(call.argument(0), ArrayType.of(type)), call.cast(call.argument(1), ArrayType.of(type)));
    }

    static DataType common(Invocation call, DataType first, DataType second, int blamed) {
        // Spark gives these functions three different rules, of which only one heeds ANSI mode.
        DataType type = switch (call.name()) {
            case "map_zip_with" ->
                // A key may become a string, as that cannot make it null.
                DataType.STRING.equals(Coercion.commonType(List.of(first, second), call.ansi()))
                        ? DataType.STRING
                        : Coercion.elementType(first, second, call.ansi());
            case "array_contains", "map_contains_key" -> Coercion.elementType(first, second, false);
            default -> Coercion.tightestType(first, second);
        };
        if (type == null) {
            throw call.mismatch(blamed, "of a type that goes with " + first);
        }
        return type;
    }

    /** Resolves the lambda of an element and, if it has a second parameter, of the element's index. */
    static Lambda ofElementAndIndex(Invocation call) {
        DataType element = elementType(call.arity(2), 0);
        return call.parameterCount(1) == 2 ? call.lambda(1, element, DataType.INT) : call.lambda(1, element);
    }

    /** Returns a lambda whose body must be of a type, or else an untyped null. */
    static Lambda giving(Invocation call, Lambda lambda, DataType type) {
        if (!Types.isVoid(lambda.type()) && !Coercion.sameShape(lambda.type(), type)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "The lambda of " + call.name() + " must give " + type + ", but " + lambda.body() + " is "
                            + lambda.type() + ". Cast it.");
        }
        return lambda.withBody(call.cast(lambda.body(), type));
    }
}
