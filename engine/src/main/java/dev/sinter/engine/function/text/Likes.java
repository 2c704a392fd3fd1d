package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_ESCAPE_CHAR;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;

/** {@code LIKE} in all its forms. */
public final class Likes {
    private static final int DEFAULT_ESCAPE = '\\';

    private Likes() {}

    @SqlFunction(
            name = "like",
            signature = "(string, pattern string, escape string = '\\\\') -> boolean",
            doc = "Whether the whole string fits a pattern, in which % is any text and _ is any one character.")
    static Term like(Invocation call) {
        call.arity(2, 3);
        return test(call, call.argument(0, DataType.STRING), call.argument(1, DataType.STRING), escape(call));
    }

    @SqlFunction(
            name = "ilike",
            signature = "(string, pattern string, escape string = '\\\\') -> boolean",
            doc = "As like, with the string and the pattern in lower case.")
    static Term ilike(Invocation call) {
        call.arity(2, 3);
        return test(
                call,
                call.function("lower", call.argument(0, DataType.STRING)),
                call.function("lower", call.argument(1, DataType.STRING)),
                escape(call));
    }

    @SqlFunction(
            name = {"likeany", "likeall", "notlikeany", "notlikeall"},
            signature = "(string, pattern string...) -> boolean",
            doc = "LIKE or NOT LIKE, with ANY or ALL of some patterns.",
            hidden = true)
    static Term likeSeveral(Invocation call) {
        Connective connective = call.name().endsWith("any") ? Connective.OR : Connective.AND;
        boolean negated = call.name().startsWith("not");
        List<Term> patterns = TextArguments.from(call.arity(2, Invocation.ANY), 1, DataType.STRING);
        return call.binder()
                .let(
                        call.argument(0, DataType.STRING),
                        text -> connective.of(patterns.stream()
                                .map(pattern -> test(call, text, pattern, DEFAULT_ESCAPE))
                                .map(test -> negated ? call.function("not", test) : test)
                                .toList()));
    }

    private static int escape(Invocation call) {
        if (call.count() < 3) {
            return DEFAULT_ESCAPE;
        }
        Term given = call.known(2);
        Literal escape = given.type().equals(DataType.STRING) ? call.binder().nonNullConstant(given) : null;
        if (escape == null || escape.stringValue().length() != 1) {
            throw new SinterException(
                    INVALID_ESCAPE_CHAR,
                    call.argument(2) + " cannot be the escape of " + call.name() + ". Pass one constant character.");
        }
        return escape.stringValue().charAt(0);
    }

    private static Term test(Invocation call, Term text, Term pattern, int escape) {
        Literal constant = call.binder().nonNullConstant(pattern);
        if (constant == null) {
            MethodCall match = call.method(Likes.class, "matchesVarying").named("like");
            return call.apply(match.with(escape), DataType.BOOLEAN, text, pattern);
        }
        LikePattern known = LikePattern.parse(constant.stringValue(), escape);
        if (known.steps().size() > 1 || known.countsCharacters()) {
            MethodCall match = call.method(Likes.class, "matches").named("like").failing(false);
            return call.apply(match.with(known), DataType.BOOLEAN, text);
        }
        LikePattern.Step only = known.steps().get(0);
        String test =
                only.floats() ? known.openEnded() ? "contains" : "endswith" : known.openEnded() ? "startswith" : "=";
        return call.function(test, text, new Literal(DataType.STRING, only.literal()));
    }

    public static boolean matches(Slice text, LikePattern pattern, Cancellation cancellation) {
        return pattern.matches(text, cancellation);
    }

    public static boolean matchesVarying(
            Slice text, Slice pattern, int escape, LastPattern last, Cancellation cancellation) {
        last.escape = escape;
        return last.prepared.of(pattern).matches(text, cancellation);
    }

    /** The pattern of the last row. The escape character is the same for all rows. */
    public static final class LastPattern {
        private int escape;
        private final PatternCache<LikePattern> prepared =
                new PatternCache<>(pattern -> LikePattern.parse(pattern, escape));
    }
}
