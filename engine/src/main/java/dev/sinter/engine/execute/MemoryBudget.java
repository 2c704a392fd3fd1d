package dev.sinter.engine.execute;

import dev.sinter.SinterException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** The bytes that one run may hold in its tables and sorts. Operators ask before they allocate. Thread-safe. */
public final class MemoryBudget {
    public static final String CONDITION = "MEMORY_BUDGET_EXCEEDED";

    private final long limit;
    private final AtomicLong used = new AtomicLong();

    MemoryBudget(long limit) {
        this.limit = limit;
    }

    /** Returns how much of the budget an operator may spend only to go faster. */
    public long spareBytes() {
        return limit / 8;
    }

    /** Returns what an operator, such as {@code "GROUP BY"}, tells of the bytes that it takes, or gives back if negative. */
    Account account(String operator, Meter meter) {
        return new Account(operator, meter);
    }

    /** The bytes that one operator holds. */
    public final class Account implements LongConsumer {
        private final String operator;
        private final Meter meter;
        private final AtomicLong held = new AtomicLong();

        private Account(String operator, Meter meter) {
            this.meter = meter;
            this.operator = operator;
        }

        /** Gives back all that the operator holds. */
        public void release() {
            long bytes = held.getAndSet(0);
            used.addAndGet(-bytes);
            meter.hold(-bytes);
        }

        @Override
        public void accept(long bytes) {
            held.addAndGet(bytes);
            meter.hold(bytes);
            if (used.addAndGet(bytes) > limit && bytes > 0) {
                throw new SinterException(
                        CONDITION,
                        operator + " needs more than the query's memory budget of " + limit
                                + " bytes. Keep fewer rows or columns, or raise Sinter.Builder.memoryBudget and the heap.");
            }
        }
    }
}
