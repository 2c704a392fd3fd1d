package dev.sinter.format.parquet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.ConvertedType;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.Statistics;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Statistics that could make a scan lose rows. */
class StatisticsTest {
    @Test
    void looksForNaNAboveTheGreatestNumberUnlessThereIsNone() throws IOException {
        byte[] withNaN = Written.file("d DOUBLE", 3, i -> List.of(i == 1 ? Double.NaN : i));
        byte[] blind = withStatistics(
                withNaN, new Statistics().setMin_value(plain(0.0)).setMax_value(plain(2.0)));
        assertEquals(3, rowsAbove(withNaN, 5.0));
        assertEquals(3, rowsAbove(blind, 5.0));
        assertEquals(
                3,
                rowsAbove(
                        withStatistics(
                                withNaN,
                                new Statistics().setMin(plain(Double.NaN)).setMax(plain(Double.NaN))),
                        -1.0));
        assertEquals(0, rowsAbove(Written.file("d DOUBLE", 3, i -> List.of((double) i)), 5.0));
    }

    @Test
    void takesOldBoundsOnlyOfSignedNumbers() throws IOException {
        byte[] strings = Written.file("s STRING", 2, i -> List.of(Written.text(i == 0 ? "a" : "é")));
        Statistics signed =
                new Statistics().setMin("é".getBytes(StandardCharsets.UTF_8)).setMax(new byte[] {'a'});
        assertEquals(2, rowsAbove(withStatistics(strings, signed), "b"));

        byte[] numbers = withStatistics(
                Written.file("n BIGINT", 2, i -> List.of(i - 1L)),
                new Statistics().setMin(plain(-1L)).setMax(plain(0L)));
        assertEquals(0, rowsAbove(numbers, 5L));
        assertEquals(
                2,
                rowsAbove(
                        Footers.change(
                                numbers, footer -> footer.getSchema().get(1).setConverted_type(ConvertedType.UINT_64)),
                        new BigDecimal(5)));
    }

    @Test
    void takesNewBoundsOnlyInAKnownOrder() throws IOException {
        byte[] file = Written.file("n BIGINT", 2, i -> List.of((long) i));
        assertEquals(0, rowsAbove(file, 5L));
        assertEquals(2, rowsAbove(Footers.change(file, FileMetaData::unsetColumn_orders), 5L));
        assertEquals(
                2,
                rowsAbove(
                        withStatistics(
                                file, new Statistics().setMin_value(new byte[3]).setMax_value(new byte[3])),
                        0L));
    }

    @Test
    void distrustsTheDecimalsOfEarlyArrow() throws IOException {
        byte[] file = Written.file("n DECIMAL(30,0)", 2, i -> List.of(BigInteger.valueOf(i)));
        assertEquals(
                0,
                rowsAbove(
                        Footers.change(file, footer -> footer.setCreated_by("parquet-cpp-arrow version 14.0.1")),
                        BigDecimal.TEN));
        assertEquals(
                2,
                rowsAbove(
                        Footers.change(file, footer -> footer.setCreated_by("parquet-cpp version 1.5.1")),
                        BigDecimal.TEN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"z", "é", "€", "😀", "\u007f", "ÿ"})
    void cutsLongBoundsToWellFormedTextAroundTheValue(String character) throws IOException {
        byte[] value = ("a" + character.repeat(100)).getBytes(StandardCharsets.UTF_8);
        Statistics statistics = firstChunk(Footers.of(Written.file("s STRING", 1, i -> List.of(value))))
                .getStatistics();
        assertTrue(Arrays.compareUnsigned(statistics.getMin_value(), value) < 0);
        assertTrue(Arrays.compareUnsigned(statistics.getMax_value(), value) > 0);
        for (byte[] bound : List.of(statistics.getMin_value(), statistics.getMax_value())) {
            assertTrue(bound.length <= 64);
            assertArrayEquals(bound, new String(bound, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
        }
    }

    private static int rowsAbove(byte[] file, Object value) {
        return Scanned.of(file, Need.ALL, new ScanFilter.Compare(List.of(0), ScanFilter.Comparison.GREATER, value))
                .rows()
                .size();
    }

    private static byte[] withStatistics(byte[] file, Statistics statistics) throws IOException {
        return Footers.change(file, footer -> firstChunk(footer).setStatistics(statistics));
    }

    private static ColumnMetaData firstChunk(FileMetaData footer) {
        return footer.getRow_groups().get(0).getColumns().get(0).getMeta_data();
    }

    private static byte[] plain(Number value) {
        long bits = value instanceof Double number ? Double.doubleToLongBits(number) : value.longValue();
        return ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(bits)
                .array();
    }
}
