package dev.sinter.internal.syntax;

import static dev.sinter.ErrorCondition.STATEMENT_TOO_LARGE;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.internal.text.Nesting;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Measures how deeply a tree nests, without recursion.
 *
 * <p>Levels are counted as a reader of the SQL would count them. A child is on its parent's level if it binds more
 * tightly, as a product does in a sum or {@code WHERE} does under {@code SELECT}, or if it continues a chain of operators
 * or set operations. So one level spans a bounded number of nodes, chains aside.
 */
public final class TreeDepth {
    /** A fluent tree may share nodes, and so stand for one that is exponentially larger. */
    public static final int MAX_NODES = 10_000_000;

    /** The clauses of one query, from the outermost. Each binds more loosely than any expression. */
    private static final List<Class<?>> LOOSER_THAN_OPERATORS = List.of(
            PlanNode.With.class,
            PlanNode.Limit.class,
            PlanNode.Sort.class,
            PlanNode.SetOperation.class,
            PlanNode.Select.class,
            PlanNode.Filter.class,
            PlanNode.LateralView.class,
            PlanNode.Join.class,
            PlanNode.Aliased.class,
            PlanNode.TableFunction.class,
            PlanNode.Values.class,
            WindowNode.Specification.class,
            ExpressionNode.Alias.class,
            ExpressionNode.Lambda.class);

    private record Visit(Object part, int rank, int level) {}

    private TreeDepth() {}

    /** Returns the levels of a tree, types included, or throws if they are more than {@link Nesting#LIMIT}. */
    public static int check(Node root) {
        Deque<Visit> pending = new ArrayDeque<>();
        pending.push(new Visit(root, rank(root), 0));
        int deepest = 0;
        int nodes = 1;
        int position = Node.NOWHERE;
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            if (visit.part() instanceof Node node) {
                position = node.position();
                nodes += pushChildren(node, visit, pending);
            } else {
                pushMembers((DataType) visit.part(), visit.level() + 1, pending);
            }
            deepest = Math.max(deepest, visit.level());
            if (deepest > Nesting.LIMIT) {
                throw Nesting.tooDeep(position);
            }
            if (nodes > MAX_NODES) {
                throw tooLarge();
            }
        }
        return deepest;
    }

    public static SinterException tooLarge() {
        return new SinterException(
                STATEMENT_TOO_LARGE,
                "Written out, this has more than " + MAX_NODES
                        + " parts. Give a value that is used many times a column of its own, and refer to that.");
    }

    private static int pushChildren(Node node, Visit visit, Deque<Visit> pending) {
        List<? extends Node> children = Children.of(node);
        for (int i = children.size() - 1; i >= 0; i--) {
            Node child = children.get(i);
            int rank = rank(child);
            boolean chained = i == 0
                    && child.getClass() == node.getClass()
                    && (node instanceof ExpressionNode.Binary || node instanceof PlanNode.SetOperation);
            pending.push(new Visit(child, rank, visit.level() + (chained || rank > visit.rank() ? 0 : 1)));
        }
        if (node instanceof ExpressionNode.Cast cast) {
            pending.push(new Visit(cast.type(), 0, visit.level()));
        }
        return children.size();
    }

    private static void pushMembers(DataType type, int level, Deque<Visit> pending) {
        if (type instanceof ArrayType array) {
            pending.push(new Visit(array.elementType(), 0, level));
        } else if (type instanceof MapType map) {
            pending.push(new Visit(map.keyType(), 0, level));
            pending.push(new Visit(map.valueType(), 0, level));
        } else if (type instanceof StructType struct) {
            for (StructField field : struct.fields()) {
                pending.push(new Visit(field.type(), 0, level));
            }
        }
    }

    /** Returns how tightly a node binds. */
    private static int rank(Node node) {
        if (node instanceof ExpressionNode.Literal || node instanceof ExpressionNode.Name) {
            return Precedence.OPERAND;
        }
        if (node instanceof ExpressionNode.Binary binary) {
            return Precedence.of(binary.symbol());
        }
        if (node instanceof ExpressionNode.Call call) {
            return call.name().equals("not") ? Precedence.NOT : Precedence.OPERAND;
        }

        int index = LOOSER_THAN_OPERATORS.indexOf(node.getClass());
        return index < 0 ? Precedence.OPERAND : index - LOOSER_THAN_OPERATORS.size();
    }
}
