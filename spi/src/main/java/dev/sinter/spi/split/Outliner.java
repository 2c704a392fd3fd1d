package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Moves code of one entry into a method of its own, a <em>piece</em>, and gives back the code that calls it. */
final class Outliner {
    /** HotSpot's optimizing compiler gives up on methods of about fifty parameters, and few fit in registers anyway. */
    static final int MAX_PARAMETER_SLOTS = 20;

    /** Enough for any one value, so that the constructor's argument is never spilled. */
    private static final int MIN_PARAMETER_SLOTS = 2;

    private final Routine entry;
    private final ClassPlan classes;
    private final SpilledLocals spilled;
    private final @Nullable Field returned;
    private boolean returnedIsUsed;

    Outliner(Routine entry, ClassPlan classes, SpilledLocals spilled) {
        this.entry = entry;
        this.classes = classes;
        this.spilled = spilled;
        this.returned = entry.returnType() == void.class ? null : Field.mutable(entry.returnType(), "returned");
    }

    /** Returns the fields that the pieces need beside the program's own. */
    List<Field> state() {
        List<Field> fields = new ArrayList<>(spilled.fields());
        if (returned != null && returnedIsUsed) {
            fields.add(returned);
        }
        return fields;
    }

    /** Outlines an expression behind a call of about {@code room} bytes at most. */
    Expr outline(Expr expr, int room) {
        List<Stmt> body = List.of(expr.type() == void.class ? new Stmt.Evaluate(expr) : new Stmt.Return(expr));
        Region region = new Region(body, spilled);
        Crossing crossing = new Crossing(region, new Exits(region, false), local -> false, slotsFor(room), spilled);
        Routine routine = new Routine(classes.nameFor(stem()), expr.type(), crossing.parameters());
        classes.add(routine, spilled.new Redirect(crossing.kept()).rewriteAll(body), null);
        return invocation(routine);
    }

    /**
     * Outlines statements behind a call of about {@code room} bytes at most.
     *
     * @param isUsedLater whether later code uses a local that they declare
     * @param dispatching the class whose pieces they call, and to which they must go; or null for any class
     */
    Fragment outline(
            List<Stmt> statements, Predicate<Local> isUsedLater, int room, @Nullable PlannedClass dispatching) {
        Region region = new Region(statements, spilled);
        Exits exits = new Exits(region, Flow.completes(statements));
        Crossing crossing = new Crossing(region, exits, isUsedLater, slotsFor(room), spilled);
        Routine routine = new Routine(
                classes.nameFor(dispatching == null ? stem() : "dispatch"),
                exits.resultType(crossing.result(), entry.returnType()),
                crossing.parameters());
        PlannedClass owner = classes.add(routine, new PieceBody(exits, crossing).of(statements), dispatching);
        List<Stmt> callSite = exits.callSite(invocation(routine), crossing, returned);
        int bytes = 0;
        for (Stmt stmt : callSite) {
            bytes += CodeSize.of(stmt);
        }
        return new Fragment(callSite, bytes, owner);
    }

    private String stem() {
        return entry.name().equals(Splitter.CONSTRUCTOR) ? "initialize" : entry.name();
    }

    private static Expr invocation(Routine routine) {
        return new Expr.Invoke(routine, List.<Expr>copyOf(routine.parameters()));
    }

    private static int slotsFor(int room) {
        int affordable = (room - CodeSize.INVOKE) / CodeSize.VARIABLE;
        return Math.max(MIN_PARAMETER_SLOTS, Math.min(affordable, MAX_PARAMETER_SLOTS));
    }

    /** Turns the jumps that leave a region into returns from its piece. */
    private final class PieceBody extends SpilledLocals.Redirect {
        private final Exits exits;
        private final Crossing crossing;

        PieceBody(Exits exits, Crossing crossing) {
            spilled.super(crossing.kept());
            this.exits = exits;
            this.crossing = crossing;
        }

        List<Stmt> of(List<Stmt> statements) {
            List<Stmt> body = new ArrayList<>(rewriteAll(statements));
            if (exits.completes()) {
                body.addAll(crossing.copies());
                Expr result = exits.areSeveral() ? exits.completionSignal() : crossing.result();
                if (result != null) {
                    body.add(new Stmt.Return(result));
                }
            }
            return body;
        }

        @Override
        void rewrite(Stmt stmt, List<Stmt> output) {
            Expr signal = stmt instanceof Stmt.Break leave ? exits.signalOf(leave.label()) : null;
            if (signal != null) {
                output.add(new Stmt.Return(exits.areSeveral() ? signal : crossing.result()));
            } else if (stmt instanceof Stmt.Return exit && exits.areSeveral()) {
                Expr value = exit.value();
                if (returned != null && value != null && !returned.equals(value)) {
                    output.add(new Stmt.Assign(returned, rewrite(value)));
                    returnedIsUsed = true;
                }
                output.add(new Stmt.Return(exits.returnSignal()));
            } else {
                super.rewrite(stmt, output);
            }
        }
    }
}
