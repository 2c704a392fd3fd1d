package dev.sinter.engine.term;

/** An operation whose result is not null, always or by what is known of its arguments. */
public interface NeverNull extends Operation {
    /** Returns whether a term is known not to be null. Types do not say, as any column may be. */
    static boolean holdsFor(Term term) {
        if (term instanceof Call call) {
            return call.operation() instanceof NeverNull operation && operation.isNeverNull(call);
        }
        return term instanceof Literal literal && !literal.isNull();
    }

    default boolean isNeverNull(Call call) {
        return true;
    }
}
