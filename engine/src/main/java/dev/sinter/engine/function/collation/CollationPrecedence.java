package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.COLLATION_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Brings strings to one collation: that of the strongest. Arrays count as their elements, and structs and maps meet part by part. */
final class CollationPrecedence {
    /** The part of a term at the end of a path. */
    private record Part(Term term, List<Integer> path, DataType type) {
        Part inner(int index) {
            return new Part(
                    term, Lists.concat(path, List.of(index)), Types.parts(type).get(index));
        }

        Part withinArrays() {
            return type instanceof ArrayType ? inner(Need.ELEMENTS).withinArrays() : this;
        }
    }

    private final Strengths strengths;

    /** The winning type of string, or a struct with what wins for each part; void if there are no strings. */
    private final DataType winners;

    CollationPrecedence(Binder binder, List<Term> terms) {
        this.strengths = new Strengths(binder);
        this.winners = winners(terms.stream()
                .map(term -> new Part(term, List.of(), term.type()))
                .toList());
    }

    /** Returns a call in which the arguments at some indexes have one collation. */
    static Invocation among(Invocation call, IntPredicate meets) {
        CollationPrecedence precedence = of(call, meets);
        return call.withValues(i -> meets.test(i) ? precedence.apply(call.argument(i)) : call.compared(i));
    }

    static CollationPrecedence of(Invocation call, IntPredicate meets) {
        return new CollationPrecedence(
                call.binder(),
                IntStream.range(0, call.count())
                        .filter(meets)
                        .mapToObj(call::argument)
                        .toList());
    }

    /** Returns the type of string that wins among strings and arrays of them. */
    DataType winner() {
        return Types.isText(winners) ? winners : DataType.STRING;
    }

    Term apply(Term term) {
        DataType type = applied(term.type(), winners);
        return type.equals(term.type()) ? term : Retype.of(term, type);
    }

    private static DataType applied(DataType type, DataType winners) {
        if (type instanceof ArrayType array) {
            return ArrayType.of(applied(array.elementType(), winners));
        }
        if (Types.isText(type)) {
            return Types.isText(winners) ? winners : type;
        }
        Iterator<DataType> ofParts = Types.parts(winners).iterator();
        return Types.parts(type).size() == Types.parts(winners).size()
                ? Types.mapParts(type, part -> applied(part, ofParts.next()))
                : type;
    }

    private DataType winners(List<Part> given) {
        List<Part> parts = given.stream().map(Part::withinArrays).toList();
        List<Part> strings =
                parts.stream().filter(part -> Types.isText(part.type)).toList();
        if (!strings.isEmpty()) {
            // A null that a function supplies for a missing argument has no say.
            List<Part> present = strings.stream()
                    .filter(part -> !part.term.equals(Literal.nullOf(DataType.STRING)))
                    .toList();
            return strongest(present.isEmpty() ? strings : present);
        }
        int width = parts.stream()
                .mapToInt(part -> Types.parts(part.type).size())
                .max()
                .orElse(0);
        List<Part> alike = parts.stream()
                .filter(part -> Types.parts(part.type).size() == width)
                .toList();
        return width == 0
                ? DataType.VOID
                : StructType.of(IntStream.range(0, width)
                        .mapToObj(i -> StructField.of(
                                "part",
                                winners(alike.stream()
                                        .map(part -> part.inner(i))
                                        .toList())))
                        .toList());
    }

    private DataType strongest(List<Part> strings) {
        DataType winner = strings.get(0).type;
        if (strings.stream().map(Part::type).allMatch(winner::equals)) {
            return winner;
        }
        Strength best = strengthOf(strings.get(0));
        for (Part part : strings.subList(1, strings.size())) {
            Strength strength = strengthOf(part);
            boolean undecided = winner.equals(CollatedStringType.INDETERMINATE)
                    || part.type.equals(CollatedStringType.INDETERMINATE);
            if (undecided && best != Strength.EXPLICIT && strength != Strength.EXPLICIT) {
                winner = CollatedStringType.INDETERMINATE;
            } else if (strength.compareTo(best) > 0) {
                winner = part.type;
                best = strength;
            } else if (strength == best && !Types.sameCollation(winner, part.type)) {
                if (best == Strength.EXPLICIT) {
                    throw new SinterException(
                            COLLATION_MISMATCH,
                            "COLLATE asks for both " + winner + " and " + part.type + ". Keep one.");
                }
                winner = CollatedStringType.INDETERMINATE;
            }
        }
        // STRING and UTF8_BINARY are one collation, which the result spells as the first string does.
        return Types.sameCollation(winner, strings.get(0).type) ? strings.get(0).type : winner;
    }

    private Strength strengthOf(Part part) {
        return strengths.of(part.term, part.path);
    }
}
