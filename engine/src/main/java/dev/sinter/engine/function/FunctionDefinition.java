package dev.sinter.engine.function;

import dev.sinter.engine.term.Term;
import java.util.List;

/** All that one name means as a function. */
public interface FunctionDefinition {
    /** Checks and coerces the arguments of a call, and returns its term. */
    Term bind(Invocation call);

    /** Returns the documentation of each form; none if the function is hidden. */
    List<Form> forms();

    default boolean isAggregate() {
        return false;
    }

    /** One way to call a function. */
    record Form(String signature, String doc) {}
}
