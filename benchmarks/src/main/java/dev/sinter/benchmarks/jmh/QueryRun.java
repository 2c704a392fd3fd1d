package dev.sinter.benchmarks.jmh;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.benchmarks.workload.Table;
import dev.sinter.benchmarks.workload.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Runs one compiled query over an ORC file, on one thread. */
public abstract class QueryRun extends ShortRun {
    private TemporaryFolder folder;
    private Sinter sinter;
    private Query query;

    record Subject(Table table, int rows, String sql) {}

    abstract Subject subject();

    abstract Sinter withSettings(Sinter defaults);

    @Setup
    public void compile() throws IOException {
        Subject subject = subject();
        folder = TemporaryFolder.create();
        sinter = withSettings(Sinter.builder().threads(1).build());
        Path file = folder.path().resolve("table.orc");
        sinter.sql(subject.table().withRows(subject.rows())).writeOrc(file);
        sinter.register(subject.table().sqlName(), file);
        query = sinter.sql(subject.sql());
    }

    @Benchmark
    public long run() {
        return query.forEachReusedRow(row -> {}).bytes();
    }

    @TearDown
    public void close() throws IOException {
        sinter.close();
        folder.close();
    }
}
