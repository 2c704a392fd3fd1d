package dev.sinter.engine.function;

import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a function is given: a value, or a lambda that waits for the types of its parameters. */
public sealed interface Argument {
    /**
     * A value.
     *
     * @param name its alias, or the column or field that it reads; null if it has no name of its own
     */
    record Typed(Term term, @Nullable String name) implements Argument {}

    /** A lambda. {@code body} resolves it with its parameters standing for these variables. */
    record Untyped(int parameterCount, Function<List<LambdaVariable>, Term> body) implements Argument {}
}
