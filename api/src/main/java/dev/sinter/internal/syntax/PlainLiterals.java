package dev.sinter.internal.syntax;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.types.DataType;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognizes the constants that SQL can only write by way of a string, where no setting bears on their value. */
public final class PlainLiterals {
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private PlainLiterals() {}

    /** Returns the literal that a node is or stands for, or null. */
    public static @Nullable Literal of(ExpressionNode node) {
        if (node instanceof TypedLiteral typed) {
            return ofTime(typed);
        }
        if (node instanceof Cast cast
                && !cast.isTry()
                && cast.value() instanceof Literal literal
                && literal.value() instanceof String text
                && NOT_FINITE.contains(text)) {
            return cast.type().equals(DataType.DOUBLE)
                    ? Constants.of(Double.valueOf(text))
                    : cast.type().equals(DataType.FLOAT) ? Constants.of(Float.valueOf(text)) : null;
        }
        return node instanceof Literal literal ? literal : null;
    }

    private static @Nullable Literal ofTime(TypedLiteral typed) {
        String iso = typed.text().replace(' ', 'T');
        try {
            return Constants.of(
                    switch (typed.type().kind()) {
                        case DATE -> LocalDate.parse(iso);
                        case TIMESTAMP -> OffsetDateTime.parse(iso);
                        case TIMESTAMP_NTZ -> LocalDateTime.parse(iso);
                        default -> throw new IllegalArgumentException("no typed literal is of type " + typed.type());
                    });
        } catch (DateTimeParseException | SinterException leftToTheEngine) {
            return null;
        }
    }
}
