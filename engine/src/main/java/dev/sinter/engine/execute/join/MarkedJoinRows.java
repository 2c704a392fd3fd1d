package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The rows of a join whose table gives some of its own once it has been probed.
 *
 * @param rows the pipeline that probes, and then the one that reads the table
 */
public record MarkedJoinRows(JoinBuild build, RowSource rows) implements RowSource {
    @Override
    public PageStream open(Run run) {
        JoinTable table = build.build(run);
        return rows.open(run).afterClose(table::release);
    }

    @Override
    public void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        JoinTable table = build.build(run);
        rows.forEachPage(run, consumers);
        table.release();
    }
}
