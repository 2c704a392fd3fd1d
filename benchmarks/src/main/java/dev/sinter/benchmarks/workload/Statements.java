package dev.sinter.benchmarks.workload;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the statements that are too long to spell out. */
public final class Statements {
    private static final List<String> OPERANDS = List.of("i", "l", "d", "id", "length(s)");
    private static final List<Integer> DEPTHS = List.of(1, 2, 2, 3);
    /** In each, the arguments are two expressions and a constant. */
    private static final List<String> FORMS = List.of(
            "(%1$s + %3$s)",
            "(%1$s * %3$sL)",
            "(%1$s - %2$s)",
            "(%1$s %% %3$s)",
            "coalesce(%1$s, %3$s)",
            "if(%1$s > %3$s, %2$s, %3$s)",
            "CASE WHEN %1$s < %3$s THEN %3$s WHEN %2$s IS NULL THEN 0 ELSE %2$s END");

    private Statements() {}

    /** Returns a projection of many unlike expressions, as a feature pipeline generates, over {@link Table#MIXED}'s columns. */
    public static String wide(int columns, String table) {
        Random random = new Random(1);
        return "SELECT " + listed(columns, ", ", n -> number(pick(DEPTHS, random), random) + " AS c" + n) + " FROM "
                + table;
    }

    /** Joins the texts for the numbers from 0 up to {@code count}. */
    public static String listed(int count, String separator, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(separator));
    }

    private static String number(int depth, Random random) {
        if (depth == 0) {
            return pick(OPERANDS, random);
        }
        return pick(FORMS, random)
                .formatted(number(depth - 1, random), number(random.nextInt(depth), random), random.nextInt(2, 1000));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
