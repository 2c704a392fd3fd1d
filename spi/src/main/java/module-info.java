import org.jspecify.annotations.NullMarked;

/** What providers write against: the code tree and its splitter, and the contracts of each kind of provider. */
@NullMarked
@SuppressWarnings("module")
module dev.sinter.spi {
    requires transitive dev.sinter.api;
    requires static org.jspecify;

    exports dev.sinter.spi.backend;
    exports dev.sinter.spi.cluster;
    exports dev.sinter.spi.code;
    exports dev.sinter.spi.collation;
    exports dev.sinter.spi.format;
    exports dev.sinter.spi.fragment to
            dev.sinter.engine;
    exports dev.sinter.spi.function;
    exports dev.sinter.spi.input;
    exports dev.sinter.spi.memory;
    exports dev.sinter.spi.split;
    exports dev.sinter.spi.vector;
}
