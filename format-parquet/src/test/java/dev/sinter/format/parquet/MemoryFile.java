package dev.sinter.format.parquet;

import dev.sinter.files.io.InputFile;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A storage of one file, which notes the bytes that are read. */
final class MemoryFile implements Storage {
    static final String NAME = "memory.parquet";

    final BitSet bytesRead = new BitSet();
    private final byte[] bytes;

    MemoryFile(byte[] bytes) {
        this.bytes = bytes;
    }

    InputFile open() throws IOException {
        return new InputFile(this, find(NAME).orElseThrow(), count -> {});
    }

    @Override
    public Optional<Entry> find(String location) {
        return location.equals(NAME) ? Optional.of(new Entry(NAME, false, bytes.length, "")) : Optional.empty();
    }

    @Override
    public List<Entry> list(Entry folder) {
        return List.of();
    }

    @Override
    public Input open(Entry file) {
        return new Input() {
            @Override
            public void read(long position, byte[] target, int offset, int length) {
                System.arraycopy(bytes, Math.toIntExact(position), target, offset, length);
                bytesRead.set((int) position, (int) position + length);
            }

            @Override
            public void close() {}
        };
    }
}
