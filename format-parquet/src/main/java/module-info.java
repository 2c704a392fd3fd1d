import org.jspecify.annotations.NullMarked;

/** Reads and writes Parquet files. Parts of Apache Parquet are bundled under {@code shaded}; nothing is exported. */
@NullMarked
module dev.sinter.format.parquet {
    requires dev.sinter.files;
    requires com.fasterxml.jackson.core;
    requires com.github.luben.zstd_jni;
    requires jdk.unsupported;
    requires static org.jspecify;

    provides dev.sinter.spi.format.Format with
            dev.sinter.format.parquet.ParquetFormat;
}
