package org.example.source;

import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;

/** Lets SQL make such tables itself, as in {@code FROM squares.`100`}. */
public final class SquaresFormat implements Format {
    @Override
    public String name() {
        return "squares";
    }

    @Override
    public Table open(TableSource source, FormatContext context) {
        return new Squares(Long.parseLong(source.location()));
    }
}
