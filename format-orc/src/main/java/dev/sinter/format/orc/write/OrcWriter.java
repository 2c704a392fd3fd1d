package dev.sinter.format.orc.write;

import static dev.sinter.ErrorCondition.CODEC_NOT_AVAILABLE;

import dev.sinter.SinterException;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.files.io.ZstdLibrary;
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
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes the ORC files of one table, through ORC core's writer. */
public final class OrcWriter implements FormatWriter {
    private static final long MAX_STRIPE_BYTES = 64 << 20;
    /** About what ORC core takes for a dictionary, however few values it has. */
    private static final long DICTIONARY_BYTES = 128 << 10;

    private final StructType schema;
    private final TypeDescription stored;
    private final CompressionKind compression;

    public OrcWriter(StructType schema, String codec) {
        this.schema = schema;
        this.stored = OrcTypes.of(schema);
        this.compression = compression(codec);
    }

    @Override
    public String ending() {
        return compression == CompressionKind.NONE
                ? ".orc"
                : "." + compression.name().toLowerCase(Locale.ROOT) + ".orc";
    }

    @Override
    public BatchWriter open(OutputStream out, long memoryBytes) throws IOException {
        Configuration configuration = new Configuration();
        // The stripe's size is checked after every batch, however few rows that has.
        configuration.set("orc.rows.between.memory.checks", "1");
        if (memoryBytes / (stored.getMaximumId() + 1) < DICTIONARY_BYTES) {
            configuration.set("orc.dictionary.key.threshold", "0");
        }
        OrcFile.WriterOptions options = OrcFile.writerOptions(configuration)
                .setSchema(stored.clone())
                .compress(compression)
                .stripeSize(Math.min(MAX_STRIPE_BYTES, memoryBytes))
                // Spark has ORC core convert a proleptic file to this calendar, which loses the era.
                .setProlepticGregorian(false);
        return new Batches(schema, open(out, options));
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
            case "zstd" -> {
                ZstdLibrary.require();
                yield CompressionKind.ZSTD;
            }
            case "zlib" -> CompressionKind.ZLIB;
            case "snappy" -> CompressionKind.SNAPPY;
            case "lz4" -> CompressionKind.LZ4;
            case "lzo" -> CompressionKind.LZO;
            case "none", "uncompressed" -> CompressionKind.NONE;
            default ->
                throw new SinterException(
                        CODEC_NOT_AVAILABLE,
                        "There is no codec " + codec + " for ORC. Choose zstd, zlib, snappy, lz4, lzo or none.");
        };
    }

    private static final class Batches implements BatchWriter {
        private final Writer writer;
        private final VectorizedRowBatch batch;
        private final List<ColumnWriter> columns = new ArrayList<>();

        Batches(StructType schema, Writer writer) {
            this.writer = writer;
            this.batch = new VectorizedRowBatch(schema.size(), 0);
            for (StructField field : schema.fields()) {
                ColumnWriter column = new ColumnWriter(field.type(), field.name());
                batch.cols[columns.size()] = column.target();
                columns.add(column);
            }
        }

        @Override
        public void write(StructVector source, int rows) throws IOException {
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i).copy(source.child(i), rows);
            }
            batch.size = rows;
            try {
                writer.addRowBatch(batch);
            } catch (IOException e) {
                // ORC core wraps whatever goes wrong, even the end of the heap.
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e;
            }
        }

        @Override
        public void finish() throws IOException {
            writer.close();
        }
    }
}
