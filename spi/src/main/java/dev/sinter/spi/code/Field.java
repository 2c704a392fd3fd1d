package dev.sinter.spi.code;

/**
 * State that lives as long as an instance of the program. A field starts as zero, or is <em>bound</em>: it holds for
 * good an element of the {@code Object[]} that the constructor is given, which is how objects reach generated code.
 */
public final class Field implements Variable {
    private static final int UNBOUND = -1;

    private final Class<?> type;
    private final String hint;
    private final int binding;

    private Field(Class<?> type, String hint, int binding) {
        this.type = type;
        this.hint = hint;
        this.binding = binding;
    }

    /** Creates a field that starts as zero, false or null, and may be assigned. */
    public static Field mutable(Class<?> type, String hint) {
        return new Field(type, hint, UNBOUND);
    }

    /** Creates a field that holds the constructor's argument at {@code binding}, and is never assigned. */
    public static Field bound(Class<?> type, String hint, int binding) {
        TypeRules.require(!type.isPrimitive() && binding >= 0, "a bound field", type);
        return new Field(type, hint, binding);
    }

    /** Returns whether the field holds one of the constructor's arguments. */
    public boolean isBound() {
        return binding != UNBOUND;
    }

    /** Returns the index of a bound field's object among the constructor's arguments. */
    public int binding() {
        return binding;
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
        return visitor.field(this);
    }

    @Override
    public String toString() {
        return hint;
    }
}
