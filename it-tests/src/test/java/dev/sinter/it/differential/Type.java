package dev.sinter.it.differential;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A SQL type, or a pattern of types if it has variables in it. Only a struct has field names. */
record Type(String name, List<String> fieldNames, List<Type> children) {
    static final Type BOOLEAN = atom("boolean");
    static final Type INT = atom("int");
    /** The type of a call whose result the generator does not work out. */
    static final Type UNKNOWN = atom("?");

    static final List<Type> ATOMS = Stream.of(
                    "boolean",
                    "tinyint",
                    "smallint",
                    "int",
                    "bigint",
                    "float",
                    "double",
                    "string",
                    "binary",
                    "date",
                    "timestamp",
                    "timestamp_ntz",
                    "months",
                    "duration",
                    "decimal(5,2)",
                    "decimal(18,4)",
                    "decimal(20,0)",
                    "decimal(38,10)",
                    "decimal(38,37)")
            .map(Type::atom)
            .toList();

    static Type atom(String name) {
        return new Type(name, List.of(), List.of());
    }

    static Type of(String name, Type... children) {
        return new Type(name, List.of(), List.of(children));
    }

    /** Reads text such as {@code array<struct<a:T,b:int>>}. */
    static Type parse(String text) {
        int open = text.indexOf('<');
        if (open < 0) {
            return atom(text);
        }
        List<String> names = new ArrayList<>();
        List<Type> children = new ArrayList<>();
        for (String child : splitAtCommas(text.substring(open + 1, text.length() - 1))) {
            int colon = text.startsWith("struct") ? child.indexOf(':') : -1;
            if (colon >= 0) {
                names.add(child.substring(0, colon));
            }
            children.add(parse(child.substring(colon + 1)));
        }
        return new Type(text.substring(0, open), names, children);
    }

    private static List<String> splitAtCommas(String text) {
        List<String> pieces = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            depth += c == '<' ? 1 : c == '>' ? -1 : 0;
            if (c == ',' && depth == 0) {
                pieces.add(text.substring(start, i));
                start = i + 1;
            }
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    Type child(int index) {
        return children.get(index);
    }

    /** Whether this type has one of these names. All decimals go by one. */
    boolean is(String... names) {
        return Arrays.asList(names).contains(name.startsWith("decimal") ? "decimal" : name);
    }

    boolean isVariable() {
        return Character.isUpperCase(name.charAt(0));
    }

    boolean isOrderable() {
        return !contains("map", "?");
    }

    /** Whether values that compare equal are the same, which -0.0 and 0.0 are not. */
    boolean isExact() {
        return !contains("map", "float", "double", "?");
    }

    private boolean contains(String... names) {
        return is(names) || children.stream().anyMatch(child -> child.contains(names));
    }

    /** Whether this variable may stand for {@code type}. */
    boolean admits(Type type) {
        return switch (name) {
            case "T", "U", "V" -> true;
            case "O", "P" -> type.isOrderable();
            case "X" -> type.isExact();
            case "A", "B" -> type.children.isEmpty();
            case "K", "L" -> type.is("string", "tinyint", "int", "bigint", "date");
            case "N", "M" -> type.is("tinyint", "smallint", "int", "bigint", "float", "double", "decimal");
            case "I" -> type.is("tinyint", "smallint", "int", "bigint");
            case "F" -> type.is("float", "double");
            case "D", "E" -> type.is("decimal");
            case "Y", "Z" -> type.is("date", "timestamp", "timestamp_ntz");
            case "S" -> type.is("struct");
            default -> throw new IllegalArgumentException("No such type variable: " + name);
        };
    }

    /** Whether {@code type} fits this pattern. Variables are bound on the way, even if it does not. */
    boolean matches(Type type, Map<String, Type> bindings) {
        if (isVariable()) {
            return admits(type)
                    && bindings.computeIfAbsent(name, unbound -> type).equals(type);
        }
        return name.equals(type.name)
                && fieldNames.equals(type.fieldNames)
                && IntStream.range(0, children.size()).allMatch(i -> child(i).matches(type.child(i), bindings));
    }

    String sql() {
        if (children.isEmpty()) {
            return switch (name) {
                case "months" -> "interval year to month";
                case "duration" -> "interval day to second";
                default -> name;
            };
        }
        return IntStream.range(0, children.size())
                .mapToObj(i -> (fieldNames.isEmpty() ? "" : fieldNames.get(i) + ":") + child(i).sql())
                .collect(Collectors.joining(",", name + "<", ">"));
    }
}
