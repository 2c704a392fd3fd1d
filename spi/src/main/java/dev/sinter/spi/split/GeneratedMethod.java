package dev.sinter.spi.split;

import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import java.util.List;

/** A method of a split program, with its body. */
public record GeneratedMethod(Kind kind, Routine routine, List<Stmt> body) {
    public GeneratedMethod {
        body = List.copyOf(body);
    }

    /** What a method is for. */
    public enum Kind {
        /** The main class's public constructor. Its body follows the call of {@code Object}'s. */
        CONSTRUCTOR,
        /** A public method of the main class that implements one of the contract. */
        ENTRY,
        /** Code that was cut out of another method, which reaches it through an {@code Expr.Invoke}. */
        PIECE
    }
}
