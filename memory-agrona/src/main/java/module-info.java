import org.jspecify.annotations.NullMarked;

/** Unsafe rows, arrays and maps on Agrona buffers, on and off the heap. */
@NullMarked
module dev.sinter.memory.agrona {
    requires dev.sinter.spi;
    requires jdk.unsupported;
    requires org.agrona.core;
    requires static org.jspecify;

    provides dev.sinter.spi.memory.MemoryProvider with
            dev.sinter.memory.agrona.AgronaMemory;
}
