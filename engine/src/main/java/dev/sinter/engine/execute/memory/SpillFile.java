package dev.sinter.engine.execute.memory;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32C;

/** A file to which any thread may add pages, and from which any may read them back. */
final class SpillFile {
    /** A channel copies through a native buffer of the size of the request, which its thread then keeps. */
    private static final int MAX_AT_ONCE = MemoryPool.LARGEST_PAGE;

    /** Where a page lies. */
    record Extent(SpillFile file, long position, int length, int checksum) {
        void readInto(byte[] target) {
            file.read(this, target);
        }
    }

    private final SpillFolder owner;
    private final Path folder;
    private final FileChannel channel;
    private final String operator;
    private final AtomicLong size = new AtomicLong();

    SpillFile(SpillFolder owner, Path folder, FileChannel channel, String operator) {
        this.owner = owner;
        this.folder = folder;
        this.channel = channel;
        this.operator = operator;
    }

    Extent write(byte[] bytes, int length) {
        owner.reserve(length, operator);
        long position = size.getAndAdd(length);
        try {
            for (int done = 0; done < length; ) {
                done += channel.write(
                        ByteBuffer.wrap(bytes, done, Math.min(MAX_AT_ONCE, length - done)), position + done);
            }
        } catch (IOException e) {
            throw owner.cannotWrite(operator, e);
        }
        return new Extent(this, position, length, checksum(bytes, length));
    }

    private void read(Extent extent, byte[] target) {
        try {
            for (int done = 0; done < extent.length; ) {
                int count = channel.read(
                        ByteBuffer.wrap(target, done, Math.min(MAX_AT_ONCE, extent.length - done)),
                        extent.position + done);
                if (count < 0) {
                    throw new EOFException("the file is cut short");
                }
                done += count;
            }
            if (checksum(target, extent.length) != extent.checksum) {
                throw new IOException("the bytes are not those that were written");
            }
        } catch (IOException e) {
            throw owner.cannotRead(operator, e);
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }

    void close() {
        owner.release(size.getAndSet(0));
        try {
            channel.close();
        } catch (IOException nothingIsLost) {
            // No byte of it is wanted any more.
        }
        SpillFolder.removeIfEmpty(folder);
    }
}
