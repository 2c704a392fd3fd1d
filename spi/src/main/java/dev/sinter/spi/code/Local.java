package dev.sinter.spi.code;

import java.util.concurrent.ThreadLocalRandom;

/** A parameter, or a variable that lives from its one {@link Stmt.Declare} to the end of that statement's list. */
public final class Local implements Variable {
    private final Class<?> type;
    private final String hint;

    /** The first call for an identity hash goes into the JVM, and every pass keeps these in maps. */
    private final int hash = ThreadLocalRandom.current().nextInt();

    /** Creates a variable unlike any other. */
    public Local(Class<?> type, String hint) {
        this.type = type;
        this.hint = hint;
    }

    @Override
    public Class<?> type() {
        return type;
    }

    @Override
    public String hint() {
        return hint;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.local(this);
    }

    @Override
    public String toString() {
        return hint;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
