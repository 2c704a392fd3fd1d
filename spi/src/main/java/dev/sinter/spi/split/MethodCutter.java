package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Cuts one entry down to size, from the inside out: every node comes back small enough for a method, with the parts
 * that were too large for it replaced by calls. What fits is never cut, so the innermost loops stay whole.
 */
final class MethodCutter {
    /** The most that a node's own code grows by when a call replaces one of its operands. */
    private static final int OPERAND_SLACK = 8;

    private static final int GLANCE_BYTES = 1000;

    private final Routine entry;
    private final int limit;
    private final Runnable checkCancelled;
    private final SpilledLocals spilled = new SpilledLocals();
    private final FarBreaks farBreaks = new FarBreaks();
    private final Outliner outliner;
    private final ListCutter lists;

    private record Operand(Expr expr, int bytes) {}

    MethodCutter(Routine entry, Budget budget, ClassPlan classes, Runnable checkCancelled) {
        this.checkCancelled = checkCancelled;
        this.entry = entry;
        this.limit = Math.max(1, budget.methodBytes() - CodeSize.METHOD);
        this.outliner = new Outliner(entry, classes, spilled);
        this.lists = new ListCutter(limit, outliner, spilled);
    }

    /** Returns what is left of the entry's body, after adding its pieces to the classes. */
    List<Stmt> cutEntry(List<Stmt> body) {
        if (Lifetimes.fitAlone(entry.parameters(), body, limit, spilled)) {
            return body;
        }
        int prologueRoom = 2 * CodeSize.VARIABLE * entry.parameters().size();
        Fragment rest = within(limit - prologueRoom, cut(farBreaks.relay(body)));
        List<Stmt> result = new ArrayList<>();
        for (Local parameter : entry.parameters()) {
            if (spilled.contains(parameter)) {
                result.add(new Stmt.Assign(spilled.spill(parameter), parameter));
            }
        }
        result.addAll(spilled.new Redirect(Set.of()).rewriteAll(rest.statements()));
        return result;
    }

    /** Returns the fields that cutting has brought in. */
    List<Field> state() {
        List<Field> fields = outliner.state();
        fields.addAll(farBreaks.state());
        return fields;
    }

    private Fragment cut(List<Stmt> statements) {
        List<Fragment> fragments = new ArrayList<>(statements.size());
        for (Stmt stmt : statements) {
            fragments.add(cut(stmt));
        }
        return lists.cut(fragments);
    }

    private Fragment cut(Stmt stmt) {
        checkCancelled.run();
        // Most statements are small, and one look settles them. The look is short, as each level of a nest repeats it.
        int glance = Math.min(limit, GLANCE_BYTES);
        int bytes = CodeSize.upTo(glance, stmt);
        if (bytes <= glance) {
            return Fragment.of(stmt, bytes);
        }
        if (stmt instanceof Stmt.Loop && Lifetimes.fitAlone(List.of(), List.of(stmt), limit, spilled)) {
            // Its bound may be over the limit. Then the enclosing list gives it a method, where its locals are cheap.
            return Fragment.of(stmt, CodeSize.of(stmt));
        }
        List<Operand> operands = cutAll(Subtrees.operands(stmt));
        List<List<Stmt>> bodies = Subtrees.bodies(stmt);
        List<Fragment> cutBodies = new ArrayList<>(bodies.size());
        for (List<Stmt> body : bodies) {
            cutBodies.add(cut(body));
        }
        if (stmt instanceof Stmt.Switch && CodeSize.own(stmt) + bytes(operands) + Fragment.bytes(cutBodies) > limit) {
            return bisect(operands.get(0), cutBodies);
        }
        return fit(stmt, operands, cutBodies);
    }

    private Operand cut(Expr expr) {
        List<Operand> operands = cutAll(Subtrees.operands(expr));
        Expr whole = Nodes.with(expr, expressions(operands));
        if (CodeSize.own(whole) + bytes(operands) > limit && !operands.isEmpty()) {
            operands = withinEach(share(CodeSize.own(whole), operands.size()), operands);
            whole = Nodes.with(expr, expressions(operands));
        }
        return new Operand(whole, CodeSize.own(whole) + bytes(operands));
    }

    private List<Operand> cutAll(List<Expr> operands) {
        List<Operand> cut = new ArrayList<>(operands.size());
        for (Expr operand : operands) {
            cut.add(cut(operand));
        }
        return cut;
    }

    /** Builds a statement like {@code shape}. If it is too large, the parts that exceed an even share are outlined. */
    private Fragment fit(Stmt shape, List<Operand> operands, List<Fragment> bodies) {
        Fragment whole = assemble(shape, operands, bodies);
        if (whole.bytes() <= limit || (operands.isEmpty() && bodies.isEmpty())) {
            return whole;
        }
        int share = share(CodeSize.own(whole.statements().get(0)), operands.size() + bodies.size());
        List<Fragment> smaller = new ArrayList<>(bodies.size());
        for (Fragment body : bodies) {
            smaller.add(within(share, body));
        }
        return assemble(shape, withinEach(share, operands), smaller);
    }

    /** Makes a binary search of a switch that is too large, with switches that fit at its leaves. */
    private Fragment bisect(Operand selector, List<Fragment> bodies) {
        int cases = bodies.size() - 1;
        Local index = new Local(int.class, "selector");
        Expr isCase = new Expr.Binary(
                Operator.AND,
                new Expr.Binary(Operator.GREATER_OR_EQUAL, index, Nodes.integer(0)),
                isBelow(index, cases));
        Fragment declaration = fit(new Stmt.Declare(index, selector.expr()), List.of(selector), List.of());
        Fragment search = branch(isCase, search(index, bodies, 0, cases), bodies.get(cases));
        return lists.cut(List.of(declaration, search));
    }

    private Fragment search(Local index, List<Fragment> cases, int start, int end) {
        List<Fragment> range = cases.subList(start, end);
        if (range.size() == 1) {
            return range.get(0);
        }
        Operand offset = cut(start == 0 ? index : new Expr.Binary(Operator.SUBTRACT, index, Nodes.integer(start)));
        int bytes = CodeSize.ofSwitch(range.size()) + offset.bytes() + Fragment.bytes(range);
        if (bytes <= limit) {
            return Fragment.of(Nodes.select(offset.expr(), statements(range)), bytes);
        }
        int middle = (start + end) >>> 1;
        return branch(isBelow(index, middle), search(index, cases, start, middle), search(index, cases, middle, end));
    }

    private Fragment branch(Expr condition, Fragment then, Fragment otherwise) {
        return fit(new Stmt.If(condition, List.of(), List.of()), List.of(cut(condition)), List.of(then, otherwise));
    }

    private int share(int ownBytes, int parts) {
        return (limit - ownBytes) / parts - OPERAND_SLACK;
    }

    private Fragment within(int room, Fragment body) {
        if (body.bytes() <= Math.max(room, CodeSize.VARIABLE)) {
            return body;
        }
        return outliner.outline(body.statements(), local -> false, Math.min(room, limit / 3), null);
    }

    private List<Operand> withinEach(int room, List<Operand> operands) {
        List<Operand> smaller = new ArrayList<>(operands.size());
        for (Operand operand : operands) {
            if (operand.bytes() <= Math.max(room, CodeSize.VARIABLE)) {
                smaller.add(operand);
            } else {
                Expr call = outliner.outline(operand.expr(), room);
                smaller.add(new Operand(call, CodeSize.of(call)));
            }
        }
        return smaller;
    }

    private static Fragment assemble(Stmt shape, List<Operand> operands, List<Fragment> bodies) {
        Stmt stmt = Nodes.with(shape, expressions(operands), statements(bodies));
        return Fragment.of(stmt, CodeSize.own(stmt) + bytes(operands) + Fragment.bytes(bodies));
    }

    private static Expr isBelow(Local index, int bound) {
        return new Expr.Binary(Operator.LESS, index, Nodes.integer(bound));
    }

    private static int bytes(List<Operand> operands) {
        int bytes = 0;
        for (Operand operand : operands) {
            bytes += operand.bytes();
        }
        return bytes;
    }

    private static List<Expr> expressions(List<Operand> operands) {
        List<Expr> expressions = new ArrayList<>(operands.size());
        for (Operand operand : operands) {
            expressions.add(operand.expr());
        }
        return expressions;
    }

    private static List<List<Stmt>> statements(List<Fragment> bodies) {
        List<List<Stmt>> statements = new ArrayList<>(bodies.size());
        for (Fragment body : bodies) {
            statements.add(body.statements());
        }
        return statements;
    }
}
