package dev.sinter.engine.session;

import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.RunStatistics;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.types.StructType;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A run whose rows the caller pulls. The work starts when the first is asked for. */
final class StreamingResult implements Result {
    private final BoundQuery query;
    private final Run run;
    private final Compiled<RowSource> compiled;
    private final StructType schema;
    private final Tally tally;
    private @Nullable PageStream pages;
    private @Nullable Page page;
    private int nextRow;
    private boolean ended;

    StreamingResult(BoundQuery query, Run run, Compiled<RowSource> compiled) {
        this.query = query;
        this.run = run;
        this.compiled = compiled;
        this.schema = compiled.schema();
        this.tally = new Tally(run);
    }

    @Override
    public StructType schema() {
        return schema;
    }

    @Override
    public Iterator<Row> iterator() {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return pageWithRows() != null;
            }

            @Override
            public Row next() {
                Page current = pageWithRows();
                if (current == null) {
                    throw new NoSuchElementException();
                }
                // A row gets its own bytes, so that keeping one does not keep its whole page.
                int start = current.start(nextRow);
                byte[] bytes = Arrays.copyOfRange(current.bytes(), start, start + current.length(nextRow++));
                return run.memory().trusted(schema(), bytes, 0, bytes.length);
            }
        };
    }

    private @Nullable Page pageWithRows() {
        while (!ended && (page == null || nextRow == page.size())) {
            boolean more = false;
            try {
                query.attend(run, compiled, this::fetch);
                more = page != null;
                ended = !more;
            } finally {
                if (!more) {
                    close();
                }
                // The run ends if this is collected.
                Reference.reachabilityFence(this);
            }
        }
        return page;
    }

    private void fetch() {
        if (pages == null) {
            pages = new PageStream(run, compiled.code(), run.threads());
        }
        page = pages.next();
        nextRow = 0;
        if (page != null) {
            tally.count(page);
        }
    }

    @Override
    public List<Row> toList() {
        List<Row> rows = new ArrayList<>();
        try {
            forEach(rows::add);
        } finally {
            close();
        }
        return rows;
    }

    @Override
    public RunStatistics statistics() {
        return tally;
    }

    @Override
    public void close() {
        query.runs().end(run);
    }
}
