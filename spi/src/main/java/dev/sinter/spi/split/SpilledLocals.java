package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Variable;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The locals of one entry that have become fields, because a cut could pass them no other way. Pieces are made from the
 * inside out, so a piece that was made before a local was spilled is still right: its caller passes it the field.
 */
final class SpilledLocals {
    private final Map<Local, Field> fields = new LinkedHashMap<>();

    boolean contains(Local local) {
        return fields.containsKey(local);
    }

    Field spill(Local local) {
        return fields.computeIfAbsent(local, key -> Field.mutable(key.type(), key.hint()));
    }

    Collection<Field> fields() {
        return fields.values();
    }

    /** Rewrites the accesses to spilled locals, except for those that the method keeps as locals of its own. */
    class Redirect extends TreeRewriter {
        private final Set<Local> kept;

        Redirect(Set<Local> kept) {
            this.kept = kept;
        }

        @Override
        Expr rewrite(Expr expr) {
            if (fields.isEmpty()) {
                return expr;
            }
            return expr instanceof Local local ? home(local) : super.rewrite(expr);
        }

        @Override
        void rewrite(Stmt stmt, List<Stmt> output) {
            if (stmt instanceof Stmt.Declare declare && home(declare.local()) instanceof Field field) {
                output.add(new Stmt.Assign(field, rewrite(declare.value())));
            } else if (stmt instanceof Stmt.Assign assign
                    && assign.target() instanceof Local target
                    && home(target) instanceof Field field) {
                output.add(new Stmt.Assign(field, rewrite(assign.value())));
            } else {
                super.rewrite(stmt, output);
            }
        }

        private Variable home(Local local) {
            Field field = fields.get(local);
            return field == null || kept.contains(local) ? local : field;
        }
    }
}
