package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How locals get into a piece and out of it. The busiest come in as parameters, one may go out as the result, and the
 * others are spilled.
 */
final class Crossing {
    /** With this many accesses, it is no longer to work on a local and copy it to its field than to use the field. */
    private static final int ACCESSES_THAT_PAY_FOR_A_COPY = 4;

    private static final Comparator<Region.Use> BUSIEST_FIRST = Comparator.<Region.Use, Boolean>comparing(
                    use -> use.isInLoop)
            .thenComparingInt(use -> use.accesses)
            .reversed();

    private final List<Local> parameters = new ArrayList<>();
    private final Set<Local> kept = new HashSet<>();
    private final List<Stmt> copies = new ArrayList<>();
    private final SpilledLocals spilled;
    private boolean resultIsFree;
    private Region.@Nullable Use result;

    /**
     * Decides, and spills what has to be.
     *
     * @param isUsedLater whether code after the region uses a local that the region declares
     */
    Crossing(Region region, Exits exits, Predicate<Local> isUsedLater, int parameterSlots, SpilledLocals spilled) {
        this.spilled = spilled;
        this.resultIsFree = exits.leaveResultFree();
        List<Region.Use> inputs = new ArrayList<>();
        List<Region.Use> outputs = new ArrayList<>();
        for (Region.Use use : region.uses()) {
            if (!use.isDeclared) {
                inputs.add(use);
            } else if (isUsedLater.test(use.local)) {
                outputs.add(use);
            }
        }
        passIn(inputs, parameterSlots, exits.resumeCaller());
        passOut(outputs);
    }

    List<Local> parameters() {
        return parameters;
    }

    /** Returns the locals that stay locals inside the piece, even if its caller has them in fields. */
    Set<Local> kept() {
        return kept;
    }

    /** Returns the statements that end the piece by handing locals on through their fields. */
    List<Stmt> copies() {
        return copies;
    }

    /** Returns the local whose last value the piece returns. */
    @Nullable
    Local result() {
        return result == null ? null : result.local;
    }

    /** Returns the statement that makes the call of a piece which returns a local or nothing. */
    Stmt receive(Expr call) {
        if (result == null) {
            return new Stmt.Evaluate(call);
        }
        return result.isDeclared ? new Stmt.Declare(result.local, call) : new Stmt.Assign(result.local, call);
    }

    private void passIn(List<Region.Use> inputs, int parameterSlots, boolean callerResumes) {
        inputs.sort(BUSIEST_FIRST);
        int freeSlots = parameterSlots;
        for (Region.Use input : inputs) {
            boolean mustGoBack = input.isAssigned && callerResumes;
            if (CodeSize.slots(input.local) <= freeSlots && (!mustGoBack || takeResult(input))) {
                freeSlots -= CodeSize.slots(input.local);
                parameters.add(input.local);
                kept.add(input.local);
            } else {
                spilled.spill(input.local);
            }
        }
    }

    private void passOut(List<Region.Use> outputs) {
        outputs.sort(BUSIEST_FIRST);
        for (Region.Use output : outputs) {
            if (takeResult(output)) {
                kept.add(output.local);
                continue;
            }
            Field field = spilled.spill(output.local);
            if (output.accesses >= ACCESSES_THAT_PAY_FOR_A_COPY) {
                kept.add(output.local);
                copies.add(new Stmt.Assign(field, output.local));
            }
        }
    }

    private boolean takeResult(Region.Use use) {
        if (!resultIsFree) {
            return false;
        }
        resultIsFree = false;
        result = use;
        return true;
    }
}
