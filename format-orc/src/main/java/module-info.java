import org.jspecify.annotations.NullMarked;

@NullMarked
module dev.sinter.format.orc {
    requires dev.sinter.spi;
    requires static org.jspecify;
}
