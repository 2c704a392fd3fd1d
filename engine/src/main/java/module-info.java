import org.jspecify.annotations.NullMarked;

/** Parses, analyzes, optimizes, lowers and runs statements. Users reach it only through the API. */
@NullMarked
module dev.sinter.engine {
    requires com.fasterxml.jackson.core;
    requires dev.sinter.spi;
    requires java.xml;
    requires univocity.parsers;
    requires static org.jspecify;

    uses dev.sinter.spi.backend.Backend;
    uses dev.sinter.spi.collation.CollationProvider;
    uses dev.sinter.spi.format.Format;
    uses dev.sinter.spi.function.FunctionProvider;
    uses dev.sinter.spi.input.InputAdapter;
    uses dev.sinter.spi.memory.MemoryProvider;

    provides dev.sinter.Sinter.Builder with
            dev.sinter.engine.session.SessionBuilder;
    provides dev.sinter.internal.SqlParser with
            dev.sinter.engine.session.ParserService;
}
