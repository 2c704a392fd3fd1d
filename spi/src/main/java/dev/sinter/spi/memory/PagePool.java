package dev.sinter.spi.memory;

/** Pages of one size, in which operators keep rows. Those that are given back are used again. Thread-safe. */
public interface PagePool {
    /** Returns a page whose content is undefined. */
    byte[] take();

    /** Takes back a page that nothing refers to any more. */
    void giveBack(byte[] page);

    /** Lets go of idle pages until there are at most so many. */
    void trim(long pages);
}
