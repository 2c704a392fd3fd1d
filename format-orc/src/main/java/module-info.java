import org.jspecify.annotations.NullMarked;

/** Reads and writes ORC files. ORC core is bundled under {@code shaded}; nothing is exported. */
@NullMarked
module dev.sinter.format.orc {
    requires dev.sinter.files;
    requires com.github.luben.zstd_jni;
    requires java.logging;
    requires java.management;
    requires java.sql;
    requires jdk.unsupported;
    requires static org.jspecify;

    provides dev.sinter.spi.format.Format with
            dev.sinter.format.orc.OrcFormat;
}
