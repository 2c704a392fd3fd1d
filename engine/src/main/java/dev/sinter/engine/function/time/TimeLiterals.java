package dev.sinter.engine.function.time;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.types.DataType;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;

/** Reads literals such as {@code DATE '2020-01-01'}. */
public final class TimeLiterals {
    private TimeLiterals() {}

    /** Returns the value of a literal. One that depends on the day on which it is read is refused. */
    public static Literal parse(String keyword, DataType type, String text, ZoneId zone) {
        Optional<SpecialWord> word = SpecialWord.find(text);
        if (word.equals(Optional.of(SpecialWord.EPOCH))) {
            return SpecialWord.epoch(type);
        }
        IsoParser parser = new IsoParser(zone);
        Slice bytes = Slice.of(text);
        String written = keyword.toUpperCase(Locale.ROOT) + " " + TimeErrors.quote(text);
        if (word.isPresent() || (type.equals(DataType.TIMESTAMP) && parser.isTimeOfDay(bytes))) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    written
                            + " depends on when it is read. Use current_date or current_timestamp, or cast the string.");
        }
        Outcome outcome = new Outcome(false);
        Literal literal = switch (type.kind()) {
            case DATE -> new Literal(type, parser.date(bytes, outcome));
            case TIMESTAMP -> new Literal(type, parser.timestamp(bytes, outcome));
            default -> new Literal(type, parser.local(bytes, outcome));
        };
        if (outcome.takeNull()) {
            throw new SinterException(
                    "INVALID_TYPED_LITERAL",
                    written + " is not valid. Write it as "
                            + (type.equals(DataType.DATE) ? "'2020-12-31'." : "'2020-12-31 23:59:59.5'."));
        }
        return literal;
    }
}
