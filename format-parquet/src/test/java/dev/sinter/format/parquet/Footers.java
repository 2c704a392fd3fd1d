package dev.sinter.format.parquet;

import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;

/** Reads and replaces the footers of files in memory. */
final class Footers {
    private Footers() {}

    static byte[] append(byte[] body, FileMetaData footer) throws IOException {
        return append(body, Thrift.toBytes(footer));
    }

    static byte[] append(byte[] body, byte[] footer) {
        return ByteBuffer.allocate(body.length + footer.length + 8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(body)
                .put(footer)
                .putInt(footer.length)
                .putInt(Footer.MAGIC)
                .array();
    }

    /** Returns all that comes before the footer. */
    static byte[] body(byte[] file) {
        return Arrays.copyOf(file, file.length - 8 - Words.getInt(file, file.length - 8));
    }

    static FileMetaData of(byte[] file) throws IOException {
        int start = body(file).length;
        try (InputFile open = new MemoryFile(file).open()) {
            return Thrift.read(new FileMetaData(), open, start, file.length - start, "the footer");
        }
    }

    static byte[] change(byte[] file, Consumer<FileMetaData> change) throws IOException {
        FileMetaData footer = of(file);
        change.accept(footer);
        return append(body(file), footer);
    }
}
