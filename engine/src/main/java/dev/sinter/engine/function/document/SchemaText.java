package dev.sinter.engine.function.document;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Literal;
import dev.sinter.internal.sql.Quoting;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Locale;

/** What the {@code schema_of_} functions share. Their sample is a constant, so each is worked out as it is bound. */
public final class SchemaText {
    private SchemaText() {}

    /** Returns the text whose schema is wanted. */
    public static String sample(Invocation call) {
        call.arity(1, 2).string(0);
        Literal sample = call.constant(0, DataType.STRING);
        if (sample.isNull()) {
            throw call.mismatch(0, "a string that is not null");
        }
        return sample.stringValue();
    }

    /** Returns a type that was inferred, in DDL as Spark spells it. */
    public static Literal of(DataType type) {
        return Literal.of(append(type, new StringBuilder()).toString());
    }

    private static StringBuilder append(DataType type, StringBuilder text) {
        if (type instanceof ArrayType array) {
            return append(array.elementType(), text.append("ARRAY<")).append('>');
        }
        if (!(type instanceof StructType struct)) {
            return text.append(type.toString().toUpperCase(Locale.ROOT));
        }
        text.append("STRUCT<");
        for (int i = 0; i < struct.size(); i++) {
            append(
                    struct.field(i).type(),
                    text.append(i == 0 ? "" : ", ")
                            .append(quoted(struct.field(i).name()))
                            .append(": "));
        }
        return text.append('>');
    }

    /** Returns a field's name as Spark spells it in a schema, which takes no heed of keywords. */
    public static String quoted(String name) {
        return name.matches("[A-Za-z_]\\w*") ? name : Quoting.backquoted(name);
    }
}
