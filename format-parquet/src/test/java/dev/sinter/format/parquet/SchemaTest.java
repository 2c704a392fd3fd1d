package dev.sinter.format.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.format.parquet.schema.FileSchema;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import dev.sinter.format.parquet.shaded.parquet.format.ConvertedType;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.LogicalType;
import dev.sinter.format.parquet.shaded.parquet.format.NanoSeconds;
import dev.sinter.format.parquet.shaded.parquet.format.TimeUnit;
import dev.sinter.format.parquet.shaded.parquet.format.TimestampType;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Types that a file has and SQL has not, and types that a table has and its file has not. */
class SchemaTest {
    private static final byte[] LONGS =
            Written.file("id INT, n BIGINT", 2, i -> List.of((long) i, i == 0 ? -20_000_000_000_000_000L : 5L));

    @Test
    void readsNumbersAsWiderTypes() {
        BigInteger wide = new BigInteger("-12345678901234567890");
        byte[] file = Written.file(
                "a INT, b INT, c DECIMAL(4,1), d BIGINT, e DECIMAL(20,0), f FLOAT, g INT",
                2,
                i -> i == 0 ? List.of(-7L, -7L, -15L, Long.MIN_VALUE, wide, 0.5, -1L) : Collections.nCopies(7, null));
        StructType wider = StructType.parse(
                "a BIGINT, b DOUBLE, c DECIMAL(9,3), d DECIMAL(38,18), e DECIMAL(38,18), f DOUBLE, g DECIMAL(38,25)");
        BigInteger scale = BigInteger.TEN.pow(18);
        assertEquals(
                List.of(
                        List.of(
                                -7L,
                                -7.0,
                                -1500L,
                                BigInteger.valueOf(Long.MIN_VALUE).multiply(scale),
                                wide.multiply(scale),
                                0.5,
                                BigInteger.TEN.pow(25).negate()),
                        Collections.nCopies(7, null)),
                read(file, new ScanRequest(wider, Need.ALL)));
        for (String bound : List.of("-1.501", "-1.500")) {
            ScanFilter above = new ScanFilter.Compare(List.of(2), ScanFilter.Comparison.GREATER, new BigDecimal(bound));
            assertEquals(
                    bound.equals("-1.500"),
                    read(file, new ScanRequest(wider, Need.ALL, above)).isEmpty());
        }
    }

    @Test
    void readsWhatTheFileLacksAsNull() {
        byte[] file = Written.file(
                "a ARRAY<STRUCT<x: INT>>, v VOID", 1, i -> Arrays.asList(Arrays.asList(List.of(1L), null), null));
        StructType other = StructType.parse("m MAP<INT, INT>, A ARRAY<STRUCT<y: STRING>>, v STRUCT<z: INT>");
        assertEquals(
                "[[null, [[null], null], null]]",
                read(file, new ScanRequest(other, Need.ALL)).toString());
        assertEquals(List.of(), read(file, new ScanRequest(other, Need.ALL, new ScanFilter.IsNotNull(List.of(0)))));
    }

    @Test
    void refusesANarrowerType() {
        SinterException error = assertThrows(
                SinterException.class, () -> read(LONGS, new ScanRequest(StructType.parse("n INT"), Need.ALL)));
        assertTrue(error.getMessage().contains("column n is bigint there, but int in the table"), error.getMessage());
    }

    @Test
    void refusesAColumnByNameOnlyWhereItIsNeeded() throws IOException {
        refuses(
                "TIME on INT64, of column n,",
                footer -> footer.getSchema().get(2).setConverted_type(ConvertedType.TIME_MICROS));
        refuses("TIMESTAMP(NANOS) on INT64", SchemaTest::inNanoseconds);
        refuses(
                "DECIMAL(50,0) on INT64",
                footer -> footer.getSchema()
                        .get(2)
                        .setConverted_type(ConvertedType.DECIMAL)
                        .setPrecision(50));
        refuses(
                "the brotli codec",
                footer -> footer.getRow_groups()
                        .get(0)
                        .getColumns()
                        .get(1)
                        .getMeta_data()
                        .setCodec(CompressionCodec.BROTLI));
        refuses(
                "encryption",
                footer -> footer.getRow_groups().get(0).getColumns().get(1).unsetMeta_data());
        refuses(
                "data in another file",
                footer -> footer.getRow_groups().get(0).getColumns().get(1).setFile_path("other.parquet"));
    }

    @Test
    void followsTheSettingsForTypes() throws IOException {
        byte[] nanos = Footers.change(LONGS, SchemaTest::inNanoseconds);
        assertEquals(
                "struct<id:int,n:bigint>",
                Scanned.table(nanos, Settings.DEFAULTS.with("spark.sql.legacy.parquet.nanosAsLong", "true"))
                        .schema()
                        .toString());

        byte[] binary = Written.file("b BINARY", 0, i -> List.of());
        Settings asString = Settings.DEFAULTS.with("spark.sql.parquet.binaryAsString", "true");
        assertEquals(
                "struct<b:binary>", Scanned.table(binary, asString).schema().toString());
        assertEquals(
                "struct<b:string>",
                Scanned.table(Footers.change(binary, FileMetaData::unsetKey_value_metadata), asString)
                        .schema()
                        .toString());
    }

    @Test
    void takesTheCalendarFromTheFooterOrElseFromTheSetting() throws IOException {
        long julian = LocalDate.of(1001, 1, 7).toEpochDay();
        byte[] marked = Written.file("d DATE", 1, i -> List.of(julian));
        byte[] unmarked = Footers.change(marked, FileMetaData::unsetKey_value_metadata);
        byte[] bySpark2 = Footers.change(
                marked, footer -> footer.getKey_value_metadata().get(0).setValue("2.4.8"));
        assertEquals("1001-01-07", date(marked, "LEGACY"));
        assertEquals("1001-01-07", date(unmarked, "CORRECTED"));
        assertEquals("1001-01-01", date(unmarked, "legacy"));
        assertEquals("1001-01-01", date(bySpark2, "EXCEPTION"));
        assertEquals(
                "INCONSISTENT_BEHAVIOR_CROSS_VERSION",
                assertThrows(SinterException.class, () -> date(unmarked, "EXCEPTION"))
                        .condition());
        assertEquals(
                "INVALID_CONF_VALUE",
                assertThrows(SinterException.class, () -> date(unmarked, "JULIAN"))
                        .condition());
    }

    @Test
    void writesAndReadsUpToTheLimitOfDepth() {
        DataType type = DataType.INT;
        Object value = 7L;
        for (int depth = 1; depth + 2 <= FileSchema.MAX_DEPTH; depth += 2) {
            type = ArrayType.of(type);
            value = List.of(value);
        }
        List<Object> row = List.of(value);
        assertEquals(
                List.of(row),
                Scanned.of(Written.file(StructType.of(StructField.of("a", type)), 1, i -> row))
                        .rows());
        assertEquals(
                "UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE",
                refusal(StructType.of(StructField.of("a", ArrayType.of(type)))));
    }

    @Test
    void refusesToWriteWhatCannotBeReadBack() {
        assertEquals("COLUMN_ALREADY_EXISTS", refusal(StructType.parse("s STRUCT<a: INT, A: INT>")));
        assertEquals("EMPTY_SCHEMA_NOT_SUPPORTED_FOR_DATASOURCE", refusal(StructType.parse("s ARRAY<STRUCT<>>")));
        assertEquals("CODEC_NOT_AVAILABLE", refusal(StructType.parse("a INT"), "compression", "brotli"));
        assertEquals("INVALID_OPTIONS", refusal(StructType.parse("a INT"), "parquet.page.size", "0"));
    }

    private static String refusal(StructType schema, String... options) {
        return assertThrows(SinterException.class, () -> Written.file(schema, 0, i -> List.of(), options))
                .condition();
    }

    private static void refuses(String what, Consumer<FileMetaData> change) throws IOException {
        byte[] file = Footers.change(LONGS, change);
        assertEquals(
                List.of(0L, 1L),
                Scanned.of(file, Need.of(0, Need.ALL), Scanned.NO_FILTER).column(0));
        SinterException error = assertThrows(SinterException.class, () -> Scanned.of(file));
        assertEquals("UNSUPPORTED_FEATURE", error.condition());
        assertTrue(error.getMessage().contains(what), error.getMessage());
    }

    private static void inNanoseconds(FileMetaData footer) {
        footer.getSchema()
                .get(2)
                .setLogicalType(LogicalType.TIMESTAMP(new TimestampType(true, TimeUnit.NANOS(new NanoSeconds()))));
    }

    private static String date(byte[] file, String mode) {
        Settings settings = Settings.DEFAULTS.with("spark.sql.parquet.datetimeRebaseModeInRead", mode);
        return LocalDate.ofEpochDay(
                        (Long) Scanned.of(file, new ScanRequest(StructType.parse("d DATE"), Need.ALL), settings)
                                .column(0)
                                .get(0))
                .toString();
    }

    private static List<Object> read(byte[] file, ScanRequest request) {
        return Scanned.of(file, request, Settings.DEFAULTS).rows();
    }
}
