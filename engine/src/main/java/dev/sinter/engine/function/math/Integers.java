package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;

/** The widths of the integer types. Those below 32 bits are held, and computed with, as ints. */
public final class Integers {
    private Integers() {}

    static int bits(DataType type) {
        return switch (type.kind()) {
            case TINYINT -> Byte.SIZE;
            case SMALLINT -> Short.SIZE;
            case INT -> Integer.SIZE;
            case VOID, BIGINT, DECIMAL -> Long.SIZE;
            default -> throw Types.unexpected(type);
        };
    }

    /** Drops the bits that a number of this type does not have. */
    public static Expr wrap(Expr value, DataType type) {
        return switch (type.kind()) {
            case TINYINT -> Exprs.convert(Exprs.convert(value, byte.class), int.class);
            case SMALLINT -> Exprs.convert(Exprs.convert(value, short.class), int.class);
            case INT, BIGINT, FLOAT, DOUBLE, DECIMAL -> Exprs.convert(value, Types.carrier(type));
            default -> throw Types.unexpected(type);
        };
    }
}
