package dev.sinter.connector.jdbc.metadata;

import dev.sinter.connector.jdbc.value.JdbcType;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import dev.sinter.types.VarcharType;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The types that a column can be declared with, for {@link DatabaseMetaData#getTypeInfo}. */
final class TypeListing {
    /** A type at its greatest precision, with what comes before its literals' quotes if they have any. */
    private record Entry(
            DataType type,
            @Nullable String prefix,
            @Nullable String parameters) {
        Entry(DataType type) {
            this(type, null, null);
        }
    }

    /** Of types with one code, the closest match is first. */
    private static final List<Entry> ENTRIES = List.of(
            new Entry(DataType.BOOLEAN),
            new Entry(DataType.TINYINT),
            new Entry(DataType.SMALLINT),
            new Entry(DataType.INT),
            new Entry(DataType.BIGINT),
            new Entry(DataType.FLOAT),
            new Entry(DataType.DOUBLE),
            new Entry(DecimalType.of(DecimalType.MAX_PRECISION, DecimalType.MAX_PRECISION), null, "precision,scale"),
            new Entry(DataType.STRING, "'", null),
            new Entry(VarcharType.of(Integer.MAX_VALUE), "'", "length"),
            new Entry(CharType.of(Integer.MAX_VALUE), "'", "length"),
            new Entry(DataType.BINARY, "X'", null),
            new Entry(DataType.DATE, "DATE '", null),
            new Entry(DataType.TIMESTAMP, "TIMESTAMP '", null),
            new Entry(DataType.TIMESTAMP_NTZ, "TIMESTAMP_NTZ '", null),
            new Entry(DataType.parse("INTERVAL YEAR TO MONTH")),
            new Entry(DataType.parse("INTERVAL DAY TO SECOND")),
            new Entry(ArrayType.of(DataType.VOID)),
            new Entry(MapType.of(DataType.STRING, DataType.VOID)),
            new Entry(StructType.of()));

    private TypeListing() {}

    static ResultSet list() {
        Listing listing = new Listing(Layout.TYPE_INFO);
        ENTRIES.stream()
                .sorted(Comparator.comparingInt(
                        entry -> JdbcType.of(entry.type()).code()))
                .forEach(entry -> add(entry, listing));
        return listing.toResultSet();
    }

    private static void add(Entry entry, Listing listing) {
        JdbcType type = JdbcType.of(entry.type());
        int searchable = type.isText()
                ? DatabaseMetaData.typeSearchable
                : entry.type() instanceof MapType ? DatabaseMetaData.typePredNone : DatabaseMetaData.typePredBasic;
        listing.row()
                .set(
                        "TYPE_NAME",
                        JdbcType.nameOf(entry.type()).replaceFirst("<.*", "").toUpperCase(Locale.ROOT))
                .set("DATA_TYPE", type.code())
                .set("PRECISION", type.precision() == 0 ? null : type.precision())
                .set("LITERAL_PREFIX", entry.prefix())
                .set("LITERAL_SUFFIX", entry.prefix() == null ? null : "'")
                .set("CREATE_PARAMS", entry.parameters())
                .set("NULLABLE", DatabaseMetaData.typeNullable)
                .set("CASE_SENSITIVE", type.isText())
                .set("SEARCHABLE", searchable)
                .set("UNSIGNED_ATTRIBUTE", false)
                .set("FIXED_PREC_SCALE", false)
                .set("AUTO_INCREMENT", false)
                .set("MINIMUM_SCALE", entry.type() instanceof DecimalType ? 0 : type.scale())
                .set("MAXIMUM_SCALE", type.scale())
                .set("NUM_PREC_RADIX", type.isNumber() ? 10 : null);
    }
}
