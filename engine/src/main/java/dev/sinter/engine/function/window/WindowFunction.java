package dev.sinter.engine.function.window;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a function finds its value for each row of a partition. Like an operation, it is an enum or a record. */
public interface WindowFunction {
    /** The sorted rows, as generated code reaches them. The positions change with each row. */
    interface Rows {
        Code code();

        /** Returns the {@code WindowCursor}. */
        Expr cursor();

        /** Returns the position of the first row of the frame. */
        Expr frameStart();

        /** Returns the position after the last row of the frame, which is never before its start. */
        Expr frameEnd();

        /** Returns whether the frame's start moves within a partition. */
        boolean startMoves();

        /** Emits the reading of the row at a position, and returns the values that a call's arguments have there. */
        Function<Term, Value> at(Expr position);
    }

    String label();

    /** Emits what comes before the loop over a batch, and returns what emits the value of a row within it. */
    Supplier<Value> prepare(Rows rows, Call call);

    /** Returns whether the window must have an {@code ORDER BY}. */
    default boolean needsOrder() {
        return true;
    }

    /** Returns whether a window may spell out this frame. */
    default boolean accepts(Frame frame) {
        return true;
    }

    /** Returns whether the value depends on the frame. */
    default boolean usesFrame() {
        return true;
    }

    /** Returns this function under {@code IGNORE NULLS} or {@code RESPECT NULLS}, or null if it takes neither. */
    default @Nullable WindowFunction ignoringNulls(boolean ignores) {
        return null;
    }

    /** Says what is needed of a call's arguments when {@code need} is needed of its result. */
    default void need(Call call, Need need, Needs needs) {
        call.arguments().forEach(argument -> needs.require(argument, need));
    }
}
