package dev.sinter.types;

import dev.sinter.internal.text.TypeParser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The type of a SQL value. Types are immutable and compare by value. Every value may be null, at any depth.
 *
 * <p>Later releases will add types, so code that tells them apart needs a branch for those it does not know.
 */
public class DataType {
    /** The families of types. More will come. */
    public enum Kind {
        VOID,
        BOOLEAN,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        FLOAT,
        DOUBLE,
        DECIMAL,
        STRING,
        BINARY,
        DATE,
        TIMESTAMP,
        TIMESTAMP_NTZ,
        YEAR_MONTH_INTERVAL,
        DAY_TIME_INTERVAL,
        ARRAY,
        MAP,
        STRUCT,
        CALENDAR_INTERVAL,
        VARIANT,
        COLLATED_STRING
    }

    /** The type of an untyped {@code NULL}. */
    public static final DataType VOID = new DataType(Kind.VOID);
    /** True or false, read as a {@link Boolean}. */
    public static final DataType BOOLEAN = new DataType(Kind.BOOLEAN);
    /** An 8-bit integer, read as a {@link Byte}. */
    public static final DataType TINYINT = new DataType(Kind.TINYINT);
    /** A 16-bit integer, read as a {@link Short}. */
    public static final DataType SMALLINT = new DataType(Kind.SMALLINT);
    /** A 32-bit integer, read as an {@link Integer}. */
    public static final DataType INT = new DataType(Kind.INT);
    /** A 64-bit integer, read as a {@link Long}. */
    public static final DataType BIGINT = new DataType(Kind.BIGINT);
    /** A 32-bit floating-point number, read as a {@link Float}. */
    public static final DataType FLOAT = new DataType(Kind.FLOAT);
    /** A 64-bit floating-point number, read as a {@link Double}. */
    public static final DataType DOUBLE = new DataType(Kind.DOUBLE);
    /** UTF-8 text, read as a {@link String}. */
    public static final DataType STRING = new DataType(Kind.STRING);
    /** Bytes, read as a {@code byte[]}. */
    public static final DataType BINARY = new DataType(Kind.BINARY);
    /** A day of the proleptic Gregorian calendar, read as a {@link java.time.LocalDate}. */
    public static final DataType DATE = new DataType(Kind.DATE);
    /** An instant to the microsecond, read as an {@link java.time.Instant}. */
    public static final DataType TIMESTAMP = new DataType(Kind.TIMESTAMP);
    /** A wall clock to the microsecond, in no zone, read as a {@link java.time.LocalDateTime}. */
    public static final DataType TIMESTAMP_NTZ = new DataType(Kind.TIMESTAMP_NTZ);

    /** Months, days and microseconds together, as {@code make_interval} gives them, read as a {@link dev.sinter.CalendarInterval}. */
    public static final DataType CALENDAR_INTERVAL = new DataType(Kind.CALENDAR_INTERVAL);

    /** A value of any shape that says what it is, such as a JSON document, read as a {@link dev.sinter.Variant}. */
    public static final DataType VARIANT = new DataType(Kind.VARIANT);

    private final Kind kind;
    private final boolean holdsCollation;

    DataType(Kind kind) {
        this(kind, false);
    }

    DataType(Kind kind, boolean holdsCollation) {
        this.kind = kind;
        this.holdsCollation = holdsCollation;
    }

    /**
     * Reads a type written as DDL, such as {@code MAP<STRING, ARRAY<INT>>}. {@code CHAR(n)} and {@code VARCHAR(n)} are
     * read as {@code STRING}, and a field's {@code NOT NULL} and {@code COMMENT} are dropped.
     *
     * @throws dev.sinter.SinterException if the text is not a type
     */
    public static DataType parse(String ddl) {
        return TypeParser.parseType(ddl);
    }

    /** Returns the family that this type belongs to. */
    public final Kind kind() {
        return kind;
    }

    /** Returns this type as DDL, with field names quoted where they need it, for {@link #parse} to read back. */
    public final String toDdl() {
        return print(true);
    }

    /** Returns this type as Spark's catalog prints it, such as {@code array<struct<x:int>>}. */
    @Override
    public final String toString() {
        return print(false);
    }

    final boolean holdsCollation() {
        return holdsCollation;
    }

    /** Prints without recursion, as types may nest deeper than a caller's stack allows. */
    private String print(boolean quoteNames) {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof DataType type) {
                List<Object> pieces = type.pieces(quoteNames);
                for (int i = pieces.size() - 1; i >= 0; i--) {
                    pending.push(pieces.get(i));
                }
            } else {
                text.append(next);
            }
        }
        return text.toString();
    }

    /** Returns what this type is printed as: strings, and the types directly within it. */
    List<Object> pieces(boolean quoteNames) {
        return List.of(kind == Kind.CALENDAR_INTERVAL ? "interval" : kind.name().toLowerCase(Locale.ROOT));
    }

    /** The {@code equals} of a type that holds others. Like printing, it does not recurse. */
    @SuppressWarnings("ReferenceEquality")
    final boolean equalsDeeply(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof DataType that) || hashCode() != that.hashCode()) {
            return false;
        }
        Deque<DataType> pairs = new ArrayDeque<>();
        pairs.add(this);
        pairs.add(that);
        while (!pairs.isEmpty()) {
            if (!pairs.remove().matchesAtTop(pairs.remove(), pairs)) {
                return false;
            }
        }
        return true;
    }

    /** Compares all but the types within the two, which it adds to {@code pairs}: each of its own, then the other's. */
    boolean matchesAtTop(DataType other, Deque<DataType> pairs) {
        return equals(other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return kind.name().hashCode();
    }
}
