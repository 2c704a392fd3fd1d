package dev.sinter.engine.execute;

import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.runtime.Cancellation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets pages through in the order of their morsels. The driver of the oldest morsel that has not ended has the turn.
 * The others put their pages by, and wait if those are many or their morsel ends.
 */
final class Turnstile {
    private static final int MAX_WAITING_BYTES = 8 << 20;

    private final Agenda agenda;
    private final long mostBytesEach;
    private final Set<Integer> endedEarly = new HashSet<>();
    private volatile int turn;

    Turnstile(Agenda agenda) {
        this.agenda = agenda;
        this.mostBytesEach = Math.min(
                MAX_WAITING_BYTES / agenda.threads(), agenda.run().pool().threadShare() / 4);
    }

    Stage newStage(Sink sink) {
        return new Gate(sink.cancellation(), agenda.run().buffers());
    }

    private void end(int morsel) {
        synchronized (this) {
            endedEarly.add(morsel);
            int next = turn;
            while (endedEarly.remove(next)) {
                next++;
            }
            turn = next;
        }
        agenda.scheduler().wakeDrivers();
    }

    private final class Gate implements Stage {
        private final Cancellation cancellation;
        private final Account account;
        private final Deque<Page> waiting = new ArrayDeque<>();
        private long waitingBytes;
        private @Nullable Page passing;
        private int morsel;
        private boolean ending;
        private boolean failed;
        private boolean waits;

        Gate(Cancellation cancellation, Account account) {
            this.cancellation = cancellation;
            this.account = account;
        }

        @Override
        public void startMorsel(int number) {
            morsel = number;
        }

        @Override
        public void push(Batch batch) {
            Page page = (Page) batch;
            if (turn == morsel && waiting.isEmpty()) {
                passing = page;
            } else {
                count(page.weight());
                waiting.add(page.copy());
            }
        }

        @Override
        public @Nullable Batch pull() {
            cancellation.check();
            boolean hasTurn = turn == morsel;
            Page page = passing;
            passing = null;
            if (hasTurn && !waiting.isEmpty()) {
                page = waiting.remove();
                count(-page.weight());
            }
            waits = !hasTurn && (ending ? failed || !waiting.isEmpty() : waitingBytes > mostBytesEach);
            if (page == null && ending && !waits) {
                ending = false;
                // No row after a failure may pass.
                if (!failed) {
                    end(morsel);
                }
            }
            return page;
        }

        private void count(long bytes) {
            waitingBytes += bytes;
            account.hold(bytes);
        }

        @Override
        public @Nullable BooleanSupplier awaited() {
            return waits ? () -> turn == morsel || cancellation.reason() != null : null;
        }

        @Override
        public void endMorsel(boolean hasFailed) {
            ending = true;
            failed = hasFailed;
        }
    }
}
