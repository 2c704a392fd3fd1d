package dev.sinter.internal.syntax;

import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Case;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Field;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.internal.syntax.ExpressionNode.When;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Bound;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Frame;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Specification;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The children of an expression as {@link dev.sinter.Expression#children} shows them, and their replacement. */
public final class Subexpressions {
    private final UnaryOperator<ExpressionNode> replace;

    private Subexpressions(UnaryOperator<ExpressionNode> replace) {
        this.replace = replace;
    }

    public static List<ExpressionNode> of(ExpressionNode node) {
        List<ExpressionNode> children = new ArrayList<>();
        new Subexpressions(child -> {
                    children.add(child);
                    return child;
                })
                .rebuild(node);
        return children;
    }

    /** Returns a node with as many other children in place of its own. */
    public static ExpressionNode replace(ExpressionNode node, List<ExpressionNode> children) {
        Iterator<ExpressionNode> next = children.iterator();
        return new Subexpressions(child -> next.next()).rebuild(node);
    }

    /** Passes each child through {@link #replace}, in order. */
    private ExpressionNode rebuild(ExpressionNode node) {
        int position = node.position();
        if (PlainLiterals.of(node) != null) {
            return node;
        } else if (node instanceof Binary binary) {
            return chain(binary);
        } else if (node instanceof Call call) {
            return new Call(
                    call.name(),
                    call.builtIn(),
                    all(call.arguments()),
                    call.distinct(),
                    optional(call.filter()),
                    call.nulls(),
                    keys(call.withinGroup()),
                    call.window() instanceof Specification window ? window(window) : call.window(),
                    position);
        } else if (node instanceof Field field) {
            ExpressionNode base = replace.apply(field.base());
            ExpressionNode key = replace.apply(Constants.of(field.name()));
            return key instanceof Literal literal && literal.value() instanceof String name
                    ? new Field(base, name, position)
                    : new Subscript(base, key, position);
        } else if (node instanceof Subscript subscript) {
            return new Subscript(replace.apply(subscript.base()), replace.apply(subscript.index()), position);
        } else if (node instanceof Cast cast) {
            return new Cast(replace.apply(cast.value()), cast.type(), cast.isTry(), position);
        } else if (node instanceof TypedLiteral typed) {
            ExpressionNode text = replace.apply(Constants.of(typed.text()));
            return text instanceof Literal literal && typed.text().equals(literal.value())
                    ? node
                    : new Cast(text, typed.type(), false, position);
        } else if (node instanceof Alias alias) {
            ExpressionNode value = replace.apply(alias.value());
            return new Alias(value instanceof Alias inner ? inner.value() : value, alias.names(), position);
        } else if (node instanceof Lambda lambda) {
            return new Lambda(lambda.parameters(), replace.apply(lambda.body()), position);
        } else if (node instanceof Case choice) {
            ExpressionNode operand = optional(choice.operand());
            List<When> branches = new ArrayList<>();
            choice.branches()
                    .forEach(branch ->
                            branches.add(new When(replace.apply(branch.condition()), replace.apply(branch.result()))));
            return new Case(operand, List.copyOf(branches), optional(choice.otherwise()), position);
        }
        return node instanceof InSubquery in ? new InSubquery(all(in.values()), in.query(), position) : node;
    }

    /** A run of {@code AND}, or of {@code OR}, counts as one node. */
    private ExpressionNode chain(Binary last) {
        Deque<Binary> links = new ArrayDeque<>(List.of(last));
        while (Precedence.of(last.symbol()) <= Precedence.AND
                && links.element().left() instanceof Binary link
                && link.symbol().equals(last.symbol())) {
            links.push(link);
        }
        ExpressionNode soFar = replace.apply(links.element().left());
        for (Binary link : links) {
            soFar = new Binary(link.symbol(), soFar, replace.apply(link.right()), link.position());
        }
        return soFar;
    }

    private Specification window(Specification window) {
        Frame frame = window.frame();
        return new Specification(
                all(window.partitionBy()),
                keys(window.orderBy()),
                frame == null ? null : new Frame(frame.rows(), bound(frame.start()), bound(frame.end())),
                window.position());
    }

    private Bound bound(Bound bound) {
        return new Bound(bound.kind(), optional(bound.offset()));
    }

    private List<SortKey> keys(List<SortKey> keys) {
        return keys.stream()
                .map(key -> new SortKey(replace.apply(key.value()), key.ascending(), key.nullsFirst()))
                .toList();
    }

    private List<ExpressionNode> all(List<ExpressionNode> nodes) {
        return nodes.stream().map(replace).toList();
    }

    private @Nullable ExpressionNode optional(@Nullable ExpressionNode node) {
        return node == null ? null : replace.apply(node);
    }
}
