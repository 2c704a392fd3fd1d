package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.INDETERMINATE_COLLATION_IN_EXPRESSION;

import dev.sinter.SinterException;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code LIKE} and regular expressions, which take only {@code UTF8_BINARY} and {@code UTF8_LCASE}, from their subject. */
record CollatedPatterns(FunctionDefinition function, Invocation call) {
    /** Plain text with wildcards at its ends, or two such texts with wildcards between. */
    private static final Pattern SIMPLE = Pattern.compile("(%*+)([^%_]++)(%*+)([^%_]*+)");

    Term regex() {
        Invocation bare = CollatedCalls.uncollated(call);
        Term plain = function.bind(bare);
        int strings = call.name().equals("regexp_replace") ? 3 : 1;
        DataType type = CollationPrecedence.of(call, i -> i < strings).winner();
        if (!ignoresCase(type)) {
            return CollatedCalls.collated(plain, type);
        }
        // An empty pattern has a meaning of its own in split.
        Term pattern = call.binder()
                .let(
                        bare.argument(1, DataType.STRING),
                        given -> call.function(
                                "if",
                                call.function("=", given, Literal.of("")),
                                given,
                                call.function("concat", Literal.of("(?iu)"), given)));
        return CollatedCalls.collated(function.bind(bare.withValues(i -> i == 1 ? pattern : bare.argument(i))), type);
    }

    Term like() {
        Invocation bare = CollatedCalls.uncollated(call);
        Term plain = function.bind(bare);
        if (!ignoresCase(call.argument(0).type())) {
            return plain;
        }
        if (call.name().endsWith("any") || call.name().endsWith("all")) {
            return likeSeveral();
        }
        String escape = call.count() > 2 ? bare.constant(2, DataType.STRING).stringValue() : "\\";
        if (Character.isLetter(escape.charAt(0))) {
            throw CollatedCalls.unsupported(call, "a string with a collation when its escape is a letter");
        }
        UnaryOperator<Term> prepare = text -> call.name().equals("ilike") ? call.function("lower", text) : text;
        Term subject = prepare.apply(call.argument(0));
        Term pattern = prepare.apply(bare.argument(1, DataType.STRING));
        Term searched = asSearch(subject, pattern, escape);
        return searched != null
                ? searched
                : call.function("like", folded(subject), folded(pattern), Literal.of(escape));
    }

    private Term likeSeveral() {
        Connective connective = call.name().endsWith("any") ? Connective.OR : Connective.AND;
        return call.binder()
                .let(
                        call.argument(0),
                        subject -> connective.of(call.arguments().stream()
                                .skip(1)
                                .map(pattern -> call.function("like", subject, pattern))
                                .map(test -> call.name().startsWith("not") ? call.function("not", test) : test)
                                .toList()));
    }

    /** Spark tests a column against a simple constant by the collation, which differs from ignoring case for a few letters. */
    private @Nullable Term asSearch(Term subject, Term pattern, String escape) {
        Literal constant = subject.isConstant() ? null : call.binder().nonNullConstant(pattern);
        if (constant == null || constant.stringValue().contains(escape)) {
            return null;
        }
        Matcher parts = SIMPLE.matcher(constant.stringValue());
        if (!parts.matches()) {
            return null;
        }
        boolean openStart = !parts.group(1).isEmpty();
        boolean openEnd = !parts.group(3).isEmpty();
        Term first = Strength.EXPLICIT.of(Literal.of(parts.group(2)), subject.type());
        if (parts.group(4).isEmpty()) {
            return call.function(
                    openStart ? openEnd ? "contains" : "endswith" : openEnd ? "startswith" : "=", subject, first);
        }
        String ends = parts.group(2) + parts.group(4);
        return openStart
                ? null
                : call.binder()
                        .let(
                                subject,
                                text -> Connective.AND.of(List.of(
                                        call.function(
                                                ">=",
                                                call.function("length", text),
                                                Literal.of(ends.codePointCount(0, ends.length()))),
                                        call.function("startswith", text, first),
                                        call.function(
                                                "endswith",
                                                text,
                                                Strength.EXPLICIT.of(Literal.of(parts.group(4)), subject.type())))));
    }

    private Term folded(Term text) {
        return call.apply(call.method(CollatedCase.class, "fold").named("fold_case"), DataType.STRING, text);
    }

    private boolean ignoresCase(DataType type) {
        Collation.requireDeterminate(type, INDETERMINATE_COLLATION_IN_EXPRESSION);
        if (Types.needsCollator(type) && !type.equals(CollatedStringType.UTF8_LCASE)) {
            throw new SinterException(
                    DATATYPE_MISMATCH, call.name() + " cannot match a " + type + ". Use UTF8_BINARY or UTF8_LCASE.");
        }
        return Types.needsCollator(type);
    }
}
