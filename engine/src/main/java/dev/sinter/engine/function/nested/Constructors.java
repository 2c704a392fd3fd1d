package dev.sinter.engine.function.nested;

import static dev.sinter.ErrorCondition.WRONG_NUM_ARGS;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The functions that build arrays, maps and structs from their arguments. */
public final class Constructors {
    private Constructors() {}

    @SqlFunction(name = "array", signature = "(T...) -> array<T>", doc = "An array of the arguments.")
    static Term array(Invocation call) {
        return MakeArray.of(call.unify(call.arguments()));
    }

    @SqlFunction(
            name = "map",
            signature = "(K, V, ...) -> map<K, V>",
            doc = "A map of alternating keys and values. Keys must differ, and not be null.")
    static Term map(Invocation call) {
        return MakeMap.of(
                call, MakeArray.of(call.unify(alternate(call, 0))), MakeArray.of(call.unify(alternate(call, 1))), true);
    }

    @SqlFunction(
            name = "map_from_arrays",
            signature = "(array<K>, array<V>) -> map<K, V>",
            doc = "A map of the keys and values at the same positions of two arrays.")
    static Term mapFromArrays(Invocation call) {
        return MakeMap.of(call, call.arity(2).array(0), call.array(1));
    }

    @SqlFunction(
            name = "struct",
            signature = "(any...) -> struct",
            doc = "A struct of the arguments, each under its own name, or else col1, col2 and so on.")
    static Term struct(Invocation call) {
        List<String> names = IntStream.range(0, call.count())
                .mapToObj(i -> Objects.requireNonNullElse(call.argumentName(i), "col" + (i + 1)))
                .toList();
        return MakeStruct.of(names, call.arguments());
    }

    @SqlFunction(
            name = "named_struct",
            signature = "(name string, any, ...) -> struct",
            doc = "A struct of alternating constant names and values.")
    static Term namedStruct(Invocation call) {
        List<Term> values = alternate(call, 1);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < call.count(); i += 2) {
            if (!call.argument(i).type().equals(DataType.STRING)
                    || call.constant(i, DataType.STRING).isNull()) {
                throw call.mismatch(i, "a constant string");
            }
            names.add(call.constant(i, DataType.STRING).stringValue());
        }
        return MakeStruct.of(names, values);
    }

    private static List<Term> alternate(Invocation call, int first) {
        if (call.count() % 2 != 0) {
            throw new SinterException(
                    WRONG_NUM_ARGS,
                    call.name() + " takes pairs of arguments, and got " + call.count() + ". Add the last value.");
        }
        return IntStream.range(0, call.count() / 2)
                .mapToObj(i -> call.argument(2 * i + first))
                .toList();
    }
}
