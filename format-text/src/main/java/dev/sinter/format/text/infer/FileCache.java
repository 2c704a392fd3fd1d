package dev.sinter.format.text.infer;

import dev.sinter.files.io.InputFile;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a pass over each file has found, kept while the file is unchanged. Thread-safe. */
public final class FileCache<T> {
    /** Learns something of a file. */
    public interface Pass<T> {
        T run() throws IOException;
    }

    private record Finding<T>(Storage.Entry file, T value) {}

    private final Map<String, Finding<T>> findings = new ConcurrentHashMap<>();

    public T get(InputFile input, Pass<T> pass) throws IOException {
        Finding<T> known = findings.get(input.location());
        if (known == null || !known.file.equals(input.entry())) {
            known = new Finding<>(input.entry(), pass.run());
            findings.put(input.location(), known);
        }
        return known.value;
    }
}
