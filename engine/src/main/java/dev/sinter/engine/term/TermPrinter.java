package dev.sinter.engine.term;

import java.util.HexFormat;
import java.util.List;

/** Prints terms for plans, messages and made-up column names. A long term is cut short. */
final class TermPrinter {
    private static final int MAX_LENGTH = 200;

    private final StringBuilder text = new StringBuilder();

    private TermPrinter() {}

    static String print(Term term) {
        TermPrinter printer = new TermPrinter();
        printer.append(term, 0);
        StringBuilder text = printer.text;
        return text.length() <= MAX_LENGTH ? text.toString() : text.substring(0, MAX_LENGTH) + "...";
    }

    private void append(Term term, int depth) {
        if (depth > MAX_LENGTH || text.length() > MAX_LENGTH) {
            text.append("...");
        } else if (term instanceof Column column) {
            text.append(column.name());
        } else if (term instanceof LambdaVariable variable) {
            text.append('x').append(variable.level());
        } else if (term instanceof Literal literal) {
            appendLiteral(literal);
        } else if (term instanceof Lambda lambda) {
            appendList(lambda.parameters(), ", ", depth);
            text.append(" -> ");
            append(lambda.body(), depth + 1);
        } else {
            appendCall((Call) term, depth);
        }
    }

    private void appendLiteral(Literal literal) {
        if (literal.isNull()) {
            text.append("NULL");
            return;
        }
        switch (literal.type().kind()) {
            case ARRAY, MAP, STRUCT -> text.append("constant ").append(literal.type());
            case BINARY -> text.append("X'" + HexFormat.of().formatHex((byte[]) JavaValues.of(literal)) + "'");
            default -> text.append(JavaValues.of(literal));
        }
    }

    /** A name that starts with a point is a field's; one in capitals or of symbols is an operator's. */
    private void appendCall(Call call, int depth) {
        String name = call.operation().label();
        if (name.startsWith(".")) {
            append(call.argument(0), depth + 1);
            text.append(name);
        } else if (call.arguments().size() > 1 && !Character.isLowerCase(name.charAt(0))) {
            appendList(call.arguments(), " " + name + " ", depth);
        } else {
            text.append(name);
            appendList(call.arguments(), ", ", depth);
        }
    }

    private void appendList(List<? extends Term> terms, String separator, int depth) {
        text.append('(');
        for (int i = 0; i < terms.size() && text.length() <= MAX_LENGTH; i++) {
            text.append(i > 0 ? separator : "");
            append(terms.get(i), depth + 1);
        }
        text.append(')');
    }
}
