package dev.sinter.engine.function;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.CharType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * A cast that leaves the bits alone: among strings, {@code CHAR}s and binaries, from an untyped null, or one that only
 * renames fields.
 */
public enum Retype implements Lowering.Cheap {
    INSTANCE;

    /** Returns a term as another type that is held in the same way. */
    public static Term of(Term term, DataType to) {
        return new Call(INSTANCE, to, List.of(term), Call.NOWHERE);
    }

    /** Returns a {@code CHAR} as the plain string that all but comparisons take it for, and any other term as it is. */
    public static Term withoutChar(Term term) {
        return term.type() instanceof CharType ? of(term, DataType.STRING) : term;
    }

    @Override
    public String label() {
        return "cast";
    }

    @Override
    public boolean propagatesNull(int argument) {
        return true;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value value = scope.stream(call.argument(0));
        return Types.isVoid(value.type()) ? Value.nullOf(call.type()) : value.as(call.type());
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), need);
    }

    @Override
    public Term simplify(Call call) {
        return Types.isVoid(call.argument(0).type()) && !call.canFail() ? Literal.nullOf(call.type()) : call;
    }

    @Override
    public int cost() {
        return 0;
    }

    /** Returns a term with plain strings in place of collated ones. */
    public static Term withoutCollation(Term term) {
        if (term instanceof Literal literal && term.type() instanceof CollatedStringType) {
            return new Literal(DataType.STRING, literal.isNull() ? null : literal.value());
        }
        return CollatedStringType.isIn(term.type()) ? of(term, Types.uncollated(term.type())) : term;
    }
}
