package dev.sinter.engine.plan;

import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Prints plans for EXPLAIN, an operator to a line, each above its inputs. */
public final class PlanPrinter {
    private static final int MOST_LISTED = 25;
    private static final int DEEPEST_INDENT = 60;

    private PlanPrinter() {}

    public static String print(Relation plan) {
        StringBuilder text = new StringBuilder();
        print(plan, 0, text);
        return text.toString();
    }

    private static void print(Relation relation, int depth, StringBuilder text) {
        text.append("  ".repeat(Math.min(depth, DEEPEST_INDENT)))
                .append(relation.describe())
                .append('\n');
        for (Relation input : relation.inputs()) {
            print(input, depth + 1, text);
        }
    }

    static String list(List<?> items) {
        String rest = items.size() > MOST_LISTED ? ", and " + (items.size() - MOST_LISTED) + " more" : "";
        return items.stream()
                .limit(MOST_LISTED)
                .map(Object::toString)
                .collect(Collectors.joining(", ", "[", rest + "]"));
    }

    /** Returns a type without the fields that are not needed, and with {@code _} for other such parts. */
    static String pruned(DataType type, Need need) {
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
