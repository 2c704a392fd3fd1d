package dev.sinter.engine.function.json;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.cast.NestedText;
import dev.sinter.engine.function.cast.NestedText.Punctuation;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.json.JsonOptions.Flag;
import dev.sinter.engine.function.variant.FromVariant;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Collections;
import java.util.List;

/** Builds the term of {@code to_json}, from the casts and functions that write each part. */
final class JsonWriting {
    // These write nothing that must be escaped, so they hold their own quotes.
    private static final String TIMESTAMP_PATTERN = "\"yyyy-MM-dd'T'HH:mm:ss.SSSXXXXX\"";
    private static final String LOCAL_PATTERN = "\"yyyy-MM-dd'T'HH:mm:ss.SSS\"";
    private static final Punctuation BRACKETS = new Punctuation("[", ",", "]");

    private final Invocation call;
    private final JsonOptions options;
    private final boolean pretty;

    JsonWriting(Invocation call, JsonOptions options) {
        this.call = call;
        this.options = options;
        this.pretty = options.isOn(Flag.PRETTY);
    }

    /** Returns the JSON of a value that lies within {@code depth} objects; null for a null. */
    Term text(Term value, int depth) {
        DataType type = value.type();
        return switch (type.kind()) {
            case VOID, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, DECIMAL -> plain(value);
            case FLOAT, DOUBLE -> method("quoteUnlessFinite", plain(value));
            case VARIANT -> FromVariant.json(call.binder(), value, options.all().zone());
            case STRING, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL, COLLATED_STRING, CALENDAR_INTERVAL ->
                quoted(plain(value));
            case BINARY -> method("quoteInBase64", value);
            case DATE, TIMESTAMP, TIMESTAMP_NTZ -> time(value);
            case ARRAY ->
                new NestedText(pretty ? new Punctuation("[ ", ", ", " ]", "[ ]") : BRACKETS, List.of(""), false)
                        .of(call.binder(), value, (index, element) -> text(element, depth));
            case MAP, STRUCT -> object(value, depth);
        };
    }

    private Term object(Term value, int depth) {
        String indent = "\n" + "  ".repeat(depth);
        Punctuation braces = pretty
                ? new Punctuation("{" + indent + "  ", "," + indent + "  ", indent + "}", "{ }")
                : new Punctuation("{", ",", "}");
        String colon = pretty ? " : " : ":";
        Term written;
        if (value.type() instanceof StructType struct) {
            List<String> names = struct.fields().stream()
                    .map(field -> JsonText.quote(Slice.of(field.name()), new Slice()) + colon)
                    .toList();
            written = new NestedText(braces, names, options.isOn(Flag.IGNORE_NULL_FIELDS))
                    .of(call.binder(), value, (index, field) -> text(field, depth + 1));
        } else {
            written = new NestedText(braces, List.of("", colon), false)
                    .of(
                            call.binder(),
                            value,
                            (index, part) -> index == Need.KEYS ? quoted(key(part)) : text(part, depth + 1));
        }
        return options.isOn(Flag.SORT_KEYS)
                ? method("sortMembers", written, braces.close().length())
                : written;
    }

    /** Spark writes a key as it holds it: a date as its number of days, and a struct as a list. */
    private Term key(Term key) {
        DataType type = key.type();
        return switch (type.kind()) {
            case DATE, YEAR_MONTH_INTERVAL -> plain(Retype.of(key, DataType.INT));
            case TIMESTAMP, TIMESTAMP_NTZ, DAY_TIME_INTERVAL -> plain(Retype.of(key, DataType.BIGINT));
            case ARRAY, STRUCT ->
                new NestedText(BRACKETS, Collections.nCopies(Types.parts(type).size(), ""), false)
                        .of(call.binder(), key, (index, part) -> key(part));
            case VOID,
                    BOOLEAN,
                    TINYINT,
                    SMALLINT,
                    INT,
                    BIGINT,
                    FLOAT,
                    DOUBLE,
                    DECIMAL,
                    STRING,
                    COLLATED_STRING,
                    BINARY,
                    MAP,
                    CALENDAR_INTERVAL,
                    VARIANT -> plain(key);
        };
    }

    private Term time(Term time) {
        TextOptions all = options.all();
        String pattern = all.pattern(time.type());
        if (pattern != null) {
            return quoted(all.format(call, time, pattern));
        }
        return time.type().equals(DataType.DATE)
                ? quoted(plain(time))
                : all.format(call, time, time.type().equals(DataType.TIMESTAMP) ? TIMESTAMP_PATTERN : LOCAL_PATTERN);
    }

    private Term plain(Term value) {
        return call.binder().cast(value, DataType.STRING, CastMode.LEGACY, call.position());
    }

    private Term quoted(Term text) {
        return call.apply(Quote.INSTANCE, DataType.STRING, text);
    }

    private enum Quote implements NestedText.Appending {
        INSTANCE;

        @Override
        public String label() {
            return "quote";
        }

        @Override
        public void append(Code code, Value argument, Expr text) {
            code.run(Exprs.call(JsonText.class, "appendQuoted", argument.code(), text));
        }
    }

    private Term method(String name, Term text, Object... constants) {
        return call.apply(call.method(JsonText.class, name).with(constants), DataType.STRING, text);
    }
}
