package dev.sinter.spi.code;

/** A parameter, or a variable that lives from its one {@link Stmt.Declare} to the end of that statement's list. */
public final class Local implements Variable {
    private final Class<?> type;
    private final String hint;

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
}
