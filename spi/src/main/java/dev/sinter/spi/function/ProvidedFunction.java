package dev.sinter.spi.function;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A function of a provider: its name, its documentation, and the binder that is called for each place where a statement
 * uses it. The binder checks the arguments and returns the code to run. That code must depend only on the function's
 * name and on what the {@link CallSite} told it, since equal calls are computed once.
 */
public final class ProvidedFunction {
    private final String name;
    private final String signature;
    private final String doc;
    private final List<String> parameters;
    private final @Nullable Function<CallSite, ScalarFunction> scalar;
    private final @Nullable Function<CallSite, AggregateFunction> aggregate;

    private ProvidedFunction(
            String name,
            String signature,
            String doc,
            List<String> parameters,
            @Nullable Function<CallSite, ScalarFunction> scalar,
            @Nullable Function<CallSite, AggregateFunction> aggregate) {
        this.name = name.toLowerCase(Locale.ROOT);
        this.signature = Objects.requireNonNull(signature);
        this.doc = Objects.requireNonNull(doc);
        this.parameters = parameters;
        this.scalar = scalar;
        this.aggregate = aggregate;
    }

    /**
     * Declares a function of one row.
     *
     * @param signature for {@code DESCRIBE FUNCTION} only, such as {@code (string, int = 1) -> string}
     * @param doc one sentence that says what the function gives
     */
    public static ProvidedFunction scalar(
            String name, String signature, String doc, Function<CallSite, ScalarFunction> binder) {
        return new ProvidedFunction(name, signature, doc, List.of(), Objects.requireNonNull(binder), null);
    }

    /** Declares a function of a group of rows, or of a window's frame. The parameters are those of {@link #scalar}. */
    public static ProvidedFunction aggregate(
            String name, String signature, String doc, Function<CallSite, AggregateFunction> binder) {
        return new ProvidedFunction(name, signature, doc, List.of(), null, Objects.requireNonNull(binder));
    }

    /**
     * Returns this function with names for its parameters, so that calls may use them. One with a default reads {@code
     * name=SQL}.
     */
    public ProvidedFunction withParameters(String... names) {
        return new ProvidedFunction(name, signature, doc, List.of(names), scalar, aggregate);
    }

    /** Returns the name, in lower case. */
    public String name() {
        return name;
    }

    /** Returns the types of the arguments and of the result, as text for people. */
    public String signature() {
        return signature;
    }

    /** Returns the sentence that says what the function gives. */
    public String doc() {
        return doc;
    }

    /** Returns what {@link #withParameters} was given; empty if arguments can only be given in order. */
    public List<String> parameters() {
        return parameters;
    }

    /** Returns whether the function is an aggregate. */
    public boolean isAggregate() {
        return aggregate != null;
    }

    /** Runs the binder of a scalar function. */
    public ScalarFunction bindScalar(CallSite call) {
        return Objects.requireNonNull(scalar, "not a scalar function").apply(call);
    }

    /** Runs the binder of an aggregate. */
    public AggregateFunction bindAggregate(CallSite call) {
        return Objects.requireNonNull(aggregate, "not an aggregate").apply(call);
    }
}
