package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.TreeDepth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * One printing of a tree as SQL, which joins the printers of the parts of the grammar. Trees may be deeper than a stack,
 * so a printer leaves each child for {@linkplain #later later}, and the pieces are put in order here.
 */
public final class SqlPrinter {
    final ExpressionPrinter expressions = new ExpressionPrinter(this);
    final CallPrinter calls = new CallPrinter(this);
    final QueryPrinter queries = new QueryPrinter(this);
    final RelationPrinter relations = new RelationPrinter(this);
    final PivotPrinter pivots = new PivotPrinter(this);

    /** What the present step has added: strings, and further steps. */
    private final List<Object> pieces = new ArrayList<>();

    private SqlPrinter() {}

    public static String print(ExpressionNode expression) {
        SqlPrinter out = new SqlPrinter();
        out.expressions.named(expression);
        return out.finish();
    }

    public static String print(PlanNode plan) {
        SqlPrinter out = new SqlPrinter();
        out.queries.query(plan);
        return out.finish();
    }

    private String finish() {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>();
        int steps = 0;
        while (!pieces.isEmpty() || !pending.isEmpty()) {
            while (!pieces.isEmpty()) {
                pending.push(pieces.remove(pieces.size() - 1));
            }
            Object next = pending.pop();
            if (!(next instanceof Runnable step)) {
                text.append(next);
            } else if (++steps > TreeDepth.MOST_NODES) {
                throw TreeDepth.tooLarge();
            } else {
                step.run();
            }
        }
        return text.toString();
    }

    SqlPrinter text(String text) {
        pieces.add(text);
        return this;
    }

    /** Prints a node in this place, once all that comes before it has been printed. */
    SqlPrinter later(Runnable step) {
        pieces.add(step);
        return this;
    }

    SqlPrinter name(String name) {
        return text(Quoting.name(name));
    }

    SqlPrinter expression(ExpressionNode node) {
        return expressions.operand(node, Binding.LAMBDA);
    }

    /** Prints a query in parentheses. */
    SqlPrinter subquery(PlanNode query) {
        return text("(").later(() -> queries.query(query)).text(")");
    }

    /** Prints items with commas between them. */
    <T> SqlPrinter list(List<T> items, Consumer<? super T> print) {
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                text(", ");
            }
            print.accept(items.get(i));
        }
        return this;
    }

    /** Prints a list between two texts, or nothing at all if it is empty. */
    <T> SqlPrinter clause(String before, List<T> items, Consumer<? super T> print, String after) {
        return items.isEmpty() ? this : text(before).list(items, print).text(after);
    }
}
