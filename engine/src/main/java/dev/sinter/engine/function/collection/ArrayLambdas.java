package dev.sinter.engine.function.collection;

import static dev.sinter.engine.function.collection.CollectionArguments.elementType;
import static dev.sinter.engine.function.collection.CollectionArguments.giving;
import static dev.sinter.engine.function.collection.CollectionArguments.ofElementAndIndex;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The functions that apply a lambda to the elements of arrays. Its body is compiled into their loop. */
public final class ArrayLambdas {
    private ArrayLambdas() {}

    @SqlFunction(
            name = "transform",
            signature = "(array<T>, (T[, index int]) -> U) -> array<U>",
            doc = "What the lambda gives for each element.")
    static Term transform(Invocation call) {
        Lambda lambda = ofElementAndIndex(call);
        return call.apply(Mapping.INSTANCE, ArrayType.of(lambda.type()), call.argument(0), lambda);
    }

    @SqlFunction(
            name = "filter",
            signature = "(array<T>, (T[, index int]) -> boolean) -> array<T>",
            doc = "The elements for which the lambda is true.")
    static Term filter(Invocation call) {
        Lambda lambda = giving(call, ofElementAndIndex(call), DataType.BOOLEAN);
        return Filtering.of(call.argument(0), lambda);
    }

    @SqlFunction(
            name = {"exists", "forall"},
            signature = "(array<T>, T -> boolean) -> boolean",
            doc = "Whether the lambda is true for some element, or for all, in three-valued logic.")
    static Term quantify(Invocation call) {
        Lambda lambda = giving(call, call.arity(2).lambda(1, elementType(call, 0)), DataType.BOOLEAN);
        return call.apply(new Quantifier(call.name().equals("exists")), DataType.BOOLEAN, call.argument(0), lambda);
    }

    @SqlFunction(
            name = {"aggregate", "reduce"},
            signature = "(array<T>, start S, (S, T) -> S[, S -> R]) -> R",
            doc = "Merges each element in turn into a state, and applies the last lambda, if any, to the final one.")
    static Term aggregate(Invocation call) {
        DataType state = call.arity(3, 4).argument(1).type();
        Lambda merge = giving(call, call.lambda(2, state, elementType(call, 0)), state);
        Lambda finish = call.count() == 4
                ? call.lambda(3, state)
                : call.binder().lambda(List.of(state), variables -> variables.get(0));
        return call.apply(Reduction.INSTANCE, finish.type(), call.argument(0), call.argument(1), merge, finish);
    }

    @SqlFunction(
            name = "zip_with",
            signature = "(array<T>, array<U>, (T, U) -> R) -> array<R>",
            doc = "What the lambda gives for the elements at each position. The shorter array is padded with nulls.")
    static Term zipWith(Invocation call) {
        Lambda lambda = call.arity(3).lambda(2, elementType(call, 0), elementType(call, 1));
        return call.apply(Zipping.INSTANCE, ArrayType.of(lambda.type()), call.argument(0), call.argument(1), lambda);
    }

    @SqlFunction(
            name = "arrays_zip",
            signature = "(array...) -> array<struct>",
            doc = "A struct of the elements at each position. Shorter arrays are padded with nulls.")
    static Term arraysZip(Invocation call) {
        if (call.count() == 0) {
            return call.cast(MakeArray.of(List.of()), ArrayType.of(StructType.of()));
        }
        List<Term> arguments = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < call.count(); i++) {
            arguments.add(call.array(i));
            names.add(Objects.requireNonNullElse(call.argumentName(i), String.valueOf(i)));
        }
        List<DataType> types =
                arguments.stream().map(array -> Types.elementOf(array.type())).toList();
        Lambda struct = call.binder().lambda(types, elements -> MakeStruct.of(names, List.copyOf(elements)));
        arguments.add(struct);
        return call.apply(Zipping.INSTANCE, ArrayType.of(struct.type()), arguments);
    }
}
