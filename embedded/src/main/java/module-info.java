/** Sinter as one module that needs no other, and that sits beside any version of the libraries within it. */
module dev.sinter.embedded {
    requires java.xml;
    requires jdk.unsupported;
    requires static org.jspecify;

    exports dev.sinter;
    exports dev.sinter.spi.collation;
    exports dev.sinter.spi.format;
    exports dev.sinter.spi.function;
    exports dev.sinter.spi.input;
    exports dev.sinter.spi.vector;
    exports dev.sinter.types;

    uses dev.sinter.Sinter.Builder;
    uses dev.sinter.internal.SqlParser;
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
    provides dev.sinter.spi.backend.Backend with
            dev.sinter.backend.bytebuddy.ByteBuddyBackend;
    provides dev.sinter.spi.memory.MemoryProvider with
            dev.sinter.memory.agrona.AgronaMemory;
}
