package dev.sinter.format.parquet.write;

import static dev.sinter.ErrorCondition.CODEC_NOT_AVAILABLE;

import dev.sinter.SinterException;
import dev.sinter.files.format.FileOptions;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import java.util.List;
import java.util.Locale;

/**
 * How a file is cut up and compressed. A page or a row group ends soon after it reaches either of its limits.
 *
 * @param pageBytes the size of a page before it is compressed, and of a dictionary
 * @param rowGroupBytes the heap that a row group may take until it is written
 */
public record WriteOptions(CompressionCodec codec, int pageRows, int pageBytes, int rowGroupRows, int rowGroupBytes) {
    private static final String CODEC = "compression";
    private static final String PARQUET_CODEC = "parquet.compression";
    private static final String PAGE_ROWS = "parquet.page.row.count.limit";
    private static final String PAGE_BYTES = "parquet.page.size";
    private static final String GROUP_ROWS = "parquet.block.row.count.limit";
    private static final String GROUP_BYTES = "parquet.block.size";

    /** The options that writing follows. */
    public static final List<String> KEYS =
            List.of(CODEC, PARQUET_CODEC, PAGE_ROWS, PAGE_BYTES, GROUP_ROWS, GROUP_BYTES);

    private static final int MAX_PAGE_BYTES = 16 << 20;

    /** Reads Spark's and Apache Parquet's options. */
    public static WriteOptions of(FileOptions options, String defaultCodec) {
        return new WriteOptions(
                codecNamed(
                        options.text(CODEC).orElse(options.text(PARQUET_CODEC).orElse(defaultCodec))),
                size(options, PAGE_ROWS, 20_000),
                Math.max(Long.BYTES, Math.min(size(options, PAGE_BYTES, 1 << 20), MAX_PAGE_BYTES)),
                size(options, GROUP_ROWS, 1 << 20),
                size(options, GROUP_BYTES, 128 << 20));
    }

    /** Returns how Spark ends the name of such a file. */
    public String ending() {
        return switch (codec) {
            case UNCOMPRESSED -> ".parquet";
            case GZIP -> ".gz.parquet";
            case LZ4_RAW -> ".lz4raw.parquet";
            default -> "." + codec.name().toLowerCase(Locale.ROOT) + ".parquet";
        };
    }

    private static int size(FileOptions options, String key, int byDefault) {
        String text = options.text(key).orElse(String.valueOf(byDefault)).strip();
        if (!text.matches("[1-9][0-9]{0,17}")) {
            throw options.invalid(key, "Give a whole number above 0.");
        }
        return (int) Math.min(Long.parseLong(text), Integer.MAX_VALUE);
    }

    private static CompressionCodec codecNamed(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "snappy" -> CompressionCodec.SNAPPY;
            case "zstd" -> CompressionCodec.ZSTD;
            case "gzip" -> CompressionCodec.GZIP;
            // The format has retired the framing that Hadoop gives to lz4, and DuckDB cannot read it.
            case "lz4", "lz4_raw", "lz4raw" -> CompressionCodec.LZ4_RAW;
            case "none", "uncompressed" -> CompressionCodec.UNCOMPRESSED;
            default ->
                throw new SinterException(
                        CODEC_NOT_AVAILABLE,
                        "There is no codec " + name + " for Parquet. Choose snappy, zstd, gzip, lz4_raw or none.");
        };
    }
}
