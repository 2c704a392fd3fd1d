package dev.sinter.format.orc.schema;

import dev.sinter.SinterException;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructField;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code name=value} folders above a file say about its rows.
 *
 * @param folders the names of those folders, from the outermost, as they are spelled on disk
 * @param zone the zone in which a timestamp is meant
 */
public record PartitionValues(List<String> folders, ZoneId zone) {
    public static final PartitionValues NONE = new PartitionValues(List.of(), ZoneOffset.UTC);

    private static final String NULL_MARK = "__HIVE_DEFAULT_PARTITION__";

    public static boolean isPartitionFolder(String name) {
        return name.indexOf('=') > 0;
    }

    public static String columnOf(String folder) {
        return unescape(folder.substring(0, folder.indexOf('=')));
    }

    /** Returns the text of a folder's value, or null for SQL's null. */
    private static @Nullable String textOf(String folder) {
        String text = folder.substring(folder.indexOf('=') + 1);
        return text.isEmpty() || text.equals(NULL_MARK) ? null : unescape(text);
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            boolean escape = text.charAt(i) == '%'
                    && i + 2 < text.length()
                    && HexFormat.isHexDigit(text.charAt(i + 1))
                    && HexFormat.isHexDigit(text.charAt(i + 2));
            plain.append(escape ? (char) HexFormat.fromHexDigits(text, i + 1, i + 3) : text.charAt(i));
            i += escape ? 3 : 1;
        }
        return plain.toString();
    }

    public boolean has(StructField column) {
        return folderOf(column) != null;
    }

    private @Nullable String folderOf(StructField column) {
        for (String folder : folders) {
            if (columnOf(folder).equalsIgnoreCase(column.name())) {
                return folder;
            }
        }
        return null;
    }

    /** Returns the value of a partition column, in the form that {@link VectorValues} describes. */
    public @Nullable Object value(StructField column) {
        String folder = Objects.requireNonNull(folderOf(column));
        String text = textOf(folder);
        if (text == null) {
            return null;
        }
        if (column.type().equals(DataType.STRING)) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        Object parsed = parse(text, column.type(), zone);
        Object value = parsed == null ? null : VectorValues.of(parsed, column.type());
        if (value == null) {
            throw new SinterException(
                    "INVALID_PARTITION_VALUE",
                    "The folder " + folder + " does not name a value of type " + column.type()
                            + ". Rename the folder, or compile the query again.");
        }
        return value;
    }

    /** Returns the first type, in Spark's order, that a folder's value can be read as. That of null is void. */
    public static DataType inferType(String folder) {
        String text = textOf(folder);
        if (text == null) {
            return DataType.VOID;
        }
        DataType decimal = DecimalType.of(DecimalType.MAX_PRECISION, 0);
        for (DataType type :
                List.of(DataType.INT, DataType.BIGINT, decimal, DataType.DOUBLE, DataType.DATE, DataType.TIMESTAMP)) {
            Object value = parse(text, type, ZoneOffset.UTC);
            if (value != null) {
                return value instanceof BigDecimal number ? DecimalType.of(number.precision(), 0) : type;
            }
        }
        return DataType.STRING;
    }

    /** Returns the type of a column whose folders suggest two. Text holds whatever nothing narrower does. */
    public static DataType commonType(DataType a, DataType b) {
        if (a.equals(DataType.VOID) || b.equals(DataType.VOID)) {
            return a.equals(DataType.VOID) ? b : a;
        }
        if (!a.equals(b) && List.of(DataType.DATE, DataType.TIMESTAMP).containsAll(List.of(a, b))) {
            return DataType.TIMESTAMP;
        }
        return Objects.requireNonNullElse(Widening.common(a, b), DataType.STRING);
    }

    private static @Nullable Object parse(String text, DataType type, ZoneId zone) {
        try {
            return switch (type.kind()) {
                case BOOLEAN -> Map.of("true", true, "false", false).get(text.toLowerCase(Locale.ROOT));
                case TINYINT -> Byte.valueOf(text);
                case SMALLINT -> Short.valueOf(text);
                case INT -> Integer.valueOf(text);
                case BIGINT -> Long.valueOf(text);
                case FLOAT -> Float.valueOf(text);
                case DOUBLE -> Double.valueOf(text);
                case DECIMAL -> parseDecimal(text, (DecimalType) type);
                case DATE -> LocalDate.parse(text);
                case TIMESTAMP -> parseClock(text).atZone(zone).toInstant();
                case TIMESTAMP_NTZ -> parseClock(text);
                default -> null;
            };
        } catch (NumberFormatException | DateTimeException e) {
            return null;
        }
    }

    private static @Nullable BigDecimal parseDecimal(String text, DecimalType type) {
        BigDecimal number = new BigDecimal(text);
        boolean fits = number.scale() <= type.scale()
                && (long) number.precision() - number.scale() <= type.precision() - type.scale();
        return fits ? number.setScale(type.scale(), RoundingMode.UNNECESSARY) : null;
    }

    private static LocalDateTime parseClock(String text) {
        if (text.indexOf(' ') < 0) {
            return LocalDate.parse(text).atStartOfDay();
        }
        return LocalDateTime.parse(
                text, DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss[.S]").withResolverStyle(ResolverStyle.STRICT));
    }
}
