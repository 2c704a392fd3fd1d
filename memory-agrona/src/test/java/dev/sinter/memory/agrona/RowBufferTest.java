package dev.sinter.memory.agrona;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.SinterException;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RowBufferTest {
    private final RowBuffer buffer = new AgronaMemory().newBuffer();

    @Test
    void appendsAnySliceAndPadsItWithZeros() {
        Random random = new Random(1);
        byte[] source = new byte[80];
        random.nextBytes(source);
        for (int offset = 0; offset <= source.length; offset++) {
            for (int length = 0; offset + length <= source.length; length++) {
                soil();
                buffer.append(source, offset, length);
                byte[] slice = Arrays.copyOfRange(source, offset, offset + length);
                assertArrayEquals(Arrays.copyOf(slice, (int) RowLayout.padded(length)), content());
            }
        }
    }

    @Test
    void appendsFromItselfWhileGrowing() {
        buffer.append("abcdefgh".getBytes(StandardCharsets.UTF_8), 0, 8);
        for (int i = 0; i < 10; i++) {
            buffer.append(buffer.array(), 0, buffer.size());
        }
        assertEquals("abcdefgh".repeat(1024), new String(content(), StandardCharsets.UTF_8));
    }

    @Test
    void arraysKeepNothingOfWhatWasWrittenBefore() {
        long[] integers = new Random(2).longs(200).toArray();
        for (int width : new int[] {1, 2, 4, 8}) {
            for (int length = 0; length < 140; length++) {
                soil();
                int header = RowLayout.arrayHeaderBytes(length);
                buffer.putIntegers(buffer.startArray(length, width) + header, width, integers, 3, length);

                byte[] expected = new byte[header + (int) RowLayout.padded((long) length * width)];
                expected[0] = (byte) length;
                for (int i = 0; i < length * width; i++) {
                    expected[header + i] = (byte) (integers[3 + i / width] >> (i % width * 8));
                }
                assertArrayEquals(expected, content());
            }
        }
    }

    @Test
    void putsRunsOfFractions() {
        double[] fractions = new Random(3).doubles(50).toArray();
        for (int count : new int[] {0, 5, 40}) {
            buffer.truncate(0);
            buffer.putFractions(buffer.reserve(count * 8), 8, fractions, 2, count);
            buffer.putFractions(buffer.reserve(count * 4), 4, fractions, 2, count);
            ByteBuffer written = ByteBuffer.wrap(content()).order(ByteOrder.LITTLE_ENDIAN);
            for (int i = 0; i < count; i++) {
                assertEquals(fractions[2 + i], written.getDouble(i * 8));
                assertEquals((float) fractions[2 + i], written.getFloat(count * 8 + i * 4));
            }
        }
    }

    @Test
    void refusesSizesNearAndPastTwoGigabytes() {
        buffer.reserve(16);
        List<Executable> additions = List.of(
                () -> buffer.reserve(AgronaRowBuffer.MAX_SIZE - 8),
                () -> buffer.reserve(Integer.MAX_VALUE),
                () -> buffer.reserve(-8),
                () -> buffer.startRow(1 << 29),
                () -> buffer.startArray(1 << 29, 8),
                () -> buffer.startArray(Integer.MAX_VALUE, 1),
                () -> buffer.startArray(-1, 1),
                () -> buffer.append(new byte[64], 0, -1));
        for (Executable addition : additions) {
            assertEquals(
                    "ROW_TOO_LARGE",
                    assertThrows(SinterException.class, addition).condition());
            assertEquals(16, buffer.size());
        }
    }

    @Test
    void allowsTheLastByteBelowTheLimit() {
        assertEquals(AgronaRowBuffer.MAX_SIZE, AgronaRowBuffer.checkSize(AgronaRowBuffer.MAX_SIZE));
        assertThrows(SinterException.class, () -> AgronaRowBuffer.checkSize(AgronaRowBuffer.MAX_SIZE + 1L));
    }

    @Test
    void catchesAStrayWriteWhenAssertionsAreOn() {
        buffer.reserve(8);
        assertThrows(IndexOutOfBoundsException.class, () -> buffer.putInt(6, 0, 0));
        assertThrows(IndexOutOfBoundsException.class, () -> buffer.putByte(-1, 0, 0));
    }

    private void soil() {
        Arrays.fill(buffer.array(), (byte) -1);
        buffer.truncate(0);
    }

    private byte[] content() {
        return Arrays.copyOf(buffer.array(), buffer.size());
    }
}
