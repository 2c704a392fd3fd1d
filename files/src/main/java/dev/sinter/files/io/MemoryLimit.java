package dev.sinter.files.io;

/** How much memory a file can make a reader take, whatever sizes it claims. */
public final class MemoryLimit {
    /** Roughly how much larger the objects of metadata are than its bytes. */
    private static final int HEAP_PER_METADATA_BYTE = 8;

    private MemoryLimit() {}

    /** Returns the most bytes that a reader may spend on all its pages and dictionaries. */
    public static long heapShare() {
        return Runtime.getRuntime().maxMemory() / 3;
    }

    /** Returns the most bytes that a reader may spend on one page, or on one row. */
    public static long bytes() {
        return Math.min(heapShare(), 1 << 30);
    }

    /** Returns the most bytes that a footer, or a part of other metadata, may take in the file. */
    public static long metadataBytes() {
        return bytes() / HEAP_PER_METADATA_BYTE;
    }
}
