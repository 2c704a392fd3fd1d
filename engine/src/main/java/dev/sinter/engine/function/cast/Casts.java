package dev.sinter.engine.function.cast;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;

/** Builds the conversion from one type to another. */
public final class Casts {
    /** What happens to a value that does not fit. */
    public enum Mode {
        ANSI,
        LEGACY,
        TRY
    }

    private Casts() {}

    /** Converts a term, or refuses if the mode has no such conversion. */
    public static Term cast(Binder binder, Term term, DataType to, Mode mode, int position) {
        if (term.type().equals(to)) {
            return term;
        }
        if (Types.isVoid(term.type())) {
            return Literal.nullOf(to);
        }
        throw new SinterException("DATATYPE_MISMATCH", "Cannot cast " + term.type() + " to " + to + ".").at(position);
    }
}
