package dev.sinter.internal.syntax;

/** The names of the calls that stand for clauses in the syntax tree. No function has one of them. */
public final class SyntaxNames {
    /** The condition of a join with {@code NEAREST}. Its arguments are the count, whether less is nearer, and the ranking. */
    public static final String NEAREST_BY = "NEAREST BY";

    /** The table function that {@code UNNEST(...)} is. */
    public static final String UNNEST = "UNNEST";

    /** The table function that {@code UNNEST(...) WITH ORDINALITY} is. */
    public static final String UNNEST_WITH_ORDINALITY = "UNNEST WITH ORDINALITY";

    private SyntaxNames() {}
}
