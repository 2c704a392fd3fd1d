package dev.sinter.memory.agrona;

import dev.sinter.internal.EncodedValues;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.agrona.DirectBuffer;

/** Reads what the slots of rows and arrays hold. A value narrower than its slot lies at the slot's start. */
final class Slots {
    static final long MICROS_PER_SECOND = 1_000_000;
    static final int NANOS_PER_MICRO = 1_000;

    private Slots() {}

    static boolean isNull(DirectBuffer memory, int nullBits, int index) {
        return (memory.getByte(nullBits + (index >>> 3)) & 1 << (index & 7)) != 0;
    }

    /** The offset of a variable part from the start of the row or array that holds it. */
    static int offset(DirectBuffer memory, int slot) {
        return memory.getInt(slot + Integer.BYTES);
    }

    /** The size of a variable part. */
    static int size(DirectBuffer memory, int slot) {
        return memory.getInt(slot);
    }

    /** The plain value in a slot of the row or array that starts at {@code holder}. Nested values are views. */
    static Object read(DataType type, DirectBuffer memory, int holder, int slot) {
        return RowLayout.isVariable(type)
                ? readVariable(type, memory, holder + offset(memory, slot), size(memory, slot))
                : readFixed(type, memory, slot);
    }

    static Object readVariable(DataType type, DirectBuffer memory, int start, int size) {
        return switch (type.kind()) {
            case STRING, COLLATED_STRING -> new String(copy(memory, start, size), StandardCharsets.UTF_8);
            case BINARY -> copy(memory, start, size);
            case VARIANT -> EncodedValues.variantOf(copy(memory, start, size));
            case CALENDAR_INTERVAL -> EncodedValues.intervalOf(copy(memory, start, size));
            case DECIMAL -> new BigDecimal(new BigInteger(copy(memory, start, size)), ((DecimalType) type).scale());
            case ARRAY -> new UnsafeArray((ArrayType) type, memory, start);
            case MAP -> new UnsafeMap((MapType) type, memory, start);
            case STRUCT -> new UnsafeRow((StructType) type, memory, start, size);
            default -> throw new IllegalArgumentException(type + " has no variable part");
        };
    }

    static byte[] copy(DirectBuffer memory, int start, int size) {
        byte[] bytes = new byte[size];
        memory.getBytes(start, bytes);
        return bytes;
    }

    private static Object readFixed(DataType type, DirectBuffer memory, int slot) {
        return switch (type.kind()) {
            case BOOLEAN -> memory.getByte(slot) != 0;
            case TINYINT -> memory.getByte(slot);
            case SMALLINT -> memory.getShort(slot);
            case INT -> memory.getInt(slot);
            case BIGINT -> memory.getLong(slot);
            case FLOAT -> memory.getFloat(slot);
            case DOUBLE -> memory.getDouble(slot);
            case DECIMAL -> BigDecimal.valueOf(memory.getLong(slot), ((DecimalType) type).scale());
            case DATE -> LocalDate.ofEpochDay(memory.getInt(slot));
            case TIMESTAMP -> instant(memory.getLong(slot));
            case TIMESTAMP_NTZ -> LocalDateTime.ofInstant(instant(memory.getLong(slot)), ZoneOffset.UTC);
            case YEAR_MONTH_INTERVAL -> Period.ofMonths(memory.getInt(slot)).normalized();
            case DAY_TIME_INTERVAL -> Duration.of(memory.getLong(slot), ChronoUnit.MICROS);
            default -> throw new IllegalArgumentException("No slot holds a " + type);
        };
    }

    private static Instant instant(long micros) {
        return Instant.ofEpochSecond(micros / MICROS_PER_SECOND, micros % MICROS_PER_SECOND * NANOS_PER_MICRO);
    }
}
