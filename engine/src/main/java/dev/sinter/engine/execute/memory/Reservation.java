package dev.sinter.engine.execute.memory;

import java.util.function.LongConsumer;

/** One thread's part of an account, for states that grow in small steps. It tells the account of them in larger ones. */
public final class Reservation implements LongConsumer {
    private static final int STEP = 16 << 10;

    private final Account account;
    private long untold;
    private long told;

    public Reservation(Account account) {
        this.account = account;
    }

    @Override
    public void accept(long bytes) {
        untold += bytes;
        if (Math.abs(untold) >= STEP) {
            long step = untold;
            untold = 0;
            told += step;
            account.accept(step);
        }
    }

    public long bytes() {
        return told + untold;
    }

    public void release() {
        account.accept(-told);
        told = 0;
        untold = 0;
    }
}
