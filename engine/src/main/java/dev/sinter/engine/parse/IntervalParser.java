package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_INTERVAL_FORMAT;
import static dev.sinter.ErrorCondition.INVALID_TYPED_LITERAL;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.text.IntervalSum;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.IntervalType.Unit;
import java.util.EnumSet;
import java.util.Locale;

/** Reads what follows {@code INTERVAL} in an expression. */
final class IntervalParser {
    private final Tokens tokens;
    private final int position;
    private final IntervalSum sum = new IntervalSum();

    IntervalParser(Tokens tokens, int position) {
        this.tokens = tokens;
        this.position = position;
    }

    /** Returns whether a token after the word {@code interval} makes it a keyword. */
    static boolean startsValue(Tokens tokens, Token token) {
        return token.kind() == Token.Kind.STRING || startsTerm(tokens, token);
    }

    /** Returns whether a token starts {@code [sign] amount unit}. */
    private static boolean startsTerm(Tokens tokens, Token token) {
        Token amount = token.is("+") || token.is("-") ? tokens.after(token) : token;
        return (amount.kind() == Token.Kind.STRING || amount.kind() == Token.Kind.NUMBER)
                && IntervalSum.isUnit(tokens.after(amount).key());
    }

    Literal interval() {
        boolean oneString = !startsTerm(tokens, tokens.current());
        try {
            if (oneString) {
                sum.addTerms(tokens.string());
            } else {
                addTokens();
            }
        } catch (IllegalArgumentException | ArithmeticException e) {
            String problem = e instanceof ArithmeticException ? "it is too long" : e.getMessage();
            throw new SinterException(
                            oneString ? INVALID_TYPED_LITERAL : INVALID_INTERVAL_FORMAT,
                            "This interval is not valid: " + problem + ".")
                    .at(position);
        }
        return sum.toLiteral(position);
    }

    private void addTokens() {
        boolean first = true;
        do {
            boolean negative = !tokens.accept("+") && tokens.accept("-");
            boolean quoted = tokens.at(Token.Kind.STRING);
            String amount = quoted ? tokens.string().strip() : tokens.textOf(tokens.next());
            Token unit = tokens.next();
            if (tokens.at("to") && !Keywords.endsItem(tokens.second())) {
                tokens.next();
                addRange(first && quoted, negative, amount, unit);
                return;
            }
            sum.add(negative, amount, unit.key());
            first = false;
        } while (startsTerm(tokens, tokens.current()));
    }

    private void addRange(boolean aloneAndQuoted, boolean negative, String text, Token startWord) {
        Unit start = TypeParser.intervalUnit(startWord);
        Unit end = TypeParser.intervalUnit(tokens.current());
        if (start == null || end == null) {
            throw tokens.unexpected("YEAR, MONTH, DAY, HOUR, MINUTE or SECOND on both sides of TO");
        }
        tokens.next();
        if (!aloneAndQuoted || !TypeParser.isRange(start, end)) {
            throw new IllegalArgumentException("TO takes one string, and units within YEAR TO MONTH or DAY TO SECOND");
        }
        addFields(negative != text.startsWith("-"), IntervalSum.unsigned(text), start, end);
    }

    /** Adds text such as {@code 1-6} or {@code 2 10:30:00.5}. */
    private void addFields(boolean negative, String text, Unit start, Unit end) {
        int from = 0;
        for (Unit unit : EnumSet.range(start, end)) {
            char separator = unit == Unit.YEAR ? '-' : unit == Unit.DAY ? ' ' : ':';
            int to = unit == end ? text.length() : text.indexOf(separator, from);
            String field = to < 0 ? "" : text.substring(from, to);
            int point = unit == Unit.SECOND ? field.indexOf('.') : -1;
            String whole = point < 0 ? field : field.substring(0, point);
            if (!IntervalSum.isDigits(whole) || field.endsWith(".") || (unit != start && whole.length() > 2)) {
                throw new IllegalArgumentException("write " + start + " TO " + end + " as "
                        + (start == Unit.YEAR ? "'y-m'" : "those fields of 'd h:m:s.f'"));
            }
            int most = unit == Unit.MONTH ? 11 : unit == Unit.HOUR ? 23 : 59;
            if (unit != start && Integer.parseInt(whole) > most) {
                throw new IllegalArgumentException("its " + unit + " must be from 0 to " + most);
            }
            sum.add(negative, field, unit.name().toLowerCase(Locale.ROOT));
            from = to + 1;
        }
    }
}
