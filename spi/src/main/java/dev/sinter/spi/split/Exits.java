package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which control leaves a region, and how the piece that is made of it tells its caller which one to take.
 * With one way there is nothing to tell, with two it returns a boolean, and with more the number of the way.
 */
final class Exits {
    private final List<Label> breaks;
    private final boolean returns;
    private final boolean completes;
    private final int count;

    Exits(Region region, boolean completes) {
        this.breaks = List.copyOf(region.breaks());
        this.returns = region.returns();
        this.completes = completes;
        this.count = breaks.size() + (returns ? 1 : 0) + (completes ? 1 : 0);
    }

    boolean completes() {
        return completes;
    }

    /** Returns whether the entry can go on after the region, and so see what the region assigned. */
    boolean resumeCaller() {
        return completes || !breaks.isEmpty();
    }

    /** Returns whether the piece's result is free to carry a local. */
    boolean leaveResultFree() {
        return count == 1 && !returns;
    }

    /** Returns whether the piece has to say which way it took. */
    boolean areSeveral() {
        return count > 1;
    }

    Class<?> resultType(@Nullable Local result, Class<?> entryType) {
        if (count == 0) {
            return RuntimeException.class;
        } else if (areSeveral()) {
            return count == 2 ? boolean.class : int.class;
        } else if (returns) {
            return entryType;
        }
        return result == null ? void.class : result.type();
    }

    /** Returns what a piece with several ways out returns for a break, or null if the label is inside the piece. */
    @Nullable
    Expr signalOf(Label label) {
        int way = breaks.indexOf(label);
        return way < 0 ? null : signal(way);
    }

    Expr returnSignal() {
        return signal(breaks.size());
    }

    Expr completionSignal() {
        return signal(count - 1);
    }

    private Expr signal(int way) {
        if (count == 2) {
            return way == 0 ? Nodes.TRUE : Nodes.FALSE;
        }
        return Nodes.integer(way);
    }

    /**
     * Returns the statements that make the call, and then leave as the region would have.
     *
     * @param returned where a piece with several ways out leaves the entry's result, if the entry has one
     */
    List<Stmt> callSite(Expr call, Crossing crossing, @Nullable Field returned) {
        if (count == 0) {
            // The call never comes back, which only a throw can tell a compiler.
            return List.of(new Stmt.Throw(call));
        } else if (count == 1 && returns && call.type() != void.class) {
            return List.of(new Stmt.Return(call));
        }
        List<List<Stmt>> ways = new ArrayList<>(count);
        for (Label label : breaks) {
            ways.add(List.of(new Stmt.Break(label)));
        }
        if (returns) {
            ways.add(List.of(new Stmt.Return(returned)));
        }
        if (completes) {
            ways.add(List.of());
        }
        if (areSeveral()) {
            return List.of(count == 2 ? new Stmt.If(call, ways.get(0), ways.get(1)) : Nodes.select(call, ways));
        }
        return completes
                ? List.of(crossing.receive(call))
                : List.of(crossing.receive(call), ways.get(0).get(0));
    }
}
