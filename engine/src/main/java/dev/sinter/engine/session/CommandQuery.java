package dev.sinter.engine.session;

import dev.sinter.Row;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.command.PreparedQuery;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.session.run.RunCounters;
import dev.sinter.engine.write.WriteTarget;
import dev.sinter.types.StructType;
import java.util.Set;
import java.util.function.Predicate;

/** A query that a command runs as part of its own run. */
record CommandQuery(Session session, Compiled<RowSource> query, Set<ObjectName> relations) implements PreparedQuery {
    @Override
    public StructType schema() {
        return query.schema();
    }

    @Override
    public void write(Run run, WriteTarget target) {
        DeepStack.call(true, () -> {
            new Writing(session, target, schema())
                    .write(run, query.code(), page -> run.get(RunCounters.KEY).countWritten(page));
            return run;
        });
    }

    @Override
    public void forEachRow(Run run, Predicate<Row> action) {
        DeepStack.call(true, () -> {
            try (PageStream pages = new PageStream(run, query.code(), run.threads())) {
                for (Page page = pages.next(); page != null; page = pages.next()) {
                    for (int row = 0; row < page.size(); row++) {
                        if (!action.test(run.memory()
                                .trusted(schema(), page.row(row, new Slice()).toArray(), 0, page.length(row)))) {
                            return run;
                        }
                    }
                }
            }
            return run;
        });
    }
}
