import org.jspecify.annotations.NullMarked;

/** Spark's sketch functions. DataSketches is bundled under {@code shaded}; nothing is exported. */
@NullMarked
module dev.sinter.functions.sketches {
    requires dev.sinter.spi;
    requires java.logging;
    requires jdk.unsupported;
    requires static org.jspecify;

    provides dev.sinter.spi.function.FunctionProvider with
            dev.sinter.functions.sketches.SketchFunctions;
}
