package dev.sinter;

/** How the cache of compiled statements has fared. Only Sinter implements this interface. */
public interface CacheStatistics {
    /** Returns how many statements were found compiled. */
    long hits();

    /** Returns how many statements had to be compiled. */
    long misses();

    /** Returns how many statements were dropped to make room. */
    long evictions();

    /** Returns how many statements the cache holds. */
    int size();
}
