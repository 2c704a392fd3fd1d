package dev.sinter.engine.function.time;

import dev.sinter.engine.function.Binder;
import dev.sinter.engine.runtime.Zones;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word that a constant string may hold in place of a date or a timestamp. */
enum SpecialWord {
    EPOCH,
    NOW,
    YESTERDAY,
    TODAY,
    TOMORROW;

    private static final Pattern WORD_AND_ZONE =
            Pattern.compile("(?i)(epoch|now|yesterday|today|tomorrow)(?!\\p{Alpha})\\p{Blank}*(.*)");

    /** Finds the word that a text is. A zone may follow any but {@code now}, and is ignored. */
    static Optional<SpecialWord> find(String text) {
        Matcher matcher = WORD_AND_ZONE.matcher(text.trim());
        if (!matcher.matches()) {
            return Optional.empty();
        }
        String zone = matcher.group(2);
        return Optional.of(valueOf(matcher.group(1).toUpperCase(Locale.ROOT)))
                .filter(word ->
                        zone.isEmpty() || (word != NOW && Zones.find(zone).isPresent()));
    }

    Term value(Binder binder, DataType type, int position) {
        if (this == EPOCH) {
            return type.equals(DataType.DATE) ? new Literal(type, 0) : new Literal(type, 0L);
        }
        Term moment = RunStart.timestamp();
        if (this != NOW) {
            Term today = binder.cast(moment, DataType.DATE, position);
            moment = binder.call("+", position, today, Literal.of(this == YESTERDAY ? -1 : this == TOMORROW ? 1 : 0));
        }
        return binder.cast(moment, type, position);
    }
}
