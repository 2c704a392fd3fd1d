package dev.sinter.engine.function.json;

import static dev.sinter.engine.function.json.TypedReader.UNFIT;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.sinter.engine.function.cast.PrimitiveCasts;
import dev.sinter.engine.function.decimal.DecimalText;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.Int256;
import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.function.decimal.PlainNumber;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.time.TimeReaders;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@link PlainJson} whose values all have their types' own form, as nearly all texts do, in less than half of
 * Jackson's time. Whatever it reads, {@link TypedReader} would read alike. It gives anything else up.
 */
final class PlainReader {
    /** After so many texts in a row have been given up, only one in so many is tried. */
    private static final int PATIENCE = 32;

    /** Gives the node of the next value, which is not null, or else {@code UNFIT}. */
    private interface Converter {
        int convert();
    }

    /** A field of a struct. Its label is its name as it is usually written, with its quotes and its colon. */
    private record Field(int index, Slice label, Converter converter) {}

    private final PlainJson json = new PlainJson();
    private final Nodes nodes;
    private final TextOptions options;
    private final Outcome outcome = new Outcome(false);
    private final PlainNumber plain = new PlainNumber();
    private final Converter outermost;
    private int misses;

    /** The field {@code leftOut} of an outermost struct is never read. */
    PlainReader(DataType type, Need need, int leftOut, TextOptions options, Nodes nodes) {
        this.nodes = nodes;
        this.options = options;
        this.outermost =
                type instanceof StructType struct ? struct(struct, need, leftOut, 0) : converter(type, need, 0);
    }

    /** Returns the node of a text's first value, or {@code UNFIT} having added nothing. The nodes must be empty. */
    int read(Slice text) {
        if (misses >= PATIENCE && ++misses % PATIENCE != 0) {
            return UNFIT;
        }
        int textBytes = nodes.text().length();
        json.start(text);
        int node = outermost.convert();
        misses = node == UNFIT ? Math.min(misses + 1, PATIENCE) : 0;
        if (node == UNFIT) {
            nodes.clearNodes();
            nodes.text().truncate(textBytes);
        }
        return node;
    }

    private Converter converter(DataType type, Need need, int depth) {
        if (depth >= PlainJson.MAX_DEPTH) {
            return () -> UNFIT;
        }
        return switch (type.kind()) {
            case STRUCT -> struct((StructType) type, need, -1, depth);
            case ARRAY ->
                collection('[', ']', converter(((ArrayType) type).elementType(), need.part(Need.ELEMENTS), depth + 1));
            case MAP ->
                collection('{', '}', converter(((MapType) type).valueType(), need.part(Need.VALUES), depth + 1));
            case STRING -> () -> json.takeString() ? nodes.addBytes(json.token()) : UNFIT;
            case BOOLEAN ->
                () -> json.takeBoolean(true) ? nodes.add(1) : json.takeBoolean(false) ? nodes.add(0) : UNFIT;
            case TINYINT, SMALLINT, INT, BIGINT -> integer(type, PrimitiveCasts.largest(type));
            case DOUBLE -> this::readDouble;
            case DECIMAL -> decimal((DecimalType) type);
            case DATE, TIMESTAMP, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL ->
                time(TimeReaders.of(type, options.pattern(type), options.zone(), outcome));
            case VOID, FLOAT, BINARY, COLLATED_STRING, CALENDAR_INTERVAL, VARIANT -> () -> UNFIT;
        };
    }

    private int value(Converter converter) {
        return json.takeNull() ? Nodes.NULL : converter.convert();
    }

    private int add(long word) {
        return outcome.takeNull() ? UNFIT : nodes.add(word);
    }

    private Converter integer(DataType type, long largest) {
        return () -> {
            if (!json.takeNumber() || !json.isInteger()) {
                return UNFIT;
            }
            return json.isShort(Decimals.LONG_DIGITS) && Math.abs(json.unscaled()) <= largest
                    ? nodes.add(json.unscaled())
                    : add(NumberParser.toInteger(json.number(), type, largest, false, outcome));
        };
    }

    private int readDouble() {
        if (!json.takeNumber()) {
            return UNFIT;
        }
        // Both sides of the division are exact, so it is rounded once.
        boolean divides = json.isShort(NumberParser.EXACT_DOUBLE_DIGITS)
                && (json.unscaled() != 0 || json.number().byteAt(0) != '-');
        double value = divides
                ? (double) json.unscaled() / (double) Decimals.powerOfTen(json.scale())
                : NumberInput.parseDouble(json.number().toString(), true);
        // Jackson's versions differ on the integer -0.
        return json.isInteger() && value == 0 && !divides ? UNFIT : nodes.add(Double.doubleToRawLongBits(value));
    }

    private Converter decimal(DecimalType type) {
        Int128 holder = new Int128();
        Int256 exact = new Int256();
        boolean isWide = RowLayout.isWideDecimal(type);
        return () -> {
            if (!json.takeNumber()) {
                return UNFIT;
            }
            int zeros = type.scale() - json.scale();
            if (!isWide && zeros >= 0 && json.isShort(type.precision() - zeros)) {
                return nodes.add(json.unscaled() * Decimals.powerOfTen(zeros));
            }
            Int128 value = DecimalText.parse(json.number(), type, holder, exact, plain, outcome);
            if (outcome.takeNull() || Decimals.exceeds(value, type.precision())) {
                return UNFIT;
            }
            int node = nodes.add(isWide ? value.high() : value.low());
            if (isWide) {
                nodes.add(value.low());
            }
            return node;
        };
    }

    private Converter time(ToLongFunction<Slice> parse) {
        return () -> json.takeString() && json.token().length() > 0 ? add(parse.applyAsLong(json.token())) : UNFIT;
    }

    private Converter collection(char opening, char closing, Converter element) {
        return () -> {
            if (!json.take(opening)) {
                return UNFIT;
            }
            int children = nodes.open();
            if (json.take(closing)) {
                return nodes.close(children);
            }
            do {
                if (opening == '{') {
                    if (!json.takeName()) {
                        return UNFIT;
                    }
                    nodes.push(nodes.addBytes(json.token()));
                }
                int node = value(element);
                if (node == UNFIT) {
                    return UNFIT;
                }
                nodes.push(node);
            } while (json.take(','));
            return json.take(closing) ? nodes.close(children) : UNFIT;
        };
    }

    private Converter struct(StructType type, Need need, int leftOut, int depth) {
        Converter skip = () -> json.skipValue(depth + 1) ? Nodes.NULL : UNFIT;
        Map<Slice, Field> fields = new HashMap<>();
        for (int i = 0; i < type.size(); i++) {
            boolean isRead = i != leftOut && !need.part(i).isNothing();
            Slice name = Slice.of(type.field(i).name());
            Field field = new Field(
                    i,
                    JsonText.quote(name, new Slice()).append(':'),
                    isRead ? converter(type.field(i).type(), need.part(i), depth + 1) : skip);
            if (fields.put(name, field) != null) {
                return () -> UNFIT;
            }
        }
        return new StructConverter(fields, skip);
    }

    /** Texts mostly have their fields in one order, so it first tries the field that last came after the one before. */
    private final class StructConverter implements Converter {
        private final Map<Slice, Field> fields;
        private final Converter skip;

        /** At each field's index, and then for the start. */
        private final @Nullable Field[] successors;

        StructConverter(Map<Slice, Field> fields, Converter skip) {
            this.fields = fields;
            this.skip = skip;
            this.successors = new Field[fields.size() + 1];
        }

        @Override
        public int convert() {
            if (!json.take('{')) {
                return UNFIT;
            }
            int struct = nodes.addStruct(fields.size());
            if (json.take('}')) {
                return struct;
            }
            int last = fields.size();
            do {
                Field field = successors[last];
                if (field == null || !json.take(field.label)) {
                    if (!json.takeName()) {
                        return UNFIT;
                    }
                    field = fields.get(json.token());
                    successors[last] = field != null ? field : successors[last];
                }
                int node = value(field != null ? field.converter : skip);
                if (node == UNFIT) {
                    return UNFIT;
                }
                if (field != null) {
                    nodes.setChild(struct, field.index, node);
                    last = field.index;
                }
            } while (json.take(','));
            return json.take('}') ? struct : UNFIT;
        }
    }
}
