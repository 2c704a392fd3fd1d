package dev.sinter.engine.function.user;

import static dev.sinter.ErrorCondition.FIELD_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.FieldNames;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Puts the fields of the structs in an argument, at any depth, in the order of a parameter's type. A cast alone would
 * pair them by position.
 *
 * @param needsNames whether a struct whose names do not match is refused, and not left to go by position
 */
record FieldsByName(Invocation call, boolean needsNames) {
    Term arrange(Term value, DataType wanted) {
        DataType given = value.type();
        if (given.equals(wanted)
                || given.kind() != wanted.kind()
                || !Types.contains(wanted, StructType.class::isInstance)) {
            return value;
        } else if (wanted instanceof ArrayType array) {
            return arrangeEach("transform", value, 1, 0, array.elementType());
        } else if (wanted instanceof MapType map) {
            Term keyed =
                    Types.isNested(map.keyType()) ? arrangeEach("transform_keys", value, 2, 0, map.keyType()) : value;
            return arrangeEach("transform_values", keyed, 2, 1, map.valueType());
        }
        return arrangeFields(value, (StructType) given, (StructType) wanted);
    }

    /** Calls a function whose lambda arranges one of its parameters. */
    private Term arrangeEach(String function, Term collection, int parameters, int arranged, DataType wanted) {
        return call.binder()
                .callWithLambda(
                        function,
                        call.position(),
                        collection,
                        parameters,
                        variables -> arrange(variables.get(arranged), wanted));
    }

    private Term arrangeFields(Term value, StructType given, StructType wanted) {
        List<String> names = FieldNames.of(wanted);
        List<Integer> sources = sources(names, FieldNames.of(given));
        return call.binder().let(value, struct -> {
            List<Term> fields = IntStream.range(0, names.size())
                    .mapToObj(i -> arrange(
                            GetField.of(struct, sources.get(i)), wanted.field(i).type()))
                    .toList();
            return call.function("case", call.function("isnotnull", struct), MakeStruct.of(names, fields));
        });
    }

    /** Returns the index of the given field that fills each wanted one. */
    private List<Integer> sources(List<String> wanted, List<String> given) {
        List<Integer> byName = wanted.stream()
                .map(name -> FieldNames.find(name, wanted, given))
                .toList();
        if (!byName.contains(-1)) {
            return byName;
        }
        boolean isTuple =
                IntStream.range(0, given.size()).allMatch(i -> given.get(i).equals("col" + (i + 1)));
        if (given.size() == wanted.size() && (isTuple || !needsNames)) {
            return IntStream.range(0, wanted.size()).boxed().toList();
        }
        throw new SinterException(
                FIELD_NOT_FOUND,
                call.name() + " needs a struct with a field `" + wanted.get(byName.indexOf(-1))
                        + "`, but got the fields " + given + ". Name them with AS or named_struct.");
    }
}
