import org.jspecify.annotations.NullMarked;

@NullMarked
module dev.sinter.engine {
    requires dev.sinter.spi;
    requires static org.jspecify;
}
