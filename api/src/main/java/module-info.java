import org.jspecify.annotations.NullMarked;

/** What users write against: types, expressions, plans, rows, errors and {@link dev.sinter.Sinter}. */
@NullMarked
module dev.sinter.api {
    requires static org.jspecify;

    exports dev.sinter;
    exports dev.sinter.types;
    exports dev.sinter.internal.sql to
            dev.sinter.engine;
    exports dev.sinter.internal.syntax to
            dev.sinter.engine;
    exports dev.sinter.internal.variant to
            dev.sinter.engine;
    exports dev.sinter.internal.text to
            dev.sinter.engine;
    exports dev.sinter.internal to
            dev.sinter.engine,
            dev.sinter.memory.agrona,
            dev.sinter.spi;

    uses dev.sinter.Sinter.Builder;
    uses dev.sinter.internal.SqlParser;
}
