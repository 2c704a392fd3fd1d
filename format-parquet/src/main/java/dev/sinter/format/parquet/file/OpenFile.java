package dev.sinter.format.parquet.file;

import dev.sinter.files.io.InputFile;

/** An open file, with the codecs and the buffers that its columns share. It serves one thread. */
public record OpenFile(InputFile input, BufferPool buffers, Decompressor decompressor) implements AutoCloseable {
    public OpenFile(InputFile input) {
        this(input, new BufferPool(input), new Decompressor());
    }

    public String location() {
        return input.location();
    }

    /** Frees the codecs. The input is left to whoever opened it. */
    @Override
    public void close() {
        decompressor.close();
    }
}
