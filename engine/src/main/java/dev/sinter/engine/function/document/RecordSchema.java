package dev.sinter.engine.function.document;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;

/**
 * The struct that a function reads from each text, and what becomes of a text that does not fit it.
 *
 * @param corruptField the field that gets such a text, or -1
 */
public record RecordSchema(StructType type, boolean failsFast, int corruptField) {
    public static RecordSchema of(StructType type, TextOptions options) {
        int index = type.fields().stream().map(StructField::name).toList().indexOf(options.corruptName());
        if (index >= 0 && !type.field(index).type().equals(DataType.STRING)) {
            throw new SinterException(
                    "INVALID_CORRUPT_RECORD_TYPE",
                    "The field `" + options.corruptName() + "` gets the texts that are malformed. Make it a string.");
        }
        return new RecordSchema(type, options.failsFast(), index);
    }

    /** Returns the type that an argument gives in DDL, as one type or as a list of columns. */
    public static DataType declaredBy(Invocation call, int index) {
        Term schema = call.known(index);
        if (!schema.type().equals(DataType.STRING)
                || !schema.isConstant()
                || call.constant(index, DataType.STRING).isNull()) {
            throw new SinterException(
                    "INVALID_SCHEMA",
                    "The schema of " + call.name() + " is " + schema
                            + ". Give a constant, such as 'id INT, name STRING'.");
        }
        String ddl = call.constant(index, DataType.STRING).stringValue();
        DataType type = parse(call.name(), ddl);
        if (type instanceof StructType && !withBounds(ddl).equals(type)) {
            throw new SinterException(
                    "UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING",
                    call.name() + " cannot read a CHAR or a VARCHAR. Use STRING.");
        }
        return type;
    }

    /** Reads a valid struct again, without taking a {@code CHAR} or a {@code VARCHAR} for a string. */
    private static DataType withBounds(String ddl) {
        Tokens tokens = new Tokens(ddl);
        TypeParser parser = new TypeParser(tokens, true);
        return tokens.at("struct", "<") || tokens.at("struct", "<>") ? parser.type() : parser.columns();
    }

    private static DataType parse(String function, String ddl) {
        if (ddl.stripLeading().startsWith("{")) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    function + " does not take a schema written in JSON. Write it as DDL, such as 'id INT'.");
        }
        try {
            return DataType.parse(ddl);
        } catch (SinterException notOneType) {
            return columns(function, ddl);
        }
    }

    private static StructType columns(String function, String ddl) {
        try {
            return StructType.parse(ddl);
        } catch (SinterException error) {
            // Its position is one in the schema, and not in the statement.
            throw new SinterException(
                    "PARSE_SYNTAX_ERROR", "The schema of " + function + " is not valid. " + error.problem(), error);
        }
    }

    /** Deals with a text that did not fit in full, once as much as did is in the struct at a position. */
    public void malformed(Slice text, ValueColumn struct, int position) {
        if (failsFast) {
            throw new SinterException(
                    "MALFORMED_RECORD_IN_PARSING",
                    "The text " + NumberParser.quote(text) + " is no record of type " + type
                            + ". Correct it, or set the option mode to PERMISSIVE to get nulls.");
        }
        if (corruptField >= 0) {
            struct.part(corruptField).setBytes(position, text);
        }
    }
}
