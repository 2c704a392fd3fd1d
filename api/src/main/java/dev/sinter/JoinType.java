package dev.sinter;

/** The rows that a join keeps. */
public enum JoinType {
    /** The pairs that match. */
    INNER,
    /** The pairs that match, and each left row that has no match, with nulls. */
    LEFT,
    /** The pairs that match, and each right row that has no match, with nulls. */
    RIGHT,
    /** The pairs that match, and each row of either side that has no match, with nulls. */
    FULL,
    /** The left rows that have a match. */
    SEMI,
    /** The left rows that have no match. */
    ANTI
}
