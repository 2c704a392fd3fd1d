package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a list that is too long into runs, each a piece, and gathers the calls of those pieces in dispatch methods. */
final class ListCutter {
    private final int limit;
    private final Outliner outliner;
    private final SpilledLocals spilled;

    ListCutter(int limit, Outliner outliner, SpilledLocals spilled) {
        this.limit = limit;
        this.outliner = outliner;
        this.spilled = spilled;
    }

    Fragment cut(List<Fragment> fragments) {
        if (Fragment.bytes(fragments) <= limit) {
            return Fragment.join(fragments);
        }
        List<Fragment> calls = dispatchByClass(outlineRuns(fragments, 1));
        // Each round at least halves the list, so the depth of calls grows with the logarithm of its length.
        while (calls.size() > 1 && Fragment.bytes(calls) > limit) {
            calls = dispatchByClass(outlineRuns(calls, 2));
        }
        return Fragment.join(calls);
    }

    private List<Fragment> outlineRuns(List<Fragment> fragments, int shortestRun) {
        Lifetimes lifetimes = Lifetimes.of(fragments, spilled);
        List<Fragment> calls = new ArrayList<>();
        int start = 0;
        while (start < fragments.size()) {
            int end = lifetimes.endOfRun(start, shortestRun, limit);
            if (shortestRun == 1 && end == fragments.size() && endsWithStep(fragments.subList(start, end))) {
                end--;
            }
            Fragment run = Fragment.join(fragments.subList(start, end));
            // A short tail, such as the step of a loop, is not worth a call.
            boolean staysInline = end == fragments.size() && run.bytes() <= limit / 4;
            calls.add(staysInline ? run : outline(run, lifetimes, end, null));
            start = end;
        }
        return calls;
    }

    /** Whether a run that will be outlined ends by stepping a local, which would then have to become a field. */
    private boolean endsWithStep(List<Fragment> run) {
        List<Stmt> last = run.get(run.size() - 1).statements();
        return run.size() > 1
                && Fragment.bytes(run) > limit / 4
                && last.size() == 1
                && last.get(0) instanceof Stmt.Assign step
                && step.target() instanceof Local counter
                && step.value() instanceof Expr.Binary sum
                && sum.left().equals(counter)
                && sum.right() instanceof Expr.Constant;
    }

    /** Replaces the calls that follow each other into one nested class by a call of a dispatch method in that class. */
    private List<Fragment> dispatchByClass(List<Fragment> calls) {
        List<Fragment> current = calls;
        while (true) {
            List<Fragment> next = dispatchOnce(current);
            if (next.size() == current.size()) {
                return next;
            }
            current = next;
        }
    }

    /** Goes only part of the way where a class's share is too long for one method. */
    private List<Fragment> dispatchOnce(List<Fragment> calls) {
        Lifetimes lifetimes = Lifetimes.of(calls, spilled);
        List<Fragment> dispatched = new ArrayList<>();
        int start = 0;
        while (start < calls.size()) {
            PlannedClass callee = calls.get(start).callee();
            int end = start + 1;
            if (callee != null && callee.isNested()) {
                int fitting = lifetimes.endOfRun(start, 2, limit);
                while (end < fitting && callee.equals(calls.get(end).callee())) {
                    end++;
                }
            }
            Fragment run = Fragment.join(calls.subList(start, end));
            dispatched.add(end - start == 1 ? run : outline(run, lifetimes, end, callee));
            start = end;
        }
        return dispatched;
    }

    /** A call takes a third of a method at most, so that any two fit one and every round makes headway. */
    private Fragment outline(Fragment run, Lifetimes lifetimes, int end, @Nullable PlannedClass dispatching) {
        return outliner.outline(run.statements(), local -> lifetimes.isUsedFrom(end, local), limit / 3, dispatching);
    }
}
