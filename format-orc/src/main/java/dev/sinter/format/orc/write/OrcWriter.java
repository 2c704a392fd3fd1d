package dev.sinter.format.orc.write;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.format.orc.shaded.hadoop.conf.Configuration;
import dev.sinter.format.orc.shaded.hadoop.fs.FSDataOutputStream;
import dev.sinter.format.orc.shaded.hadoop.fs.Path;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import dev.sinter.format.orc.shaded.orc.CompressionKind;
import dev.sinter.format.orc.shaded.orc.InMemoryKeystore;
import dev.sinter.format.orc.shaded.orc.OrcFile;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.format.orc.shaded.orc.Writer;
import dev.sinter.format.orc.shaded.orc.impl.MemoryManagerImpl;
import dev.sinter.format.orc.shaded.orc.impl.PhysicalFsWriter;
import dev.sinter.format.orc.shaded.orc.impl.WriterImpl;
import dev.sinter.format.orc.shaded.orc.impl.writer.WriterEncryptionVariant;
import dev.sinter.spi.format.RowWriter;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/** Gathers rows into ORC core's batches, which are bounded in rows and in bytes. */
public final class OrcWriter implements RowWriter {
    private static final long MAX_STRIPE_BYTES = 64 << 20;
    private static final int MAX_BATCH_ROWS = 1024;
    private static final int MAX_BATCH_BYTES = 4 << 20;
    private static final int FIRST_CAPACITY = 16;

    private final Writer writer;
    private final VectorizedRowBatch batch;
    private final ColumnWriter.Fields columns;
    private long batchBytes;

    private OrcWriter(StructType schema, Writer writer) {
        this.writer = writer;
        this.batch = writer.getSchema().createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, FIRST_CAPACITY);
        this.columns = new ColumnWriter.Fields(schema, batch.cols, "");
    }

    public static RowWriter create(StructType schema, OutputStream out, String codec) throws IOException {
        Configuration configuration = new Configuration();
        // The stripe's size is checked after every batch, however few rows that has.
        configuration.set("orc.rows.between.memory.checks", "1");
        OrcFile.WriterOptions options = OrcFile.writerOptions(configuration)
                .setSchema(OrcTypes.of(schema))
                .compress(compression(codec))
                .stripeSize(Math.min(MAX_STRIPE_BYTES, Runtime.getRuntime().maxMemory() / 8))
                .setProlepticGregorian(true);
        return new OrcWriter(schema, open(out, options));
    }

    /** Starts ORC core's writer on a stream, away from Hadoop's files and keys and from any other writer's memory. */
    public static Writer open(OutputStream out, OrcFile.WriterOptions options) throws IOException {
        options.blockPadding(false)
                .memory(new MemoryManagerImpl(Long.MAX_VALUE))
                .setKeyProvider(new InMemoryKeystore());
        options.physicalWriter(
                new PhysicalFsWriter(new FSDataOutputStream(out), options, new WriterEncryptionVariant[0]));
        return new WriterImpl(null, new Path("the output"), options);
    }

    private static CompressionKind compression(String codec) {
        return switch (codec.strip().toLowerCase(Locale.ROOT)) {
            case "zstd" -> CompressionKind.ZSTD;
            case "zlib" -> CompressionKind.ZLIB;
            case "snappy" -> CompressionKind.SNAPPY;
            case "lz4" -> CompressionKind.LZ4;
            case "lzo" -> CompressionKind.LZO;
            case "none", "uncompressed" -> CompressionKind.NONE;
            default ->
                throw new SinterException(
                        "CODEC_NOT_AVAILABLE",
                        "There is no codec " + codec + " for ORC. Choose zstd, zlib, snappy, lz4, lzo or none.");
        };
    }

    @Override
    public void write(Row row) throws IOException {
        byte[] bytes = row.toBytes();
        columns.write(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), 0, batch.size++);
        batchBytes += bytes.length;
        if (batch.size == MAX_BATCH_ROWS || batchBytes >= MAX_BATCH_BYTES) {
            flush();
        }
    }

    private void flush() throws IOException {
        writer.addRowBatch(batch);
        batch.reset();
        batchBytes = 0;
    }

    @Override
    public void finish() throws IOException {
        flush();
        writer.close();
    }
}
