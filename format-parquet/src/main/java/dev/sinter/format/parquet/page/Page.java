package dev.sinter.format.parquet.page;

import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.HybridDecoder;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * A decompressed page. Its decoders and cursor move on as it is read.
 *
 * @param position where its header lies in the file
 * @param entries how many entries it has; for a dictionary, how many values
 */
public record Page(
        long position,
        int entries,
        HybridDecoder repetitions,
        HybridDecoder definitions,
        Encoding encoding,
        ByteInput values) {
    /** Returns the pool's array that holds it. */
    public byte[] buffer() {
        return values.bytes();
    }

    /** Returns whether its values are ids in the chunk's dictionary. */
    public boolean hasIds() {
        return holdsIds(encoding);
    }

    public static boolean holdsIds(@Nullable Encoding encoding) {
        return encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY;
    }
}
