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
import dev.sinter.internal.syntax.ExpressionNode.Nulls;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.internal.syntax.PlanNode.Aliased;
import dev.sinter.internal.syntax.PlanNode.Filter;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.GroupingElement;
import dev.sinter.internal.syntax.PlanNode.GroupingKind;
import dev.sinter.internal.syntax.PlanNode.Join;
import dev.sinter.internal.syntax.PlanNode.LateralView;
import dev.sinter.internal.syntax.PlanNode.Limit;
import dev.sinter.internal.syntax.PlanNode.OneRow;
import dev.sinter.internal.syntax.PlanNode.Select;
import dev.sinter.internal.syntax.PlanNode.SetOperation;
import dev.sinter.internal.syntax.PlanNode.Sort;
import dev.sinter.internal.syntax.PlanNode.TableFunction;
import dev.sinter.internal.syntax.PlanNode.Values;
import dev.sinter.internal.syntax.PlanNode.With;
import dev.sinter.internal.syntax.SubqueryNode.Exists;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Prints a tree without recursion: expressions much as SQL, and plans as a chain of steps.
 *
 * <p>The text is also the tree's key. Two expressions or two plans have the same text exactly when they are the same,
 * positions aside.
 */
public final class TreeText {
    /** What one node is printed as: strings, and nodes that are still to be printed. */
    private final List<Object> parts = new ArrayList<>();

    private TreeText() {}

    public static String of(ExpressionNode expression) {
        return print(expression);
    }

    public static String of(PlanNode plan) {
        return print(plan);
    }

    private static String print(Node root) {
        StringBuilder text = new StringBuilder();
        TreeText printer = new TreeText();
        Deque<Object> pending = new ArrayDeque<>();
        pending.push(root);
        int nodes = 0;
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof ExpressionNode expression) {
                printer.expression(expression);
            } else if (next instanceof PlanNode plan) {
                printer.plan(plan);
            } else {
                text.append(next);
                continue;
            }
            if (++nodes > TreeDepth.MAX_NODES) {
                throw TreeDepth.tooLarge();
            }
            while (!printer.parts.isEmpty()) {
                pending.push(printer.parts.remove(printer.parts.size() - 1));
            }
        }
        return text.toString();
    }

    private void expression(ExpressionNode node) {
        if (node instanceof Literal literal) {
            add(literal(literal.type(), literal.value()));
        } else if (node instanceof Name name) {
            names(name.parts(), ".");
        } else if (node instanceof Binary binary) {
            add("(", binary.left(), " ", binary.symbol(), " ", binary.right(), ")");
        } else if (node instanceof Call call) {
            call(call);
        } else if (node instanceof Alias alias) {
            add(alias.value(), " AS ").nameOrNames(alias.names());
        } else if (node instanceof Field field) {
            add("(", field.base(), ").", name(field.name()));
        } else if (node instanceof Subscript subscript) {
            add(subscript.base(), "[", subscript.index(), "]");
        } else if (node instanceof Cast cast) {
            add(
                    cast.isTry() ? "TRY_CAST(" : "CAST(",
                    cast.value(),
                    " AS ",
                    cast.type().toDdl(),
                    ")");
        } else if (node instanceof Lambda lambda) {
            add("(").nameOrNames(lambda.parameters()).add(" -> ", lambda.body(), ")");
        } else if (node instanceof Case choice) {
            add("CASE").optional(" ", choice.operand());
            choice.branches().forEach(branch -> add(" WHEN ", branch.condition(), " THEN ", branch.result()));
            optional(" ELSE ", choice.otherwise()).add(" END");
        } else if (node instanceof Star star) {
            names(star.qualifier(), ".").add(star.qualifier().isEmpty() ? "*" : ".*");
            unlessEmpty(star.except(), " EXCEPT (", ")", this::add);
        } else if (node instanceof TypedLiteral literal) {
            add(literal.keyword().toUpperCase(Locale.ROOT), " ", string(literal.text()));
        } else if (node instanceof Parameter parameter) {
            add(parameter.name() == null ? "?" + parameter.index() : ":" + name(parameter.name()));
        } else if (node instanceof ScalarSubquery subquery) {
            add("SCALAR(", subquery.query(), ")");
        } else if (node instanceof InSubquery in) {
            add("IN(").all(in.values()).add("; ", in.query(), ")");
        } else {
            add("EXISTS(", ((Exists) node).query(), ")");
        }
    }

    private void call(Call call) {
        // These are mostly written as syntax, and so are marked only where they are not.
        if (call.builtIn() != (Operator.hasFunction(call.name()) || call.name().equals("struct"))) {
            add(call.builtIn() ? "BUILTIN." : "FUNCTION.");
        }
        add(name(call.name()), call.distinct() ? "(DISTINCT " : "(")
                .all(call.arguments())
                .add(")");
        unlessEmpty(call.withinGroup(), " WITHIN GROUP (ORDER BY ", ")", this::sortKey);
        if (call.filter() != null) {
            add(" FILTER (WHERE ", call.filter(), ")");
        }
        if (call.nulls() != Nulls.UNSPECIFIED) {
            add(" ", call.nulls(), " NULLS");
        }
        if (call.window() instanceof WindowNode.Reference reference) {
            add(" OVER ", name(reference.name()));
        } else if (call.window() instanceof WindowNode.Specification window) {
            add(" OVER ").window(window);
        }
    }

    private void window(WindowNode.Specification window) {
        add("(").unlessEmpty(window.partitionBy(), "PARTITION BY ", "", this::add);
        unlessEmpty(window.orderBy(), window.partitionBy().isEmpty() ? "ORDER BY " : " ORDER BY ", "", this::sortKey);
        WindowNode.Frame frame = window.frame();
        if (frame != null) {
            add(frame.rows() ? " ROWS BETWEEN" : " RANGE BETWEEN").bound(frame.start());
            add(" AND").bound(frame.end());
        }
        add(")");
    }

    private void bound(WindowNode.Bound bound) {
        optional(" ", bound.offset()).add(" ", bound.kind().name().replace('_', ' '));
    }

    private void sortKey(SortKey key) {
        add(key.value(), key.ascending() ? "" : " DESC");
        if (key.nullsFirst() != key.ascending()) {
            add(key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST");
        }
    }

    /** Adds a step, such as {@code input.where(condition)}. */
    private void plan(PlanNode node) {
        if (node instanceof Select select) {
            select(select);
        } else if (node instanceof Filter filter) {
            add(filter.input(), ".where(", filter.condition());
        } else if (node instanceof PlanNode.Table table) {
            add("table(").names(table.parts(), ".");
        } else if (node instanceof TableFunction function) {
            add("function(", name(function.name()), "(")
                    .all(function.arguments())
                    .add(")");
        } else if (node instanceof Values values) {
            add("values(").each(values.rows(), this::tuple);
        } else if (node instanceof OneRow) {
            add("oneRow(");
        } else if (node instanceof Aliased aliased) {
            add(aliased.input(), ".as(").relationName(aliased.name(), aliased.columns());
        } else if (node instanceof LateralView view) {
            add(view.input(), view.outer() ? ".lateralViewOuter(" : ".lateralView(", view.generator(), ", ");
            relationName(view.name(), view.columns());
        } else if (node instanceof PlanNode.Pivot pivot) {
            add(pivot.input(), ".pivot(")
                    .all(pivot.aggregates())
                    .add(" FOR ", pivot.column(), " IN ")
                    .tuple(pivot.values());
            listed("; GROUP BY ", pivot.keys());
        } else if (node instanceof PlanNode.Unpivot unpivot) {
            unpivot(unpivot);
        } else if (node instanceof Join join) {
            add(
                    join.left(),
                    ".join(",
                    join.natural() ? "NATURAL " : "",
                    join.kind(),
                    join.lateral() ? " LATERAL " : " ");
            add(join.right()).optional(" ON ", join.condition());
            unlessEmpty(join.using(), " USING (", ")", column -> add(name(column)));
        } else if (node instanceof Sort sort) {
            add(sort.input(), sort.all() ? ".orderByAll(" : ".orderBy(").each(sort.keys(), this::sortKey);
            unlessEmpty(sort.distribution(), "; DISTRIBUTE BY ", "", this::add);
        } else if (node instanceof PlanNode.Pipe pipe) {
            add(pipe.input(), ".pipe(", pipe.operator(), " ").all(pipe.items());
            unlessEmpty(pipe.keys(), "; GROUP BY ", "", this::add);
        } else if (node instanceof Limit limit) {
            add(limit.input(), ".limit(", limit.limit() == null ? "ALL" : "").optional("", limit.limit());
            optional(" OFFSET ", limit.offset());
        } else if (node instanceof SetOperation operation) {
            add(operation.left(), ".", operation.operator().name().toLowerCase(Locale.ROOT));
            add(operation.all() ? "All(" : "Distinct(", operation.right());
        } else {
            With with = (With) node;
            add(with.body(), ".with(");
            each(
                    with.tables(),
                    table -> relationName(table.name(), table.columns())
                            .add(table.recursive() ? " RECURSIVE " + table.mostLevels() : "", " AS ", table.query()));
        }
        add(")");
    }

    private void select(Select select) {
        add(select.input(), select.distinct() ? ".selectDistinct(" : ".select(").all(select.items());
        Grouping grouping = select.grouping();
        if (grouping != null) {
            add(grouping.all() ? "; GROUP BY ALL" : "; GROUP BY ").each(grouping.elements(), this::groupingElement);
            unlessEmpty(grouping.listedKeys(), " OF (", ")", this::add);
        }
        optional("; HAVING ", select.having());
        unlessEmpty(
                select.windows(),
                "; WINDOW ",
                "",
                named -> add(name(named.name()), " AS ").window(named.window()));
        optional("; QUALIFY ", select.qualify());
    }

    private void unpivot(PlanNode.Unpivot unpivot) {
        add(unpivot.input(), unpivot.includesNulls() ? ".unpivot(INCLUDE NULLS " : ".unpivot(");
        nameOrNames(unpivot.valueColumns()).add(" FOR ", name(unpivot.nameColumn()));
        unlessEmpty(unpivot.sources(), " IN (", ")", source -> {
            tuple(source.values());
            add(source.name() == null ? "" : " AS " + name(source.name()));
        });
        listed("; KEEP ", unpivot.ids());
    }

    private void listed(String before, @Nullable List<ExpressionNode> expressions) {
        if (expressions != null) {
            add(before).tuple(expressions);
        }
    }

    private void groupingElement(GroupingElement element) {
        if (element.kind() == GroupingKind.KEY) {
            all(element.sets().get(0));
        } else {
            add(element.kind(), "(").each(element.sets(), this::tuple).add(")");
        }
    }

    private static String literal(DataType type, @Nullable Object value) {
        if (value == null) {
            return type.kind() == DataType.Kind.VOID ? "NULL" : "NULL::" + type.toDdl();
        }
        return switch (type.kind()) {
            case BOOLEAN, INT -> value.toString();
            case TINYINT -> value + "Y";
            case SMALLINT -> value + "S";
            case BIGINT -> value + "L";
            case DECIMAL -> value + "BD";
            case STRING, COLLATED_STRING -> string((String) value);
            case BINARY -> "X'" + HexFormat.of().formatHex((byte[]) value) + "'";
            default -> type.toString().toUpperCase(Locale.ROOT) + "{" + value + "}";
        };
    }

    private static String string(String value) {
        return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** Quotes a name unless it is plain. Keywords are printed in upper case, so a plain name starts in lower case. */
    private static String name(String name) {
        boolean plain = !name.isEmpty() && !name.equals("true") && !name.equals("false");
        for (int i = 0; plain && i < name.length(); i++) {
            char c = name.charAt(i);
            plain = (c >= 'a' && c <= 'z') || c == '_' || (i > 0 && c < 128 && Character.isLetterOrDigit(c));
        }
        return plain ? name : "`" + name.replace("`", "``") + "`";
    }

    private TreeText relationName(@Nullable String name, List<String> columns) {
        add(name == null ? "" : name(name)).unlessEmpty(columns, "(", ")", column -> add(name(column)));
        return this;
    }

    private TreeText nameOrNames(List<String> names) {
        return names.size() == 1
                ? add(name(names.get(0)))
                : add("(").names(names, ", ").add(")");
    }

    private TreeText names(List<String> names, String separator) {
        for (int i = 0; i < names.size(); i++) {
            add(i == 0 ? "" : separator, name(names.get(i)));
        }
        return this;
    }

    private void tuple(List<ExpressionNode> values) {
        add("(").all(values).add(")");
    }

    private TreeText all(List<ExpressionNode> expressions) {
        return each(expressions, this::add);
    }

    private <T> TreeText each(List<T> items, Consumer<T> printer) {
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                add(", ");
            }
            printer.accept(items.get(i));
        }
        return this;
    }

    private <T> void unlessEmpty(List<T> items, String before, String after, Consumer<T> printer) {
        if (!items.isEmpty()) {
            add(before).each(items, printer).add(after);
        }
    }

    private TreeText optional(String before, @Nullable ExpressionNode node) {
        return node == null ? this : add(before, node);
    }

    private TreeText add(Object... more) {
        Collections.addAll(parts, more);
        return this;
    }
}
