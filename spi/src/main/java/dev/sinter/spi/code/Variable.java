package dev.sinter.spi.code;

/** A place that can be read and assigned. Variables are told apart by identity; names only help a reader. */
public sealed interface Variable extends Expr permits Local, Field {
    /** Returns a made-up word from which a backend may derive a name. It is never a user's text. */
    String hint();
}
