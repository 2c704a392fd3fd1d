package dev.sinter.it.differential;

import dev.sinter.it.differential.Signatures.Signature;
import dev.sinter.it.differential.Sql.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes well-typed expressions over some columns, from the top down, by filling the holes of templates. */
final class RandomExpressions {
    private static final Pattern HOLE = Pattern.compile("\\{([^}]*)}");
    private static final List<String> SMALL_CONSTANTS =
            List.of("NULL", "NULL", "'1'", "'2'", "2Y", "1L", "1.5", "2D", "true");

    private final Dice dice;
    private final RandomValues values;
    private final List<Column> columns;
    private final int lambdaParameters;
    /** The columns, and ways into them at every depth. */
    private final List<Sql> paths = new ArrayList<>();

    RandomExpressions(Dice dice, List<Column> columns) {
        this(dice, columns, 0);
    }

    private RandomExpressions(Dice dice, List<Column> columns, int lambdaParameters) {
        this.dice = dice;
        this.values = new RandomValues(dice);
        this.columns = columns;
        this.lambdaParameters = lambdaParameters;
        for (Column column : columns) {
            if (!column.type().equals(Type.UNKNOWN)) {
                addPaths(Sql.leaf(column.type(), column.name()));
            }
        }
    }

    /** Returns a call of any function in a section of the table. */
    Sql call(String section, int depth) {
        return fill(dice.pick(Signatures.of(section)), new HashMap<>(), depth);
    }

    /** Returns a call with one argument of a type that was not asked for, to be coerced or refused. */
    Sql mistypedCall() {
        List<Object> parts = new ArrayList<>(call("scalar", 1).parts());
        List<Integer> arguments = IntStream.range(0, parts.size())
                // A phrase may be an operator.
                .filter(i ->
                        parts.get(i) instanceof Sql part && !part.toString().matches("[<=>]+"))
                .boxed()
                .toList();
        if (!arguments.isEmpty()) {
            int index = dice.pick(arguments);
            // A phrase may be a size, which has to stay small.
            boolean small = ((Sql) parts.get(index)).role() == Role.FIXED || dice.percent(30);
            parts.set(index, small ? dice.pick(SMALL_CONSTANTS) : leaf(values.type(dice.percent(25) ? 1 : 0)));
        }
        return new Sql(Role.CALL, Type.UNKNOWN, parts);
    }

    /** Returns an expression whose type fits a pattern, such as {@code boolean} or {@code array<O>}. */
    Sql of(String pattern, int depth) {
        return of(bind(Type.parse(pattern), new HashMap<>()), depth);
    }

    Sql of(Type type, int depth) {
        if (depth <= 0 || dice.percent(20)) {
            return leaf(type);
        }
        if (type.is("struct") && dice.percent(60)) {
            return construct(type, depth - 1);
        }
        // Templates that give any type are many, and would crowd out the others.
        boolean specific = !type.is("struct") && dice.percent(60);
        while (true) {
            Signature signature = dice.pick(Signatures.of("scalar"));
            Map<String, Type> bindings = new HashMap<>();
            if (!(specific && signature.result().is("T", "O"))
                    && signature.result().matches(type, bindings)) {
                return fill(signature, bindings, depth);
            }
        }
    }

    /** Returns a way into a nested column, or a question about only the size or presence of what is there. */
    Sql path() {
        Sql path = paths.isEmpty() ? constant(Type.INT) : dice.pick(paths);
        if (dice.percent(15)) {
            return Sql.leaf(Type.BOOLEAN, "(", path, " IS NOT NULL)");
        }
        return path.type().is("array", "map") && dice.percent(30) ? Sql.leaf(Type.INT, "size(", path, ")") : path;
    }

    private void addPaths(Sql path) {
        paths.add(path);
        Type type = path.type();
        if (type.is("struct")) {
            for (int i = 0; i < type.children().size(); i++) {
                addPaths(Sql.leaf(type.child(i), path, field(type, i)));
            }
        } else if (type.is("array")) {
            Type element = type.child(0);
            addPaths(Sql.leaf(element, "get(", path, ", " + dice.below(2) + ")"));
            for (int i = 0; i < element.fieldNames().size(); i++) {
                paths.add(Sql.leaf(Type.of("array", element.child(i)), path, field(element, i)));
            }
        } else if (type.is("map")) {
            paths.add(Sql.leaf(Type.of("array", type.child(0)), "map_keys(", path, ")"));
            paths.add(Sql.leaf(Type.of("array", type.child(1)), "map_values(", path, ")"));
            Object key = dice.percent(50) ? values.value(type.child(0)) : Sql.fixed("get(map_keys(", path, "), 0)");
            addPaths(Sql.leaf(type.child(1), path, "[", key, "]"));
        }
    }

    private String field(Type struct, int index) {
        String name = struct.fieldNames().get(index);
        return "." + (dice.percent(20) ? name.toUpperCase(Locale.ROOT) : name);
    }

    private Sql leaf(Type type) {
        List<Sql> fitting =
                paths.stream().filter(path -> path.type().equals(type)).toList();
        if (!fitting.isEmpty() && dice.percent(92)) {
            // A lambda's parameters come last, and deserve to be used.
            return lambdaParameters > 0 && dice.percent(60) ? fitting.get(fitting.size() - 1) : dice.pick(fitting);
        }
        return type.children().isEmpty() || dice.percent(20) ? constant(type) : construct(type, 0);
    }

    private Sql constant(Type type) {
        return Sql.leaf(type, values.valueOrNull(type));
    }

    private Sql construct(Type type, int depth) {
        List<Object> parts = new ArrayList<>();
        if (type.is("struct")) {
            for (int i = 0; i < type.children().size(); i++) {
                parts.add(
                        (i == 0 ? "named_struct('" : ", '") + type.fieldNames().get(i) + "', ");
                parts.add(of(type.child(i), depth));
            }
        } else if (type.is("array")) {
            parts.addAll(List.of("array(", Sql.list(dice.several(1, 3, () -> of(type.child(0), depth)))));
        } else {
            parts.addAll(List.of("map(" + values.value(type.child(0)) + ", ", of(type.child(1), depth)));
        }
        parts.add(")");
        return new Sql(depth == 0 ? Role.LEAF : Role.CALL, type, parts);
    }

    private Sql fill(Signature signature, Map<String, Type> bindings, int depth) {
        List<Object> parts = parts(signature.template(), bindings, depth - 1);
        return new Sql(Role.CALL, bind(signature.result(), bindings), parts);
    }

    private List<Object> parts(String template, Map<String, Type> bindings, int depth) {
        List<Object> parts = new ArrayList<>();
        Matcher hole = HOLE.matcher(template);
        int end = 0;
        while (hole.find()) {
            parts.add(template.substring(end, hole.start()));
            parts.add(filling(hole.group(1), bindings, depth));
            end = hole.end();
        }
        parts.add(template.substring(end));
        return parts;
    }

    private Object filling(String hole, Map<String, Type> bindings, int depth) {
        if (hole.contains("|")) {
            return dice.pick(hole.split("\\|", -1));
        }
        if (hole.contains(" -> ")) {
            return lambda(hole, bindings, depth);
        }
        return switch (hole.charAt(0)) {
            case '$' -> phrase(hole.substring(1), depth);
            case '=' -> constant(bind(Type.parse(hole.substring(1)), bindings));
            case '@' -> bind(Type.parse(hole.substring(1)), bindings).sql();
            default -> of(bind(Type.parse(hole), bindings), depth);
        };
    }

    private Sql phrase(String name, int depth) {
        Signature phrase = dice.pick(Signatures.of("phrase").stream()
                .filter(signature -> signature.result().name().equals(name))
                .toList());
        return Sql.fixed(parts(phrase.template(), new HashMap<>(), depth).toArray());
    }

    private Sql lambda(String hole, Map<String, Type> bindings, int depth) {
        String[] sides = hole.split(" -> ", 2);
        List<Column> parameters = new ArrayList<>();
        for (String pattern : sides[0].split(", ", -1)) {
            parameters.add(
                    new Column("x" + (lambdaParameters + parameters.size()), bind(Type.parse(pattern), bindings)));
        }
        List<Column> visible = Stream.concat(columns.stream().filter(column -> dice.percent(30)), parameters.stream())
                .toList();
        RandomExpressions inside = new RandomExpressions(dice, visible, lambdaParameters + parameters.size());
        Sql body = inside.of(inside.bind(Type.parse(sides[1]), bindings), Math.max(1, depth));
        String names = String.join(", ", parameters.stream().map(Column::name).toList());
        return Sql.fixed(parameters.size() == 1 ? names : "(" + names + ")", " -> ", body);
    }

    /** Replaces a pattern's variables, preferring types of which some value is at hand. */
    private Type bind(Type pattern, Map<String, Type> bindings) {
        if (pattern.isVariable() && bindings.containsKey(pattern.name())) {
            return bindings.get(pattern.name());
        }
        List<Type> atHand = paths.stream()
                .map(Sql::type)
                .filter(type -> pattern.matches(type, new HashMap<>(bindings)))
                .toList();
        if (!atHand.isEmpty() && dice.percent(90)) {
            Type type = dice.pick(atHand);
            pattern.matches(type, bindings);
            return type;
        }
        if (pattern.isVariable()) {
            Type type = Stream.generate(() -> values.type(dice.below(2)))
                    .filter(pattern::admits)
                    .findFirst()
                    .orElseThrow();
            bindings.put(pattern.name(), type);
            return type;
        }
        List<Type> children =
                pattern.children().stream().map(child -> bind(child, bindings)).toList();
        return new Type(pattern.name(), pattern.fieldNames(), children);
    }
}
