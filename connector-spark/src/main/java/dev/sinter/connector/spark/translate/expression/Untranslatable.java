package dev.sinter.connector.spark.translate.expression;

/** Why something stays with Spark. The message is a clause, such as "the expression Rand". */
public final class Untranslatable extends RuntimeException {
    /** The reason for an operator that is not on the allow-list at all. */
    public static final String UNLISTED_OPERATOR = "the operator";

    private static final long serialVersionUID = 1;

    public Untranslatable(String reason) {
        super(reason, null, false, false);
    }

    public static void refuseIf(boolean refused, String reason) {
        if (refused) {
            throw new Untranslatable(reason);
        }
    }
}
