package dev.sinter.connector.spark.source;

import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.spark.paths.SparkPath;
import org.apache.spark.rdd.InputFileBlockHolder;

/** Tells Spark of each file that a task opens, for {@code input_file_name()}. The whole file counts as one block. */
record NamingStorage(Storage storage) implements Storage {
    @Override
    public Optional<Entry> find(String location) throws IOException {
        return storage.find(location);
    }

    @Override
    public List<Entry> list(Entry folder) throws IOException {
        return storage.list(folder);
    }

    @Override
    public Input open(Entry file) throws IOException {
        URI uri = new Path(file.location()).toUri();
        // A listing spells a local file with an empty authority, which its text has lost.
        Path listed = new Path(uri.getScheme(), Objects.requireNonNullElse(uri.getAuthority(), ""), uri.getPath());
        InputFileBlockHolder.set(SparkPath.fromPath(listed).urlEncoded(), 0, file.size());
        return storage.open(file);
    }
}
