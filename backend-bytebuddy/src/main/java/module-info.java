import org.jspecify.annotations.NullMarked;

@NullMarked
module dev.sinter.backend.bytebuddy {
    requires dev.sinter.spi;
    requires static org.jspecify;
}
