package dev.sinter.format.text.sheet;

import dev.sinter.format.text.infer.Probe;
import dev.sinter.format.text.infer.TimeNotations;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import java.util.function.Function;

/** What the columns of one sheet share to look at their cells. It serves one thread. */
final class SheetProbes {
    final NumberScanner scanner = new NumberScanner();
    final Probe ints;
    final Probe bigints;
    final TimeNotations times;
    private final Probe booleans;

    SheetProbes(TimePatterns patterns, TextConversions conversions) {
        Function<DataType, Probe> probe = type -> new Probe(type, conversions.newParser(type, null));
        this.ints = probe.apply(DataType.INT);
        this.bigints = probe.apply(DataType.BIGINT);
        this.booleans = probe.apply(DataType.BOOLEAN);
        this.times = new TimeNotations(patterns, conversions);
    }

    /** Of the words that a cast takes, only true and false are so long. */
    boolean isBoolean(byte[] text, int start, int length) {
        return length >= "true".length() && booleans.accepts(text, start, length);
    }
}
