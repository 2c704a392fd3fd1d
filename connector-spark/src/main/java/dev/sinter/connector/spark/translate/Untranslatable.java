package dev.sinter.connector.spark.translate;

/** Why something stays with Spark. The message is a clause, such as "the expression Rand". */
public final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Untranslatable(String reason) {
        super(reason, null, false, false);
    }

    static void refuseIf(boolean refused, String reason) {
        if (refused) {
            throw new Untranslatable(reason);
        }
    }
}
