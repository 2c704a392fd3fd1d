package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What crosses the edge of some statements that are about to become a piece: locals, and jumps. */
final class Region extends TreeScanner {
    private final SpilledLocals spilled;
    private final Map<Local, Use> uses = new LinkedHashMap<>();
    private final Set<Label> innerLabels = new HashSet<>();
    private final Set<Label> breaks = new LinkedHashSet<>();
    private boolean returns;
    private int loopDepth;

    /** How the region uses a local that is not spilled. */
    static final class Use {
        final Local local;
        boolean isDeclared;
        boolean isAssigned;
        boolean isInLoop;
        int accesses;

        Use(Local local) {
            this.local = local;
        }
    }

    Region(List<Stmt> statements, SpilledLocals spilled) {
        this.spilled = spilled;
        scanAll(statements);
    }

    /** Returns the uses in the order of their first access. */
    Collection<Use> uses() {
        return uses.values();
    }

    /** Returns the enclosing labels to which the region breaks. */
    Set<Label> breaks() {
        return breaks;
    }

    boolean returns() {
        return returns;
    }

    @Override
    void scan(Stmt stmt) {
        if (stmt instanceof Stmt.Declare declare) {
            access(declare.local()).isDeclared = true;
        } else if (stmt instanceof Stmt.Assign assign && assign.target() instanceof Local target) {
            access(target).isAssigned = true;
        } else if (stmt instanceof Stmt.Break leave && !innerLabels.contains(leave.label())) {
            breaks.add(leave.label());
        } else if (stmt instanceof Stmt.Return) {
            returns = true;
        }
        Label label = Nodes.label(stmt);
        if (label != null) {
            innerLabels.add(label);
        }
        int loops = stmt instanceof Stmt.Loop ? 1 : 0;
        loopDepth += loops;
        super.scan(stmt);
        loopDepth -= loops;
    }

    @Override
    void scan(Expr expr) {
        if (expr instanceof Local local) {
            access(local);
        } else {
            super.scan(expr);
        }
    }

    private Use access(Local local) {
        Use use = uses.get(local);
        if (use == null) {
            use = new Use(local);
            if (!spilled.contains(local)) {
                uses.put(local, use);
            }
        }
        use.accesses++;
        use.isInLoop |= loopDepth > 0;
        return use;
    }
}
