package dev.sinter.engine.function.numberformat;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.math.DecimalTypes;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.util.List;

/** The functions that write and read numbers by a format. */
public final class NumberFormats {
    private static final String READS = "(string, format string) -> decimal";

    private NumberFormats() {}

    @SqlFunction(
            name = {"to_char", "to_varchar"},
            signature = "(number, date, timestamp or binary, format string) -> string",
            doc =
                    "A number by a constant format such as '$9,999.00', a date or a timestamp as date_format writes it, or"
                            + " a binary in 'hex', 'base64' or 'utf-8'.")
    static Term toChar(Invocation call) {
        DataType type = call.arity(2).argument(0).type();
        if (type.equals(DataType.BINARY)) {
            return BinaryFormats.toChar(call);
        }
        if (List.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ).contains(type)) {
            return call.function("date_format", call.argument(0), call.argument(1));
        }
        if (!Types.isNumeric(type) && !Types.isVoid(type) && !type.equals(DataType.STRING)) {
            throw call.mismatch(0, "a number, a date, a timestamp or a binary");
        }
        DecimalType decimal = DecimalTypes.standingFor(type);
        Literal format = call.constant(1, DataType.STRING);
        if (format.isNull()) {
            return Literal.nullOf(DataType.STRING);
        }
        MethodCall print = call.method(
                        PatternPrinter.class, RowLayout.isWideDecimal(decimal) ? "printWide" : "printNarrow")
                .with(decimal.scale(), NumberPattern.of(format.stringValue()));
        return call.apply(print.failing(false), DataType.STRING, call.cast(call.argument(0), decimal));
    }

    @SqlFunction(
            name = "to_number",
            signature = READS,
            doc =
                    "The number that a string spells in a constant format, such as '$9,999.00', whose digits give the type.")
    static Term toNumber(Invocation call) {
        return read(call, true);
    }

    @SqlFunction(
            name = "try_to_number",
            signature = READS,
            doc = "As to_number, but null for a string that does not match.")
    static Term tryToNumber(Invocation call) {
        return read(call, false);
    }

    private static Term read(Invocation call, boolean raises) {
        Term text = call.arity(2).argument(0, DataType.STRING);
        Literal format = call.constant(1, DataType.STRING);
        if (format.isNull()) {
            return Literal.nullOf(DecimalType.of(10, 0));
        }
        NumberPattern pattern = NumberPattern.of(format.stringValue());
        MethodCall parse =
                call.method(PatternParser.class, RowLayout.isWideDecimal(pattern.type()) ? "parseWide" : "parseNarrow");
        return call.apply(parse.with(pattern).raising(raises).failing(false), pattern.type(), text);
    }
}
