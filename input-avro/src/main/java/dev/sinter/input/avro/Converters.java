package dev.sinter.input.avro;

import static dev.sinter.ErrorCondition.INVALID_EXTERNAL_TYPE;

import dev.sinter.SinterException;
import dev.sinter.spi.input.Utf8Text;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.UUID;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.generic.GenericEnumSymbol;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a {@link Converter}. A generic record holds a logical type as its plain number or bytes, and a specific one as a
 * Java object, so each takes both.
 */
final class Converters {
    private Converters() {}

    static Converter of(Schema schema, DataType type) {
        if (schema.isUnion()) {
            Schema merged = Unions.merged(schema);
            return merged != null
                    ? of(merged, type)
                    : type instanceof StructType struct ? union(schema, struct) : Converter.NONE;
        }
        ChronoUnit unit = unitOf(schema);
        return switch (type.kind()) {
            case STRING, COLLATED_STRING -> Converters::text;
            case BINARY ->
                value -> value instanceof GenericFixed fixed
                        ? fixed.bytes()
                        : value instanceof UUID id ? bytesOf(id) : value;
            case DECIMAL ->
                schema.getLogicalType() instanceof LogicalTypes.Decimal decimal
                        ? value -> decimal(value, decimal.getScale())
                        : Converter.NONE;
            case DATE -> value -> value instanceof Integer days ? LocalDate.ofEpochDay(days) : value;
            case TIMESTAMP -> value -> value instanceof Long count ? Instant.EPOCH.plus(count, unit) : value;
            case TIMESTAMP_NTZ ->
                value -> value instanceof Long count
                        ? LocalDateTime.ofInstant(Instant.EPOCH.plus(count, unit), ZoneOffset.UTC)
                        : value;
            case YEAR_MONTH_INTERVAL -> value -> value instanceof Integer months ? Period.ofMonths(months) : value;
            case DAY_TIME_INTERVAL ->
                value -> value instanceof Long micros ? Duration.of(micros, ChronoUnit.MICROS) : value;
            case INT, BIGINT -> schema.getLogicalType() == null ? Converter.NONE : value -> count(value, unit);
            case ARRAY ->
                schema.getType() == Schema.Type.ARRAY
                        ? list(of(schema.getElementType(), ((ArrayType) type).elementType()))
                        : Converter.NONE;
            case MAP ->
                schema.getType() == Schema.Type.MAP
                        ? map(of(schema.getValueType(), ((MapType) type).valueType()))
                        : Converter.NONE;
            default -> Converter.NONE;
        };
    }

    /** A plain long that is read as a time counts milliseconds, as in Spark. */
    private static ChronoUnit unitOf(Schema schema) {
        String name =
                schema.getLogicalType() == null ? "" : schema.getLogicalType().getName();
        return name.endsWith("-micros")
                ? ChronoUnit.MICROS
                : name.endsWith("-nanos") ? ChronoUnit.NANOS : ChronoUnit.MILLIS;
    }

    private static Object text(Object value) {
        if (value instanceof Utf8 utf8) {
            return new Utf8Text(utf8.getBytes(), utf8.getByteLength());
        }
        return value instanceof String || !(value instanceof GenericEnumSymbol || value instanceof UUID)
                ? value
                : value.toString();
    }

    private static byte[] bytesOf(UUID id) {
        return ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits())
                .array();
    }

    private static Object decimal(Object value, int scale) {
        byte[] bytes = value instanceof GenericFixed fixed ? fixed.bytes() : null;
        if (value instanceof ByteBuffer buffer) {
            bytes = new byte[buffer.remaining()];
            buffer.get(buffer.position(), bytes);
        }
        return bytes == null || bytes.length == 0 ? value : new BigDecimal(new BigInteger(bytes), scale);
    }

    /** Returns the number that Avro stores for a day or a time. */
    private static Object count(Object value, ChronoUnit unit) {
        if (value instanceof LocalDate day) {
            return Math.toIntExact(day.toEpochDay());
        } else if (value instanceof LocalTime time) {
            long count = unit.between(LocalTime.MIDNIGHT, time);
            return unit == ChronoUnit.MILLIS ? (Object) (int) count : (Object) count;
        }
        Object moment = value instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : value;
        if (!(moment instanceof Instant instant)) {
            return value;
        }
        long nanos = unit.getDuration().toNanos();
        return instant.getEpochSecond() * (1_000_000_000 / nanos) + instant.getNano() / nanos;
    }

    /** Elements are converted as they are read, so that one of many costs one conversion. */
    private static Converter list(Converter element) {
        if (element.equals(Converter.NONE)) {
            return element;
        }
        return value -> value instanceof Collection<?> elements
                ? new ConvertedList(
                        elements instanceof List<?> list && !(list instanceof LinkedList)
                                ? list
                                : new ArrayList<>(elements),
                        element)
                : value;
    }

    private static final class ConvertedList extends AbstractList<@Nullable Object> implements RandomAccess {
        private final List<?> elements;
        private final Converter converter;

        ConvertedList(List<?> elements, Converter converter) {
            this.elements = elements;
            this.converter = converter;
        }

        @Override
        public int size() {
            return elements.size();
        }

        @Override
        public @Nullable Object get(int index) {
            return converter.orNull(elements.get(index));
        }
    }

    /** Keys need no converting, as they are character sequences. */
    private static Converter map(Converter ofValue) {
        if (ofValue.equals(Converter.NONE)) {
            return ofValue;
        }
        return value -> {
            if (!(value instanceof Map<?, ?> entries)) {
                return value;
            }
            Map<Object, @Nullable Object> converted = new LinkedHashMap<>();
            entries.forEach((key, inner) -> converted.put(key, ofValue.orNull(inner)));
            return converted;
        };
    }

    /** A union of several kinds is a struct, in which the field of the value's own kind is set. */
    private static Converter union(Schema union, StructType type) {
        List<Converter> branches = new ArrayList<>();
        List<Schema> members = Unions.members(union);
        for (Schema branch : union.getTypes()) {
            String name = Unions.fieldName(members.indexOf(branch));
            List<Integer> fields = type.indexesOf(name);
            Converter member = fields.isEmpty()
                    ? Converter.NONE
                    : of(branch, type.field(fields.get(0)).type());
            branches.add(value -> Map.of(name, member.convert(value)));
        }
        SpecificData model = withLogicalTypes();
        return value -> {
            try {
                return branches.get(model.resolveUnion(union, value)).convert(value);
            } catch (AvroRuntimeException ofNoBranch) {
                throw new SinterException(
                        INVALID_EXTERNAL_TYPE,
                        "A " + value.getClass().getTypeName() + " is of no branch of the Avro union " + union
                                + ". Give a value that is.",
                        ofNoBranch);
            }
        };
    }

    private static SpecificData withLogicalTypes() {
        SpecificData model = new SpecificData();
        List.of(
                        new Conversions.DecimalConversion(),
                        new Conversions.UUIDConversion(),
                        new TimeConversions.DateConversion(),
                        new TimeConversions.TimeMillisConversion(),
                        new TimeConversions.TimeMicrosConversion(),
                        new TimeConversions.TimestampMillisConversion(),
                        new TimeConversions.TimestampMicrosConversion(),
                        new TimeConversions.LocalTimestampMillisConversion(),
                        new TimeConversions.LocalTimestampMicrosConversion())
                .forEach(model::addLogicalTypeConversion);
        return model;
    }
}
