package dev.sinter.it.differential;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Random types, and values of them as SQL text. Most values are edge cases. */
final class RandomValues {
    private static final List<String> FIELD_NAMES = List.of("a", "b", "Cc", "d");

    private static final List<String> STRINGS = List.of(
            "",
            " ",
            "a",
            "A",
            "ab",
            "abc",
            "aab,b,,é",
            " a b ",
            "é",
            "Straße İı",
            "😀a😀",
            "日本語",
            "a_c%",
            "0",
            "1",
            "-1",
            " 12 ",
            "1.50",
            "1e2",
            "-0.0",
            "NaN",
            "2147483648",
            "true",
            "ff",
            "2024-02-29",
            "1969-12-31 23:59:59.5",
            "2021-03-14T02:30:00",
            "a:1,b:2",
            "http://a.example/p?q=1",
            "tab\\t\"quote\"\\n",
            "[1,null,[2]]",
            "{\"a\":1,\"b\":[1.5,\"x\"],\"c\":{\"d\":null}}",
            "a string that is longer than two words of memory");

    private static final List<String> FLOATS = List.of(
            "0.0",
            "-0.0",
            "1",
            "-1",
            "0.5",
            "1.5",
            "2.5",
            "-2.5",
            "0.1",
            "100",
            "123.456",
            "1e-7",
            "1e10",
            "NaN",
            "Infinity",
            "-Infinity",
            "3.4e38",
            "2147483648");

    private static final List<String> DATES = List.of(
            "1970-01-01",
            "1969-12-30",
            "2024-02-29",
            "2023-01-31",
            "2021-03-14",
            "2021-11-07",
            "2020-12-31",
            "1900-03-01",
            "1582-10-15",
            "0001-01-02",
            "9999-12-30");

    private static final List<String> TIMES =
            List.of("00:00:00", "01:30:00", "09:30:00.5", "10:00:00", "12:34:56.789012", "23:59:59.999999");

    private final Dice dice;

    RandomValues(Dice dice) {
        this.dice = dice;
    }

    Type type(int depth) {
        if (depth == 0 || dice.percent(25)) {
            return dice.percent(40) ? Type.atom(dice.pick("int", "string", "double")) : dice.pick(Type.ATOMS);
        }
        return nestedType(depth);
    }

    Type nestedType(int depth) {
        return switch (dice.below(5)) {
            case 0, 1 -> Type.of("array", type(depth - 1));
            case 2 ->
                Type.of("map", Type.atom(dice.pick("string", "string", "int", "bigint", "date")), type(depth - 1));
            default -> {
                List<Type> fields = dice.several(1, FIELD_NAMES.size(), () -> type(depth - 1));
                yield new Type("struct", FIELD_NAMES.subList(0, fields.size()), fields);
            }
        };
    }

    String valueOrNull(Type type) {
        return dice.percent(15) ? cast("NULL", type) : value(type);
    }

    String value(Type type) {
        return switch (type.name()) {
            case "boolean" -> dice.pick("true", "false");
            case "tinyint" -> integer(Byte.MAX_VALUE) + "Y";
            case "smallint" -> integer(Short.MAX_VALUE) + "S";
            case "int" -> integer(Integer.MAX_VALUE);
            case "bigint" -> integer(Long.MAX_VALUE) + "L";
            case "float" -> "float('" + dice.pick(FLOATS) + "')";
            case "double" ->
                "double('" + (dice.percent(8) ? dice.pick("1.7e308", "4.9e-324") : dice.pick(FLOATS)) + "')";
            case "string" -> "'" + dice.pick(STRINGS.subList(0, dice.percent(30) ? 6 : STRINGS.size())) + "'";
            case "binary" -> "X'" + dice.pick("", "00", "61", "6162", "7f00", "c3a9", "303132333435363738") + "'";
            case "date" -> "DATE'" + dice.pick(DATES) + "'";
            case "timestamp" -> "TIMESTAMP'" + dice.pick(DATES) + " " + dice.pick(TIMES) + "Z'";
            case "timestamp_ntz" -> "TIMESTAMP_NTZ'" + dice.pick(DATES) + " " + dice.pick(TIMES) + "'";
            case "months" -> "INTERVAL '" + dice.pick("0-0", "0-1", "-0-1", "1-6", "-100-11") + "' YEAR TO MONTH";
            case "duration" ->
                "INTERVAL '" + dice.pick("0 ", "-0 ", "1 ", "-400 ") + dice.pick(TIMES) + "' DAY TO SECOND";
            case "array" -> collection(type, dice.several(0, 4, () -> valueOrNull(type.child(0))));
            case "map" ->
                collection(
                        type,
                        dice.several(0, 3, () -> value(type.child(0))).stream()
                                .distinct()
                                .map(key -> key + ", " + valueOrNull(type.child(1)))
                                .toList());
            case "struct" ->
                IntStream.range(0, type.children().size())
                        .mapToObj(i -> "'" + type.fieldNames().get(i) + "', " + valueOrNull(type.child(i)))
                        .collect(Collectors.joining(", ", "named_struct(", ")"));
            default -> decimal(type);
        };
    }

    private String integer(long max) {
        return String.valueOf(
                switch (dice.below(20)) {
                    case 0 -> max;
                    case 1 -> -max - 1;
                    case 2, 3, 4 -> dice.below(200) - 100;
                    default -> dice.below(6) - 2;
                });
    }

    private String decimal(Type type) {
        String[] numbers = type.name().split("\\D+", -1);
        int precision = Integer.parseInt(numbers[1]);
        int scale = Integer.parseInt(numbers[2]);
        BigInteger unscaled = switch (dice.below(10)) {
            case 0 -> BigInteger.TEN.pow(precision).subtract(BigInteger.ONE);
            case 1 -> BigInteger.valueOf(dice.below(2));
            case 2, 3, 4 ->
                new BigInteger(String.join("", dice.several(1, precision, () -> String.valueOf(dice.below(10)))));
            default -> BigInteger.TEN.pow(Math.max(0, scale - 1)).multiply(BigInteger.valueOf(5L * dice.below(8)));
        };
        BigDecimal value = new BigDecimal(dice.percent(35) ? unscaled.negate() : unscaled, scale);
        return cast("'" + value.stripTrailingZeros().toPlainString() + "'", type);
    }

    private static String collection(Type type, List<String> items) {
        String call = type.name() + "(" + String.join(", ", items) + ")";
        return items.isEmpty() ? cast(call, type) : call;
    }

    private static String cast(String value, Type type) {
        return "CAST(" + value + " AS " + type.sql() + ")";
    }
}
