import org.jspecify.annotations.NullMarked;

@NullMarked
module dev.sinter.memory.agrona {
    requires dev.sinter.spi;
    requires static org.jspecify;
}
