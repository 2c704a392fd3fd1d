package dev.sinter.format.text.infer;

import dev.sinter.spi.format.TextParser;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;

/** Tells whether a parser takes a text, and drops the value. It serves one thread. */
public final class Probe {
    private final TextParser parser;
    private final Vector scratch;

    public Probe(DataType type, TextParser parser) {
        this.parser = parser;
        this.scratch = Vector.of(type);
        scratch.grow(1);
    }

    public boolean accepts(byte[] text, int start, int length) {
        return parser.parse(text, start, length, scratch, 0);
    }
}
