package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/** Reads the JSON texts that an evaluator is given as rows, converting only what is needed of them. */
public final class JsonRows {
    private JsonRows() {}

    /** Returns the view of the object in a slice. */
    public static Value view(Code code, StructType schema, Need need, ZoneId zone, Expr text) {
        requireTextKeys(schema, need);
        TypedReading reading = new TypedReading(schema, JsonOptions.of(Map.of(), zone), true, -1);
        Expr reader = code.state().object(Reader.class, "json", environment -> new Reader(reading, need));
        Expr root = code.let("node", Exprs.invoke(reader, "read", text));
        return new ReadJson.View(code, code.let("nodes", Exprs.invoke(reader, "nodes"))).present(schema, root);
    }

    private static void requireTextKeys(DataType type, Need need) {
        if (type instanceof MapType map && map.keyType().kind() != DataType.Kind.STRING) {
            throw new SinterException(
                    DATATYPE_MISMATCH, "JSON cannot give a " + type + ". Declare its keys as strings.");
        }
        List<DataType> parts = Types.parts(type);
        for (int i = 0; i < parts.size(); i++) {
            if (!need.part(i).isNothing()) {
                requireTextKeys(parts.get(i), need.part(i));
            }
        }
    }

    /** Reads one text after another, for one instance of generated code. */
    public static final class Reader {
        private final DataType schema;
        private final TypedReader reader;
        private final Jackson jackson;

        Reader(TypedReading reading, Need need) {
            this.schema = reading.type();
            this.reader = new TypedReader(reading, need);
            this.jackson = new Jackson(reading.dialect());
        }

        public Nodes nodes() {
            return reader.nodes();
        }

        public int read(Slice text) {
            try {
                int root = reader.read(text, jackson);
                if (root >= 0) {
                    return root;
                }
            } catch (SinterException error) {
                if (!error.is(MALFORMED_RECORD_IN_PARSING)) {
                    throw error;
                }
            }
            throw new SinterException(
                    MALFORMED_RECORD_IN_PARSING,
                    "The input " + Excerpt.of(text) + " is not a JSON object of type " + schema
                            + ". Correct it, or the schema.");
        }
    }
}
