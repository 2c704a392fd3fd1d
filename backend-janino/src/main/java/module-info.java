import org.jspecify.annotations.NullMarked;

@NullMarked
module dev.sinter.backend.janino {
    requires dev.sinter.spi;
    requires static org.jspecify;
}
