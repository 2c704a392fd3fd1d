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
 * The text that the printers of the parts of the grammar write to, and through which they recur. Trees may be deeper than
 * a stack, so a printer leaves each child for {@linkplain #later later}, and the pieces are put in order here.
 */
abstract class SqlWriter {
    /** What the present step has added: strings, and further steps. */
    private final List<Object> pieces = new ArrayList<>();

    /** Prints an expression, in parentheses unless it binds this tightly. */
    abstract SqlWriter operand(ExpressionNode node, int leastBinding);

    /** Prints a query, with no parentheses around it. */
    abstract void query(PlanNode plan);

    /** Returns an expression as a text of its own, and prints nothing. */
    abstract String textOf(ExpressionNode node);

    /** Runs the steps that were left for later, and returns the whole text. */
    String finish() {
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
            } else if (++steps > TreeDepth.MAX_NODES) {
                throw TreeDepth.tooLarge();
            } else {
                step.run();
            }
        }
        return text.toString();
    }

    SqlWriter text(String text) {
        pieces.add(text);
        return this;
    }

    /** Prints a node in this place, once all that comes before it has been printed. */
    SqlWriter later(Runnable step) {
        pieces.add(step);
        return this;
    }

    SqlWriter name(String name) {
        return text(Quoting.name(name));
    }

    SqlWriter nameOrNames(List<String> names) {
        return names.size() == 1 ? name(names.get(0)) : clause("(", names, this::name, ")");
    }

    /** Prints an expression in a place where it may have an alias. */
    void named(ExpressionNode node) {
        expression(node);
        if (node instanceof ExpressionNode.Alias alias) {
            text(" AS ").nameOrNames(alias.names());
        }
    }

    SqlWriter expression(ExpressionNode node) {
        return operand(node, Binding.LAMBDA);
    }

    /** Prints a query in parentheses. */
    SqlWriter subquery(PlanNode query) {
        return text("(").later(() -> query(query)).text(")");
    }

    /** Prints items with commas between them. */
    <T> SqlWriter list(List<T> items, Consumer<? super T> print) {
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                text(", ");
            }
            print.accept(items.get(i));
        }
        return this;
    }

    /** Prints a list between two texts, or nothing at all if it is empty. */
    <T> SqlWriter clause(String before, List<T> items, Consumer<? super T> print, String after) {
        return items.isEmpty() ? this : text(before).list(items, print).text(after);
    }
}
