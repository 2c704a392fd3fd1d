package dev.sinter.format.parquet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.decode.SnappyDecoder;
import dev.sinter.format.parquet.shaded.airlift.compress.snappy.SnappyDecompressor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares Sinter's decoder with aircompressor's, on blocks that no compressor would choose to write too. */
class SnappyDecoderTest {
    @Test
    void agreesOnRandomElementsAndOnChangedOnes() {
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            ByteBuffer elements =
                    ByteBuffer.allocate(20_000).order(ByteOrder.LITTLE_ENDIAN).position(2);
            int size = 0;
            for (int count = random.nextInt(40); count > 0; count--) {
                size += size == 0 || random.nextInt(3) == 0
                        ? addLiteral(random, elements)
                        : addCopy(random, elements, size);
            }
            byte[] block = Arrays.copyOf(
                    elements.put(0, (byte) (size | 0x80))
                            .put(1, (byte) (size >>> 7))
                            .array(),
                    elements.position());
            assertNotNull(decode(block, size));
            assertArrayEquals(reference(block, size), decode(block, size));

            block[random.nextInt(block.length)] = (byte) random.nextInt(256);
            byte[] changed = decode(block, size);
            if (changed != null) {
                assertArrayEquals(reference(block, size), changed);
            }
        }
    }

    private static int addLiteral(Random random, ByteBuffer block) {
        byte[] bytes = new byte[1 + random.nextInt(random.nextBoolean() ? 20 : 200)];
        random.nextBytes(bytes);
        int lengthBytes = random.nextInt(bytes.length > 60 ? 1 : 0, random.nextBoolean() ? 2 : 5);
        block.put((byte) ((lengthBytes == 0 ? bytes.length - 1 : 59 + lengthBytes) << 2));
        block.putInt(block.position(), bytes.length - 1)
                .position(block.position() + lengthBytes)
                .put(bytes);
        return bytes.length;
    }

    private static int addCopy(Random random, ByteBuffer block, int written) {
        int offset = 1 + random.nextInt(Math.min(written, random.nextBoolean() ? 20 : 2047));
        int kind = random.nextInt(1, 4);
        int length = kind == 1 ? random.nextInt(4, 12) : random.nextInt(1, 65);
        switch (kind) {
            case 1 ->
                block.put((byte) (offset >>> 8 << 5 | (length - 4) << 2 | kind)).put((byte) offset);
            case 2 -> block.put((byte) ((length - 1) << 2 | kind)).putShort((short) offset);
            default -> block.put((byte) ((length - 1) << 2 | kind)).putInt(offset);
        }
        return length;
    }

    /** Returns null for a block that is refused. The output follows other bytes, as it does a page's levels. */
    private static byte[] decode(byte[] block, int size) {
        int before = 3000;
        byte[] target = new byte[before + size + SnappyDecoder.workSpace(block.length) + Words.PADDING];
        try {
            SnappyDecoder.decode(block, 0, block.length, target, before, size);
            return Arrays.copyOfRange(target, before, before + size);
        } catch (DamageException e) {
            return null;
        }
    }

    private static byte[] reference(byte[] block, int size) {
        byte[] output = new byte[size];
        assertEquals(size, new SnappyDecompressor().decompress(block, 0, block.length, output, 0, size));
        return output;
    }
}
