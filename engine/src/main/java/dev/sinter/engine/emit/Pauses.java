package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets the loops of a method pause, so that the next call with the same arguments goes on where they were. They pause at
 * the start of a turn of the innermost loop around one statement, and so run that at most once after the condition
 * holds. Each list of statements on the way there is rewritten:
 *
 * <pre>
 * before;                 if (paused) { restore the locals of before } else { before }
 * while (c) { inner }     while (paused || c) { inner }
 * </pre>
 */
public final class Pauses {
    private final Code code;
    private final Label region = new Label();
    private final Field paused;
    private @Nullable Stmt marker;
    private Expr condition = Exprs.FALSE;

    /** The statements that hold the marker, from the region's block to the innermost loop. */
    private final List<Stmt> path = new ArrayList<>();

    private final Set<Local> usedLater = new HashSet<>();
    private final List<Stmt> saves = new ArrayList<>();

    public Pauses(Code code) {
        this.code = code;
        this.paused = code.state().mutable(boolean.class, "paused");
    }

    /** Emits the loops. What comes before them is run again by each call, and they must assign none of its locals. */
    public void around(Runnable loops) {
        code.region().add(new Stmt.Block(region, code.capture(loops)));
    }

    /** Emits a call after which the loops pause if a condition holds. */
    public void after(Expr call, Expr shouldPause) {
        marker = new Stmt.Evaluate(call);
        condition = shouldPause;
        code.region().add(marker);
    }

    /** Returns whether the loops were left by pausing. */
    public Expr paused() {
        return paused;
    }

    /** Rewrites the body of the method, in which the locals are declared. */
    public List<Stmt> apply(List<Stmt> body) {
        if (marker == null || !findPath(body)) {
            return body;
        }
        Collections.reverse(path);
        while (!(path.get(path.size() - 1) instanceof Stmt.Loop)) {
            path.remove(path.size() - 1);
        }
        Stmt innermost = path.get(path.size() - 1);
        mention(innermost);
        List<Map<Local, Field>> saved = new ArrayList<>();
        for (int depth = path.size() - 1; depth > 0; depth--) {
            saved.add(0, localsToSave(depth));
        }
        Stmt rewritten = pausing((Stmt.Loop) innermost);
        for (int depth = path.size() - 1; depth > 0; depth--) {
            rewritten = resuming(depth, saved.get(depth - 1), rewritten);
        }
        List<Stmt> result = new ArrayList<>(body);
        result.set(indexOf(path.get(0), body), rewritten);
        return result;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean findPath(List<Stmt> statements) {
        for (int i = statements.size() - 1; i >= 0; i--) {
            Stmt statement = statements.get(i);
            if (statement == marker) {
                return true;
            }
            for (List<Stmt> inner : Subtrees.bodies(statement)) {
                if (findPath(inner)) {
                    path.add(statement);
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the list that holds the path's statement at a depth. */
    private List<Stmt> listAt(int depth) {
        return Subtrees.bodies(path.get(depth - 1)).stream()
                .filter(list -> indexOf(path.get(depth), list) >= 0)
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("ReferenceEquality")
    private static int indexOf(Stmt statement, List<Stmt> list) {
        int index = list.size() - 1;
        while (index >= 0 && list.get(index) != statement) {
            index--;
        }
        return index;
    }

    /** Returns a field for each local that is declared before the path's statement at a depth, and used from there on. */
    private Map<Local, Field> localsToSave(int depth) {
        List<Stmt> list = listAt(depth);
        int index = indexOf(path.get(depth), list);
        list.subList(index + 1, list.size()).forEach(this::mention);
        Map<Local, Field> fields = new LinkedHashMap<>();
        for (Stmt statement : list.subList(0, index)) {
            if (statement instanceof Stmt.Declare declare && usedLater.contains(declare.local())) {
                Field field = code.state()
                        .mutable(declare.local().type(), declare.local().hint());
                fields.put(declare.local(), field);
                saves.add(new Stmt.Assign(field, declare.local()));
            }
        }
        // A later turn of an outer loop may run all of the statement that holds this list.
        Stmt holder = path.get(depth - 1);
        Statements.expressionsIn(holder).forEach(expr -> Statements.forEachLocal(expr, usedLater::add));
        for (List<Stmt> inner : Subtrees.bodies(holder)) {
            (indexOf(path.get(depth), inner) >= 0 ? inner.subList(0, index) : inner).forEach(this::mention);
        }
        return fields;
    }

    private void mention(Stmt statement) {
        Statements.expressionsIn(statement).forEach(expr -> Statements.forEachLocal(expr, usedLater::add));
        Subtrees.bodies(statement).forEach(list -> list.forEach(this::mention));
    }

    /** The loop's own condition is tested again on resuming, so one that makes a call must come after the pause. */
    private Stmt pausing(Stmt.Loop loop) {
        List<Stmt> pause = new ArrayList<>(saves);
        pause.add(new Stmt.Assign(paused, Exprs.TRUE));
        pause.add(new Stmt.Break(region));
        List<Stmt> body = new ArrayList<>(List.of(new Stmt.If(condition, pause, List.of())));
        boolean calls = Statements.makesCall(loop.condition());
        if (calls) {
            body.add(new Stmt.If(Exprs.not(loop.condition()), List.of(new Stmt.Break(loop.label())), List.of()));
        }
        body.addAll(loop.body());
        return new Stmt.Loop(loop.label(), calls ? Exprs.TRUE : loop.condition(), body);
    }

    /** Returns the statement that holds the path's at a depth, with that replaced, and with a way straight back to it. */
    private Stmt resuming(int depth, Map<Local, Field> saved, Stmt replacement) {
        List<Stmt> list = listAt(depth);
        int index = indexOf(path.get(depth), list);
        List<Stmt> rewritten = new ArrayList<>();
        List<Stmt> restore = new ArrayList<>();
        saved.forEach((local, field) -> {
            rewritten.add(new Stmt.Declare(local, Exprs.zero(local.type())));
            restore.add(new Stmt.Assign(local, field));
        });
        if (depth == path.size() - 1) {
            restore.add(new Stmt.Assign(paused, Exprs.FALSE));
        }
        List<Stmt> before = list.subList(0, index).stream()
                .map(statement -> statement instanceof Stmt.Declare declare && saved.containsKey(declare.local())
                        ? new Stmt.Assign(declare.local(), declare.value())
                        : statement)
                .toList();
        if (!restore.isEmpty() || !before.isEmpty()) {
            rewritten.add(new Stmt.If(paused, restore, before));
        }
        rewritten.add(replacement);
        rewritten.addAll(list.subList(index + 1, list.size()));

        Stmt holder = path.get(depth - 1);
        if (holder instanceof Stmt.Block block) {
            return new Stmt.Block(block.label(), rewritten);
        } else if (holder instanceof Stmt.Loop loop) {
            return new Stmt.Loop(loop.label(), Exprs.or(paused, loop.condition()), rewritten);
        }
        Stmt.If branch = (Stmt.If) holder;
        return indexOf(path.get(depth), branch.then()) >= 0
                ? new Stmt.If(Exprs.or(paused, branch.condition()), rewritten, branch.otherwise())
                : new Stmt.If(Exprs.and(Exprs.not(paused), branch.condition()), branch.then(), rewritten);
    }
}
