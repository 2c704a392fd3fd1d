package dev.sinter.spi.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A range of a file's bytes, as an engine that divides files without opening them hands it to a task. Slices that tile a
 * file have each of its rows once.
 *
 * @param constants the values of a request's last columns, which the file does not store, as {@link dev.sinter.Row#get}
 *     gives them
 */
public record FileSlice(Storage.Entry file, long start, long length, List<@Nullable Object> constants) {}
