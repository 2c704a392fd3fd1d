package dev.sinter.functions.sketches;

import dev.sinter.spi.function.CallSite;
import java.util.stream.Stream;

/** How a Tuple sketch combines the summaries of one key. */
enum SummaryMode {
    SUM,
    MIN,
    MAX,
    ALWAYSONE;

    /** Returns the mode that an argument names, or the sum if the call ends before it. */
    static SummaryMode of(CallSite call, int index) {
        if (index >= call.count()) {
            return SUM;
        }
        Object name = call.constant(index);
        return Stream.of(values())
                .filter(mode -> name instanceof String text && mode.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> call.mismatch(index, "'sum', 'min', 'max' or 'alwaysone'"));
    }
}
