package dev.sinter.internal.syntax;

import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Case;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Field;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.When;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.internal.syntax.PlanNode.Aliased;
import dev.sinter.internal.syntax.PlanNode.CommonTable;
import dev.sinter.internal.syntax.PlanNode.Filter;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.GroupingElement;
import dev.sinter.internal.syntax.PlanNode.Join;
import dev.sinter.internal.syntax.PlanNode.LateralView;
import dev.sinter.internal.syntax.PlanNode.Limit;
import dev.sinter.internal.syntax.PlanNode.NamedWindow;
import dev.sinter.internal.syntax.PlanNode.Select;
import dev.sinter.internal.syntax.PlanNode.SetOperation;
import dev.sinter.internal.syntax.PlanNode.Sort;
import dev.sinter.internal.syntax.PlanNode.TableFunction;
import dev.sinter.internal.syntax.PlanNode.Values;
import dev.sinter.internal.syntax.PlanNode.With;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists the nodes directly beneath a node, for walks that keep their own stack. */
public final class Children {
    private final List<Node> nodes = new ArrayList<>();

    private Children() {}

    /** Returns the children of a node. A plan's inputs come before its expressions. */
    public static List<? extends Node> of(Node node) {
        if (node instanceof Literal || node instanceof Name) {
            return List.of();
        }
        Children children = new Children();
        if (node instanceof ExpressionNode expression) {
            children.ofExpression(expression);
        } else if (node instanceof PlanNode plan) {
            children.ofPlan(plan);
        } else if (node instanceof WindowNode.Specification window) {
            children.addAll(window.partitionBy()).addKeys(window.orderBy());
            WindowNode.Frame frame = window.frame();
            if (frame != null) {
                children.add(frame.start().offset()).add(frame.end().offset());
            }
        }
        return children.nodes;
    }

    /** Returns whether a node, or one at any depth beneath it, passes a test. */
    public static boolean anyBeneath(Node root, Predicate<Node> test) {
        Deque<Node> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty() && !test.test(pending.peek())) {
            of(pending.pop()).forEach(pending::push);
        }
        return !pending.isEmpty();
    }

    private void ofExpression(ExpressionNode node) {
        if (node instanceof Binary binary) {
            add(binary.left()).add(binary.right());
        } else if (node instanceof Call call) {
            addAll(call.arguments())
                    .addKeys(call.withinGroup())
                    .add(call.filter())
                    .add(call.window());
        } else if (node instanceof Alias alias) {
            add(alias.value());
        } else if (node instanceof Field field) {
            add(field.base());
        } else if (node instanceof Subscript subscript) {
            add(subscript.base()).add(subscript.index());
        } else if (node instanceof Cast cast) {
            add(cast.value());
        } else if (node instanceof Lambda lambda) {
            add(lambda.body());
        } else if (node instanceof Case choice) {
            add(choice.operand());
            for (When branch : choice.branches()) {
                add(branch.condition()).add(branch.result());
            }
            add(choice.otherwise());
        } else if (node instanceof InSubquery in) {
            addAll(in.values()).add(in.query());
        } else if (node instanceof SubqueryNode subquery) {
            add(subquery.query());
        }
    }

    private void ofPlan(PlanNode node) {
        if (node instanceof Select select) {
            ofSelect(select);
        } else if (node instanceof Filter filter) {
            add(filter.input()).add(filter.condition());
        } else if (node instanceof Aliased aliased) {
            add(aliased.input());
        } else if (node instanceof TableFunction function) {
            addAll(function.arguments());
        } else if (node instanceof Values values) {
            for (List<ExpressionNode> row : values.rows()) {
                addAll(row);
            }
        } else if (node instanceof LateralView view) {
            add(view.input()).add(view.generator());
        } else if (node instanceof PlanNode.Pivot pivot) {
            add(pivot.input())
                    .addAll(Objects.requireNonNullElse(pivot.keys(), List.of()))
                    .addAll(pivot.aggregates());
            add(pivot.column()).addAll(pivot.values());
        } else if (node instanceof PlanNode.Unpivot unpivot) {
            add(unpivot.input()).addAll(Objects.requireNonNullElse(unpivot.ids(), List.of()));
            unpivot.sources().forEach(source -> addAll(source.values()));
        } else if (node instanceof Join join) {
            add(join.left()).add(join.right()).add(join.condition());
        } else if (node instanceof Sort sort) {
            add(sort.input()).addKeys(sort.keys()).addAll(sort.distribution());
        } else if (node instanceof PlanNode.Pipe pipe) {
            add(pipe.input()).addAll(pipe.items()).addAll(pipe.keys());
        } else if (node instanceof Limit limit) {
            add(limit.input()).add(limit.limit()).add(limit.offset());
        } else if (node instanceof SetOperation operation) {
            add(operation.left()).add(operation.right());
        } else if (node instanceof With with) {
            for (CommonTable table : with.tables()) {
                add(table.query());
            }
            add(with.body());
        }
    }

    private void ofSelect(Select select) {
        add(select.input()).addAll(select.items());
        Grouping grouping = select.grouping();
        if (grouping != null) {
            addAll(grouping.listedKeys());
            for (GroupingElement element : grouping.elements()) {
                for (List<ExpressionNode> set : element.sets()) {
                    addAll(set);
                }
            }
        }
        add(select.having()).add(select.qualify());
        for (NamedWindow window : select.windows()) {
            add(window.window());
        }
    }

    private Children add(@Nullable Node node) {
        if (node != null) {
            nodes.add(node);
        }
        return this;
    }

    private Children addAll(List<ExpressionNode> expressions) {
        nodes.addAll(expressions);
        return this;
    }

    private Children addKeys(List<SortKey> keys) {
        for (SortKey key : keys) {
            nodes.add(key.value());
        }
        return this;
    }
}
