package dev.sinter.files.format;

/**
 * A piece of a file, from {@code start} to before {@code end} in units that its format chooses, such as rows or bytes.
 *
 * @param storedBytes roughly how much of the file it takes
 */
public record FileRange(long start, long end, long storedBytes) {}
