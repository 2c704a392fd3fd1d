package dev.sinter.engine.emit;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Declares each local in the innermost list that holds all its uses, at the statement that holds the first. Narrow
 * scopes let backends reuse slots, and leave the splitter few values to carry over a cut.
 */
final class LocalScoping {
    /** A list of statements, numbered in the order of a walk. */
    private static final class Nest {
        final @Nullable Nest parent;
        final int indexInParent;
        final List<Home> declared = new ArrayList<>(0);
        int current;
        boolean open = true;

        Nest(@Nullable Nest parent) {
            this.parent = parent;
            this.indexInParent = parent == null ? 0 : parent.current;
        }
    }

    /** Where a local must be declared, going by the uses seen so far. */
    private static final class Home {
        final Local local;
        Nest nest;
        int index;

        Home(Local local, Nest nest) {
            this.local = local;
            this.nest = nest;
            this.index = nest.current;
        }
    }

    private final Map<Local, Home> homes = new HashMap<>(256);
    private final List<Home> inOrder = new ArrayList<>();
    private final List<Nest> nests = new ArrayList<>();
    private final List<Local> parameters;
    private int rebuilt;

    private LocalScoping(List<Local> parameters) {
        this.parameters = parameters;
    }

    static List<Stmt> declare(List<Local> parameters, List<Stmt> body) {
        LocalScoping scoping = new LocalScoping(parameters);
        scoping.scan(body, null);
        for (Home home : scoping.inOrder) {
            home.nest.declared.add(home);
        }
        return scoping.rebuild(body);
    }

    private void scan(List<Stmt> statements, @Nullable Nest parent) {
        Nest nest = new Nest(parent);
        nests.add(nest);
        for (Stmt statement : statements) {
            scan(statement, nest);
            nest.current++;
        }
        nest.open = false;
    }

    private void scan(Stmt statement, Nest nest) {
        for (Expr expr : Statements.expressionsIn(statement)) {
            scan(expr, nest);
        }
        for (List<Stmt> inner : Subtrees.bodies(statement)) {
            scan(inner, nest);
        }
    }

    private void scan(Expr expr, Nest nest) {
        if (expr instanceof Local local) {
            use(local, nest);
            return;
        }
        List<Expr> operands = Subtrees.operands(expr);
        for (int i = 0; i < operands.size(); i++) {
            scan(operands.get(i), nest);
        }
    }

    private void use(Local local, Nest nest) {
        Home home = homes.get(local);
        if (home != null) {
            while (!home.nest.open) {
                home.index = home.nest.indexInParent;
                home.nest = Objects.requireNonNull(home.nest.parent);
            }
        } else if (!parameters.contains(local)) {
            home = new Home(local, nest);
            homes.put(local, home);
            inOrder.add(home);
        }
    }

    private List<Stmt> rebuild(List<Stmt> statements) {
        // Homes are in the order of their first uses, and so of their indexes.
        List<Home> declared = nests.get(rebuilt++).declared;
        List<Stmt> result = new ArrayList<>(statements.size() + declared.size());
        int next = 0;
        for (int i = 0; i < statements.size(); i++) {
            Stmt statement = rebuild(statements.get(i));
            for (; next < declared.size() && declared.get(next).index == i; next++) {
                Local local = declared.get(next).local;
                if (statement instanceof Stmt.Assign assign && assign.target().equals(local)) {
                    statement = new Stmt.Declare(local, assign.value());
                } else {
                    result.add(new Stmt.Declare(local, Exprs.zero(local.type())));
                }
            }
            result.add(statement);
        }
        return result;
    }

    private Stmt rebuild(Stmt statement) {
        if (statement instanceof Stmt.If branch) {
            return new Stmt.If(branch.condition(), rebuild(branch.then()), rebuild(branch.otherwise()));
        }
        if (statement instanceof Stmt.Block block) {
            return new Stmt.Block(block.label(), rebuild(block.body()));
        }
        if (statement instanceof Stmt.Loop loop) {
            return new Stmt.Loop(loop.label(), loop.condition(), rebuild(loop.body()));
        }
        if (statement instanceof Stmt.Switch select) {
            List<List<Stmt>> cases = new ArrayList<>();
            select.cases().forEach(body -> cases.add(rebuild(body)));
            return new Stmt.Switch(select.selector(), cases, rebuild(select.otherwise()));
        }
        return statement;
    }
}
