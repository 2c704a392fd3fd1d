package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INVALID_TYPED_LITERAL;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.Locale;

/** Reads literals such as {@code DATE '2020-01-01'}. */
public final class TimeLiterals {
    private TimeLiterals() {}

    /** Returns the value of a literal, or for one such as {@code DATE 'today'} a term that each run evaluates anew. */
    public static Term bind(Binder binder, String keyword, DataType type, String text, int position) {
        IsoParser parser = new IsoParser(binder.zone());
        Slice bytes = Slice.of(text);
        if (SpecialWord.find(text).isPresent() || (type.equals(DataType.TIMESTAMP) && parser.isTimeOfDay(bytes))) {
            return binder.cast(Literal.of(text), type, position);
        }
        Outcome outcome = new Outcome(false);
        Literal literal = switch (type.kind()) {
            case DATE -> new Literal(type, parser.date(bytes, outcome));
            case TIMESTAMP -> new Literal(type, parser.timestamp(bytes, outcome));
            case TIMESTAMP_NTZ -> new Literal(type, parser.local(bytes, outcome));
            default -> throw Types.unexpected(type);
        };
        if (outcome.takeNull()) {
            throw new SinterException(
                    INVALID_TYPED_LITERAL,
                    keyword.toUpperCase(Locale.ROOT) + " " + Excerpt.of(text) + " is not valid. Write it as "
                            + (type.equals(DataType.DATE) ? "'2020-12-31'." : "'2020-12-31 23:59:59.5'."));
        }
        return literal;
    }
}
