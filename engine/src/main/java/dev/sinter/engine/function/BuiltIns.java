package dev.sinter.engine.function;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import org.jspecify.annotations.Nullable;

/** The whole library, as one function may use it to build itself from others. */
public interface BuiltIns {
    /** Finds a built-in function or operator, whether or not the user may call it. */
    @Nullable
    FunctionDefinition findBuiltIn(String name);

    /** Binds a call, under the collation that its arguments have. */
    Term bind(FunctionDefinition function, Invocation call);

    /** Converts a term, or refuses if the mode has no such conversion. */
    Term cast(Binder binder, Term term, DataType type, CastMode mode, int position);
}
