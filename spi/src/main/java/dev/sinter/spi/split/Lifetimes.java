package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the locals of a list of fragments begin and end, and from that, where the list is best cut. A local whose whole
 * life lies in one method stays a local, and costs less than {@link CodeSize} allows.
 */
final class Lifetimes extends TreeScanner {
    /** Slots from 256 on take the {@code wide} prefix. The first ones are left for parameters. */
    private static final int NARROW_SLOTS = 255 - Outliner.MAX_PARAMETER_SLOTS;

    private static final int NARROW_SAVING = CodeSize.VARIABLE - 2;
    private static final int WIDE_SAVING = CodeSize.VARIABLE - 4;

    private final Map<Local, Life> lives = new HashMap<>();
    private final int[] bytes;
    private final int[] slots;
    private final int[] births;
    private final @Nullable Life[] deaths;
    private final SpilledLocals spilled;
    private int byteCap = Integer.MAX_VALUE;
    private int current;

    private static final class Life {
        final int first;
        int last;
        int accesses;

        /** Another life that ends in the same fragment. */
        @Nullable
        Life sibling;

        Life(int first) {
            this.first = first;
        }
    }

    private Lifetimes(int fragments, SpilledLocals spilled) {
        this.bytes = new int[fragments];
        this.slots = new int[fragments];
        this.births = new int[fragments];
        this.deaths = new Life[fragments];
        this.spilled = spilled;
    }

    static Lifetimes of(List<Fragment> fragments, SpilledLocals spilled) {
        Lifetimes lifetimes = new Lifetimes(fragments.size(), spilled);
        for (Fragment fragment : fragments) {
            lifetimes.scanAll(fragment.statements());
            lifetimes.current++;
        }
        lifetimes.recordDeaths();
        return lifetimes;
    }

    /** Returns whether statements fit a method of their own, in time that depends on the limit and not on them. */
    static boolean fitAlone(List<Local> parameters, List<Stmt> statements, int limit, SpilledLocals spilled) {
        Lifetimes lifetimes = new Lifetimes(1, spilled);
        lifetimes.byteCap = limit * CodeSize.VARIABLE / (CodeSize.VARIABLE - NARROW_SAVING);
        for (Local parameter : parameters) {
            lifetimes.declare(parameter);
        }
        lifetimes.scanAll(statements);
        lifetimes.recordDeaths();
        return !lifetimes.isDone() && lifetimes.endOfRun(0, 0, limit) == 1;
    }

    /** Returns whether a local that the fragments declare is used from the fragment at {@code index} on. */
    boolean isUsedFrom(int index, Local local) {
        Life life = lives.get(local);
        return life != null && life.last >= index;
    }

    /**
     * Chooses the fragments from {@code start} on that make the next method: all the rest if they fit, or else those
     * that leave the fewest locals alive behind them while filling at least half of it.
     *
     * @param shortest how many fragments to take even if they do not fit
     * @return the index after the last one
     */
    int endOfRun(int start, int shortest, int limit) {
        int best = start;
        int fewestAlive = Integer.MAX_VALUE;
        int alive = 0;
        int worstBytes = 0;
        int slotCount = 0;
        int localAccesses = 0;
        for (int i = start; i < bytes.length; i++) {
            worstBytes += bytes[i];
            slotCount += slots[i];
            alive += births[i];
            for (Life life = deaths[i]; life != null; life = life.sibling) {
                if (life.first >= start) {
                    alive--;
                    localAccesses += life.accesses;
                }
            }
            int size = worstBytes - localAccesses * (slotCount <= NARROW_SLOTS ? NARROW_SAVING : WIDE_SAVING);
            if (i - start >= shortest && size > limit) {
                return best;
            }
            if (i - start < shortest || alive <= fewestAlive) {
                best = i + 1;
                fewestAlive = size < limit / 2 ? Integer.MAX_VALUE : alive;
            }
        }
        return bytes.length;
    }

    @Override
    void scan(Stmt stmt) {

        bytes[current] += CodeSize.own(stmt);
        if (stmt instanceof Stmt.Declare declare) {
            declare(declare.local());
            access(declare.local());
        } else if (stmt instanceof Stmt.Assign assign && assign.target() instanceof Local target) {
            access(target);
        }
        super.scan(stmt);
    }

    @Override
    void scan(Expr expr) {
        bytes[current] += CodeSize.own(expr);
        if (expr instanceof Local local) {
            access(local);
        } else {
            super.scan(expr);
        }
    }

    @Override
    boolean isDone() {
        return bytes[current] > byteCap;
    }

    private void declare(Local local) {
        slots[current] += CodeSize.slots(local);
        if (!spilled.contains(local) && lives.putIfAbsent(local, new Life(current)) == null) {
            births[current]++;
        }
    }

    private void access(Local local) {
        Life life = lives.get(local);
        if (life != null) {
            life.last = current;
            life.accesses++;
        }
    }

    private void recordDeaths() {
        for (Life life : lives.values()) {
            life.sibling = deaths[life.last];
            deaths[life.last] = life;
        }
    }
}
