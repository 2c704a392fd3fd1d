package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** Binds the functions that search a collated string, or change its case. */
record CollatedText(FunctionDefinition function, Invocation call) {
    Term changeCase() {
        Term plain = function.bind(CollatedCalls.uncollated(call));
        CollatedStringType type = (CollatedStringType) call.argument(0).type();
        Collation collation = Collation.of(type);
        boolean title = call.name().equals("initcap");
        if (type.isUtf8() && !(title && type.ignoresCase())) {
            return Retype.of(plain, type);
        }
        if (type.isUtf8()) {
            // Under UTF8_LCASE, words end where Unicode says, and not only at spaces.
            Collation.provider("initcap under " + type.collation());
            collation = Collation.of(CollatedStringType.of("UNICODE"));
        }
        String method = title ? "title" : call.name().startsWith("u") ? "upper" : "lower";
        return call.apply(call.method(CollatedCase.class, method).with(collation), type, call.argument(0));
    }

    Term search() {
        String name = call.name();
        int strings = name.equals("replace") || name.equals("translate") ? 3 : 2;
        boolean textIsLast = call.count() == 2 && name.matches("[lr]?trim");
        DataType winner = textIsLast
                ? new CollationPrecedence(call.binder(), List.of(call.argument(1), call.argument(0))).winner()
                : CollationPrecedence.of(call, i -> i < strings).winner();
        Invocation bare = CollatedCalls.uncollated(call);
        Term plain = function.bind(bare);
        if (!Types.needsCollator(winner)) {
            return CollatedCalls.collated(plain, winner);
        }
        CollatedStringType type = (CollatedStringType) winner;
        Collation collation = Collation.of(type);
        if (type.ignoresAccents() && !type.ignoresCase() && !name.equals("find_in_set")) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    name + " cannot search under " + type.collation()
                            + ", which ignores accents but not case. Add _CI to it.");
        }
        if (call.count() == 1) {
            return Retype.of(plain, type);
        }
        IntFunction<Term> given = i -> bare.argument(i, DataType.STRING);
        IntFunction<Term> trimmed =
                i -> type.ignoresTrailingSpaces() ? call.function("rtrim", given.apply(i)) : given.apply(i);
        BiFunction<String, List<Term>, Term> apply = (method, arguments) -> call.apply(
                call.method(
                                name.endsWith("trim") || name.equals("translate")
                                        ? CollatedCharacters.class
                                        : CollatedSearch.class,
                                method)
                        .with(collation),
                plain.type().equals(DataType.STRING) ? type : plain.type(),
                arguments);
        return switch (name) {
            case "contains", "startswith", "endswith" ->
                apply.apply(name.replace("with", "With"), List.of(trimmed.apply(0), trimmed.apply(1)));
            case "instr" -> apply.apply("find", List.of(given.apply(0), trimmed.apply(1), number(2), number(3)));
            // A null start gives 0, whatever the strings are.
            case "locate", "position" ->
                call.binder()
                        .let(
                                number(2),
                                start -> call.function(
                                        "if",
                                        call.function("isnull", start),
                                        Literal.of(0),
                                        apply.apply("locate", List.of(trimmed.apply(0), given.apply(1), start))));
            case "find_in_set" -> apply.apply("findInSet", List.of(given.apply(0), given.apply(1)));
            case "replace", "translate" ->
                apply.apply(
                        name,
                        List.of(given.apply(0), given.apply(1), call.count() > 2 ? given.apply(2) : Literal.of("")));
            case "substring_index" ->
                apply.apply("substringIndex", List.of(given.apply(0), trimmed.apply(1), number(2)));
            case "split_part" -> apply.apply("splitPart", List.of(given.apply(0), trimmed.apply(1), number(2)));
            case "btrim" -> apply.apply("trim", List.of(given.apply(0), given.apply(1)));
            case "trim", "ltrim", "rtrim" -> apply.apply(name, List.of(given.apply(1), given.apply(0)));
            default -> throw new IllegalArgumentException(name + " is no search");
        };
    }

    private Term number(int index) {
        return call.argumentOr(index, Literal.of(1));
    }
}
