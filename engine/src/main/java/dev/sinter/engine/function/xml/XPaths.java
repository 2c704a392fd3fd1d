package dev.sinter.engine.function.xml;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;

/** The functions that evaluate a constant XPath 1.0 expression on a document. */
public final class XPaths {
    private XPaths() {}

    @SqlFunction(
            name = "xpath",
            signature = "(xml string, path string) -> array<string>",
            doc = "The value of each text or attribute that a path selects, and null for each element.")
    static Term values(Invocation call) {
        return query(call, ArrayType.of(DataType.STRING));
    }

    @SqlFunction(
            name = "xpath_string",
            signature = "(xml string, path string) -> string",
            doc = "The text of the first node that a path selects.")
    static Term string(Invocation call) {
        return query(call, DataType.STRING);
    }

    @SqlFunction(
            name = "xpath_boolean",
            signature = "(xml string, path string) -> boolean",
            doc = "Whether a path is true, or selects any node.")
    static Term truth(Invocation call) {
        return query(call, DataType.BOOLEAN);
    }

    @SqlFunction(
            name = {"xpath_double", "xpath_number"},
            signature = "(xml string, path string) -> double",
            doc = "The number that a path gives; NaN if there is none.")
    static Term asDouble(Invocation call) {
        return query(call, DataType.DOUBLE);
    }

    @SqlFunction(
            name = "xpath_float",
            signature = "(xml string, path string) -> float",
            doc = "The number that a path gives, as a float; NaN if there is none.")
    static Term asFloat(Invocation call) {
        return query(call, DataType.FLOAT);
    }

    @SqlFunction(
            name = "xpath_long",
            signature = "(xml string, path string) -> bigint",
            doc = "The number that a path gives, as a bigint; 0 if there is none.")
    static Term asLong(Invocation call) {
        return query(call, DataType.BIGINT);
    }

    @SqlFunction(
            name = "xpath_int",
            signature = "(xml string, path string) -> int",
            doc = "The number that a path gives, as an int; 0 if there is none.")
    static Term asInt(Invocation call) {
        return query(call, DataType.INT);
    }

    @SqlFunction(
            name = "xpath_short",
            signature = "(xml string, path string) -> smallint",
            doc = "The number that a path gives, as a smallint; 0 if there is none.")
    static Term asShort(Invocation call) {
        return query(call, DataType.SMALLINT);
    }

    private static Term query(Invocation call, DataType type) {
        Term document = call.arity(2).string(0);
        call.string(1);
        Literal path = call.constant(1, DataType.STRING);
        if (path.isNull() || path.stringValue().isEmpty()) {
            return Literal.nullOf(type);
        }
        PathEvaluator.Query query = new PathEvaluator.Query(path.stringValue(), type);
        query.newReader(); // Refuses a faulty path now, and not at the first row.
        return call.apply(new ReadText(call.name(), query), type, document);
    }
}
