package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;

/** The memory that one call of an evaluator may hold: its scratch, which later calls use again, and its results. */
public final class Allowance {
    private final long limit;
    private long scratch;
    private long left;

    public Allowance(long limit) {
        this.limit = limit;
        this.left = limit;
    }

    /** Starts a call. The results of the last are now the caller's. */
    public void start() {
        left = limit - scratch;
    }

    public void reserveScratch(long bytes) {
        scratch += bytes;
        reserveResult(bytes);
    }

    public void reserveResult(long bytes) {
        left -= bytes;
        if (left < 0) {
            throw exceeded();
        }
    }

    /** Returns whether the scratch would take much from the next call, which is then better off without it. */
    public boolean isCrowded() {
        return scratch > limit / 8;
    }

    public void forgetScratch() {
        scratch = 0;
    }

    private SinterException exceeded() {
        return new SinterException(
                MEMORY_BUDGET_EXCEEDED,
                "This evaluation needs more than the memory budget of " + limit
                        + " bytes. Use smaller values or fewer rows, or raise the budget.");
    }
}
