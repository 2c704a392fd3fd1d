package dev.sinter.engine.function;

import static dev.sinter.ErrorCondition.INVALID_SCHEMA;
import static dev.sinter.ErrorCondition.PARSE_SYNTAX_ERROR;
import static dev.sinter.ErrorCondition.UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;

/** Reads a type that a call spells out as a constant string. */
public final class TypeArguments {
    private TypeArguments() {}

    /** Takes one type, or a list of columns. */
    public static DataType of(Invocation call, int index) {
        Term schema = call.known(index);
        if (!schema.type().equals(DataType.STRING)
                || !schema.isConstant()
                || call.constant(index, DataType.STRING).isNull()) {
            throw new SinterException(
                    INVALID_SCHEMA,
                    "The schema of " + call.name() + " is " + schema
                            + ". Give a constant, such as 'id INT, name STRING'.");
        }
        String ddl = call.constant(index, DataType.STRING).stringValue();
        if (ddl.stripLeading().startsWith("{")) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    call.name() + " does not take a schema written in JSON. Write it as DDL, such as 'id INT'.");
        }
        DataType type = parse(call, ddl);
        if (CollatedStringType.isIn(type)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, call.name() + " does not take a type with a collation. Cast its result.");
        }
        if (!withBounds(ddl, type).equals(type)) {
            throw new SinterException(
                    UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING,
                    call.name() + " cannot read a CHAR or a VARCHAR. Use STRING.");
        }
        return type;
    }

    /** Reads a valid type again, without taking a {@code CHAR} or a {@code VARCHAR} for a string. */
    private static DataType withBounds(String ddl, DataType type) {
        Tokens tokens = new Tokens(ddl);
        TypeParser parser = new TypeParser(tokens, true);
        return !(type instanceof StructType) || tokens.at("struct", "<") || tokens.at("struct", "<>")
                ? parser.type()
                : parser.columns();
    }

    private static DataType parse(Invocation call, String ddl) {
        try {
            return DataType.parse(ddl);
        } catch (SinterException notOneType) {
            return columns(call, ddl);
        }
    }

    private static StructType columns(Invocation call, String ddl) {
        try {
            return StructType.parse(ddl);
        } catch (SinterException error) {
            // Its position is one in the schema, and not in the statement.
            throw new SinterException(
                    PARSE_SYNTAX_ERROR, "The schema of " + call.name() + " is not valid. " + error.problem(), error);
        }
    }
}
