import org.jspecify.annotations.NullMarked;

/** Reads and writes CSV, JSON and plain lines. Nothing is exported. */
@NullMarked
module dev.sinter.format.text {
    requires dev.sinter.files;
    requires com.fasterxml.jackson.core;
    requires com.github.luben.zstd_jni;
    requires univocity.parsers;
    requires static org.jspecify;

    provides dev.sinter.spi.format.Format with
            dev.sinter.format.text.CsvFormat,
            dev.sinter.format.text.JsonFormat,
            dev.sinter.format.text.LinesFormat;
}
