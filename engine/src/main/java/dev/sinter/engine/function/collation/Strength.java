package dev.sinter.engine.function.collation;

import dev.sinter.engine.function.Retype;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.List;

/** How firmly a string holds to its collation when it meets another. As an operation, it gives its argument that strength and a type. */
public enum Strength implements Lowering.Cheap {
    /** That of a literal, and of a string that is made from other types. */
    DEFAULT,
    /** That of a column, a subquery, a variable, and a cast of a string. */
    IMPLICIT,
    /** That of {@code COLLATE}. */
    EXPLICIT;

    /** Returns the value of a variable, which holds to a collation as a column does. */
    public static Term ofVariable(Term value) {
        return CollatedStringType.isIn(value.type()) ? IMPLICIT.of(value, value.type()) : value;
    }

    static boolean holdsText(DataType type) {
        return Types.contains(type, Types::isText);
    }

    Term of(Term term, DataType type) {
        return new Call(this, type, List.of(term), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "collate";
    }

    @Override
    public boolean propagatesNull(int argument) {
        return true;
    }

    @Override
    public Term simplify(Call call) {
        return call.argument(0).type().equals(call.type())
                ? call.argument(0)
                : Retype.of(call.argument(0), call.type());
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return Retype.INSTANCE.lower(scope, call);
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), need);
    }
}
