package dev.sinter.spi.code;

/** Names one block or loop, so that a {@link Stmt.Break} can leave it. Labels are told apart by identity. */
public final class Label {
    /** Creates a label unlike any other. */
    public Label() {}
}
