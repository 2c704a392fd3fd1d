package dev.sinter.engine.plan;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text of plans: an operator to a line, each above its inputs. */
public final class PlanText {
    private static final int MAX_LISTED = 25;
    private static final int MAX_INDENT = 60;

    private PlanText() {}

    /** Prints a logical plan, leaving out a {@link With} that has no subplans. */
    public static String of(LogicalPlan plan) {
        UnaryOperator<LogicalPlan> shown =
                operator -> operator instanceof With with && with.entries().isEmpty() ? with.body() : operator;
        return tree(
                shown.apply(plan),
                operator -> "",
                LogicalPlan::describe,
                operator -> operator.inputs().stream().map(shown).toList());
    }

    /** Prints any tree, with a margin before each line. It keeps its own stack, as a plan may be deeper than the caller's. */
    public static <N> String tree(
            N root, Function<N, String> margin, Function<N, String> describe, Function<N, List<? extends N>> inputs) {
        record Line<T>(T node, int depth) {}
        StringBuilder text = new StringBuilder();
        Deque<Line<N>> pending = new ArrayDeque<>(List.of(new Line<>(root, 0)));
        while (!pending.isEmpty()) {
            Line<N> line = pending.pop();
            text.append(margin.apply(line.node))
                    .append("  ".repeat(Math.min(line.depth, MAX_INDENT)))
                    .append(describe.apply(line.node))
                    .append('\n');
            List<? extends N> below = inputs.apply(line.node);
            for (int i = below.size() - 1; i >= 0; i--) {
                pending.push(new Line<>(below.get(i), line.depth + 1));
            }
        }
        return text.toString();
    }

    public static String list(List<?> items) {
        String rest = items.size() > MAX_LISTED ? ", and " + (items.size() - MAX_LISTED) + " more" : "";
        return items.stream()
                .limit(MAX_LISTED)
                .map(Object::toString)
                .collect(Collectors.joining(", ", "[", rest + "]"));
    }

    /** Returns some words and a list, or nothing if the list is empty. */
    public static String clause(String words, List<?> items) {
        return items.isEmpty() ? "" : " " + words + " " + list(items);
    }

    public static String generate(Generator generator, Term collection, List<Column> generated) {
        return "Generate " + (generator.outer() ? "outer " : "") + generator.label() + "(" + collection + ") AS "
                + list(generated);
    }

    public static String aggregate(List<?> keys, List<?> aggregates) {
        return "Aggregate " + list(aggregates) + clause("by", keys);
    }

    public static String window(List<?> functions, List<Term> partition, List<Sort.Key> order, long wanted) {
        return "Window " + list(functions) + clause("by", partition) + clause("in order", order) + top(wanted);
    }

    public static String sort(List<Sort.Key> keys, long wanted) {
        return "Sort " + list(keys) + top(wanted);
    }

    private static String top(long wanted) {
        return wanted == Limit.ALL ? "" : " top " + wanted;
    }

    public static String limit(long offset, long count) {
        return "Limit " + (count == Limit.ALL ? "all" : count) + (offset == 0 ? "" : " offset " + offset);
    }

    public static String mark(@Nullable Column mark) {
        return mark == null ? "" : " marking " + mark;
    }

    /** Returns a type without the fields that are not needed, and with {@code _} for other such parts. */
    public static String pruned(DataType type, Need need) {
        if (need.isNothing()) {
            return "_";
        }
        if (need.isAll() || !Types.isNested(type)) {
            return type.toString();
        }
        StringJoiner parts = new StringJoiner(",", type.kind().name().toLowerCase(Locale.ROOT) + "<", ">");
        if (type instanceof StructType struct) {
            need.parts()
                    .forEach((index, part) -> parts.add(struct.field(index).name() + ":"
                            + pruned(struct.field(index).type(), part)));
        } else {
            List<DataType> types = Types.parts(type);
            for (int i = 0; i < types.size(); i++) {
                parts.add(pruned(types.get(i), need.part(i)));
            }
        }
        return parts.toString();
    }
}
