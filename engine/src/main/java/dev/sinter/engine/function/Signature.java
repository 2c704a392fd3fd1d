package dev.sinter.engine.function;

import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;

/** The types that a plain method takes and gives, and the defaults of its last arguments. */
record Signature(List<DataType> parameters, List<Literal> defaults, DataType result) {
    /** Where an argument must change its kind, Spark's functions prefer these types, in this order. */
    private static final List<DataType.Kind> PREFERRED = List.of(
            DataType.Kind.STRING,
            DataType.Kind.DOUBLE,
            DataType.Kind.TIMESTAMP,
            DataType.Kind.INT,
            DataType.Kind.BIGINT,
            DataType.Kind.DATE);

    private static final int CHANGE_OF_KIND = 100;
    private static final int IMPOSSIBLE = 100_000;

    static Signature parse(String text) {
        int arrow = text.lastIndexOf(") -> ");
        List<DataType> parameters = new ArrayList<>();
        List<Literal> defaults = new ArrayList<>();
        for (String parameter : splitAtCommas(text.substring(1, arrow))) {
            int equals = parameter.indexOf('=');
            DataType type = DataType.parse(equals < 0 ? parameter : parameter.substring(0, equals));
            parameters.add(type);
            if (equals >= 0) {
                defaults.add(parseDefault(type, parameter.substring(equals + 1).strip()));
            }
        }
        return new Signature(parameters, defaults, DataType.parse(text.substring(arrow + ") -> ".length())));
    }

    private static List<String> splitAtCommas(String text) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            quoted ^= c == '\'';
            if (!quoted) {
                depth += c == '(' || c == '<' ? 1 : c == ')' || c == '>' ? -1 : 0;
                if (c == ',' && depth == 0) {
                    parts.add(text.substring(start, i));
                    start = i + 1;
                }
            }
        }
        if (!text.isEmpty()) {
            parts.add(text.substring(start));
        }
        return parts;
    }

    private static Literal parseDefault(DataType type, String text) {
        return switch (type.kind()) {
            case STRING, BINARY -> new Literal(type, Slice.of(text.substring(1, text.length() - 1)));
            case BOOLEAN -> Literal.of(Boolean.parseBoolean(text));
            case BIGINT -> Literal.of(Long.parseLong(text));
            case DOUBLE -> Literal.of(Double.parseDouble(text));
            case INT -> new Literal(type, Integer.parseInt(text));
            default -> throw Types.unexpected(type);
        };
    }

    /** Returns the index of the signature that the arguments fit with the least conversion. */
    static int choose(List<Signature> signatures, Invocation call) {
        int best = -1;
        int leastCost = Integer.MAX_VALUE;
        int fewest = Integer.MAX_VALUE;
        int most = 0;
        for (int i = 0; i < signatures.size(); i++) {
            Signature signature = signatures.get(i);
            fewest = Math.min(fewest, signature.required());
            most = Math.max(most, signature.parameters.size());
            if (call.count() >= signature.required() && call.count() <= signature.parameters.size()) {
                int cost = signatures.size() == 1 ? 0 : signature.cost(call);
                if (cost < leastCost) {
                    best = i;
                    leastCost = cost;
                }
            }
        }
        if (best < 0) {
            throw call.wrongCount(fewest, most);
        }
        return best;
    }

    private int required() {
        return parameters.size() - defaults.size();
    }

    private int cost(Invocation call) {
        int total = 0;
        for (int i = 0; i < call.count(); i++) {
            DataType from = call.argument(i).type();
            DataType to = parameters.get(i);
            int widening = to.kind().compareTo(from.kind());
            if (from.equals(to)) {
                continue;
            }
            if (!Coercion.canCastImplicitly(from, to, call.ansi())) {
                total += IMPOSSIBLE;
            } else if (Types.isNumeric(from) && Types.isNumeric(to) && widening >= 0) {
                total += 1 + widening;
            } else {
                int rank = PREFERRED.indexOf(to.kind());
                total += CHANGE_OF_KIND + (rank < 0 ? PREFERRED.size() : rank);
            }
        }
        return total;
    }

    List<Term> coerce(Invocation call) {
        List<Term> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            arguments.add(i < call.count() ? call.argument(i, parameters.get(i)) : defaults.get(i - required()));
        }
        return arguments;
    }
}
