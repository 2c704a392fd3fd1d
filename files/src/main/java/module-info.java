import org.jspecify.annotations.NullMarked;

/** What every file format needs, once. It is exported to Sinter's own formats, which are built after it. */
@NullMarked
@SuppressWarnings("module")
module dev.sinter.files {
    requires transitive dev.sinter.spi;
    requires com.github.luben.zstd_jni;
    requires static org.jspecify;

    exports dev.sinter.files to
            dev.sinter.format.orc,
            dev.sinter.format.parquet,
            dev.sinter.format.text;
    exports dev.sinter.files.columnar to
            dev.sinter.format.orc,
            dev.sinter.format.parquet;
    exports dev.sinter.files.format to
            dev.sinter.format.orc,
            dev.sinter.format.parquet,
            dev.sinter.format.text;
    exports dev.sinter.files.io to
            dev.sinter.format.orc,
            dev.sinter.format.parquet,
            dev.sinter.format.text;
    exports dev.sinter.files.schema to
            dev.sinter.format.orc,
            dev.sinter.format.parquet,
            dev.sinter.format.text;
    exports dev.sinter.files.skip to
            dev.sinter.format.orc,
            dev.sinter.format.parquet,
            dev.sinter.format.text;
}
