package dev.sinter.format.parquet.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.MemoryLimit;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.format.parquet.shaded.thrift.TBase;
import dev.sinter.format.parquet.shaded.thrift.TConfiguration;
import dev.sinter.format.parquet.shaded.thrift.TException;
import dev.sinter.format.parquet.shaded.thrift.protocol.TCompactProtocol;
import dev.sinter.format.parquet.shaded.thrift.transport.TTransport;
import dev.sinter.format.parquet.shaded.thrift.transport.TTransportException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Reads and writes the messages of Parquet's metadata, in Thrift's compact protocol. */
public final class Thrift {
    /** How much of a message that stands alone, such as the footer, is read at once. */
    private static final int READ_AHEAD = 1 << 20;

    private Thrift() {}

    /** Fills a message from a range of a file; {@code what} names it in an error. */
    public static <T extends TBase<?, ?>> T read(T message, InputFile file, long position, long length, String what)
            throws IOException {
        return read(message, new RangeInput(file, position, length, READ_AHEAD, what), what);
    }

    /** Fills a message from the next bytes. No string or list is allocated that those bytes could not fill. */
    public static <T extends TBase<?, ?>> T read(T message, RangeInput input, String what) throws IOException {
        try {
            message.read(new TCompactProtocol(new Source(input, what)));
            return message;
        } catch (TException e) {
            if (e.getCause() instanceof IOException cause && !(cause instanceof DamageException)) {
                throw cause;
            }
            throw new DamageException(what + " is damaged or cut short");
        }
    }

    public static byte[] toBytes(TBase<?, ?> message) {
        Sink sink = new Sink();
        try {
            message.write(new TCompactProtocol(sink));
        } catch (TException e) {
            throw new IllegalStateException("incomplete metadata", e);
        }
        return sink.out.toByteArray();
    }

    /** Thrift's own transport over streams would need a logging library, and does not know how much is left. */
    private abstract static class Transport extends TTransport {
        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void open() {}

        @Override
        public void close() {}

        /** This limits how deep the fields that a reader does not know may nest. */
        @Override
        public TConfiguration getConfiguration() {
            return TConfiguration.DEFAULT;
        }

        @Override
        public void updateKnownMessageSize(long size) {}

        @Override
        public void resetMessageSizeAndConsumedBytes(long size) {}

        @Override
        public void checkReadBytesAvailable(long count) throws TTransportException {}

        @Override
        public int read(byte[] target, int offset, int length) throws TTransportException {
            throw new TTransportException("not for reading");
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws TTransportException {
            throw new TTransportException("not for writing");
        }
    }

    private static final class Source extends Transport {
        private final RangeInput input;
        private final String what;

        Source(RangeInput input, String what) {
            this.input = input;
            this.what = what;
        }

        @Override
        public void checkReadBytesAvailable(long count) throws TTransportException {
            try {
                input.require(count);
                if (count > MemoryLimit.metadataBytes()) {
                    throw ReadErrors.overMemoryLimit(input.location(), what + " takes", MemoryLimit.bytes());
                }
            } catch (IOException e) {
                throw new TTransportException(e);
            }
        }

        @Override
        public int read(byte[] target, int offset, int length) throws TTransportException {
            try {
                input.read(target, offset, length);
                return length;
            } catch (IOException e) {
                throw new TTransportException(e);
            }
        }
    }

    private static final class Sink extends Transport {
        final ByteArrayOutputStream out = new ByteArrayOutputStream();

        @Override
        public void write(byte[] bytes, int offset, int length) {
            out.write(bytes, offset, length);
        }
    }
}
