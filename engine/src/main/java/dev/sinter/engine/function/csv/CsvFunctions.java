package dev.sinter.engine.function.csv;

import static dev.sinter.ErrorCondition.INVALID_SCHEMA;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.TypeArguments;
import dev.sinter.engine.function.document.AtomTexts;
import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.function.document.RecordSchema;
import dev.sinter.engine.function.document.SchemaText;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;

/** The functions that read and write CSV. None of its signatures names univocity, which loads only when one is called. */
public final class CsvFunctions {
    /** One map may serve all three functions. The keys from {@code header} on mean something only for files. */
    private static final List<String> KEYS = List.of(
            "sep",
            "delimiter",
            "quote",
            "escape",
            "charToEscapeQuoteEscaping",
            "comment",
            "ignoreLeadingWhiteSpace",
            "ignoreTrailingWhiteSpace",
            "nullValue",
            "emptyValue",
            "nanValue",
            "positiveInf",
            "negativeInf",
            "maxColumns",
            "maxCharsPerColumn",
            "unescapedQuoteHandling",
            "preferDate",
            "quoteAll",
            "escapeQuotes",
            "header",
            "inferSchema",
            "enforceSchema",
            "multiLine",
            "samplingRatio");

    private CsvFunctions() {}

    @SqlFunction(
            name = "from_csv",
            signature = "(csv string, schema string[, options map]) -> struct",
            doc =
                    "Reads one CSV record as the struct that a constant DDL string gives. What does not fit is null, unless the option mode is FAILFAST.")
    static Term fromCsv(Invocation call) {
        if (!(TypeArguments.of(call.arity(2, 3), 1) instanceof StructType type)) {
            throw new SinterException(
                    INVALID_SCHEMA, "from_csv reads only structs. Give fields, such as 'id INT, name STRING'.");
        }
        TextOptions options = TextOptions.of(call, 2, KEYS);
        Term text = call.string(0);
        for (StructField field : type.fields()) {
            if (Types.isNested(field.type()) || Types.isVoid(field.type()) || !Types.isOrderable(field.type())) {
                throw new SinterException(
                        UNSUPPORTED_DATATYPE,
                        "A CSV cell cannot hold the " + field.type() + " of `" + field.name()
                                + "`. Read it as a string.");
            }
        }
        CsvReading reading = new CsvReading(RecordSchema.of(type, options), new CsvDialect(options));
        reading.newReader(); // Refuses a faulty option now, and not at the first row.
        return call.apply(new ReadText(call.name(), reading), type, text);
    }

    @SqlFunction(
            name = "to_csv",
            signature = "(struct[, options map]) -> string",
            doc = "Writes a struct as one CSV record.")
    static Term toCsv(Invocation call) {
        Term value = call.arity(1, 2).argument(0);
        CsvDialect dialect = new CsvDialect(TextOptions.of(call, 1, KEYS));
        if (Types.isVoid(value.type())) {
            return Literal.nullOf(DataType.STRING);
        }
        if (!(value.type() instanceof StructType) || Types.hasVariant(value.type())) {
            throw call.mismatch(0, "a struct without variants");
        }
        dialect.newWriter(); // Refuses a faulty option now, and not at the first row.
        return call.apply(new WriteCsv(dialect), DataType.STRING, AtomTexts.arguments(call, value, dialect.options()));
    }

    @SqlFunction(
            name = "schema_of_csv",
            signature = "(csv string[, options map]) -> string",
            doc = "The struct, in DDL, that is inferred from a constant CSV record.")
    static Term schemaOfCsv(Invocation call) {
        Slice sample = Slice.of(SchemaText.sample(call));
        TextOptions options = TextOptions.of(call, 1, KEYS);
        CellSplitter cells = new CellSplitter(new CsvDialect(options));
        CellValues values = new CellValues(options);
        List<StructField> fields = new ArrayList<>();
        Slice cell = new Slice();
        for (int i = 0, count = cells.split(sample); i < count; i++) {
            boolean hasValue = cells.get(i, cell) && cell.length() > 0;
            fields.add(StructField.of(
                    "_c" + i,
                    hasValue
                            ? values.widen(DataType.VOID, cell.bytes(), cell.offset(), cell.length())
                            : DataType.STRING));
        }
        return SchemaText.of(StructType.of(fields));
    }
}
