package dev.sinter.format.text.io;

import static dev.sinter.ErrorCondition.CODEC_NOT_AVAILABLE;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import dev.sinter.SinterException;
import dev.sinter.files.io.ZstdLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** How a file is compressed, which the ending of its name tells. */
public enum Codec {
    NONE(""),
    GZIP(".gz"),
    ZSTD(".zst");

    private static final int BUFFER_BYTES = 64 << 10;
    private static final Pattern OTHER_ENDING = Pattern.compile("\\.(bz2|deflate|lz4|lzo|snappy|xz|zip)$");

    private final String ending;

    Codec(String ending) {
        this.ending = ending;
    }

    /** Returns the codec that a name ends in. */
    public static Codec ofName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(GZIP.ending) ? GZIP : lower.endsWith(ZSTD.ending) ? ZSTD : NONE;
    }

    /** Returns a name in lower case, and without the ending of any codec. */
    public static String plainName(String name) {
        String lower = OTHER_ENDING.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
        return lower.substring(0, lower.length() - ofName(lower).ending.length());
    }

    /** Refuses a name that ends as the files of some other codec do. */
    public static void requireKnown(String location) {
        Matcher other = OTHER_ENDING.matcher(location.toLowerCase(Locale.ROOT));
        if (other.find()) {
            throw new SinterException(
                    CODEC_NOT_AVAILABLE,
                    "Text that is compressed as " + other.group(1) + " is not supported: " + location
                            + ". Use gzip or zstd.");
        }
    }

    static Codec named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "none", "uncompressed" -> NONE;
            case "gzip" -> GZIP;
            case "zstd" -> ZSTD;
            default ->
                throw new SinterException(
                        CODEC_NOT_AVAILABLE, "Text cannot be compressed as " + name + ". Choose none, gzip or zstd.");
        };
    }

    String ending() {
        return ending;
    }

    InputStream decompress(InputStream in) throws IOException {
        return switch (this) {
            case NONE -> in;
            case GZIP -> new GZIPInputStream(in, BUFFER_BYTES);
            case ZSTD -> {
                ZstdLibrary.require();
                yield new ZstdInputStreamNoFinalizer(in);
            }
        };
    }

    OutputStream compress(OutputStream out) throws IOException {
        return switch (this) {
            case NONE -> out;
            case GZIP -> new GZIPOutputStream(out, BUFFER_BYTES);
            case ZSTD -> {
                ZstdLibrary.require();
                yield new ZstdOutputStreamNoFinalizer(out).setChecksum(true);
            }
        };
    }
}
