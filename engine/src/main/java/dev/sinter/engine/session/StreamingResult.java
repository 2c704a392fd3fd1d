package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.FAILED_READ_FILE;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.RunStatistics;
import dev.sinter.SinterException;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.session.run.RunCounters;
import dev.sinter.types.StructType;
import java.lang.ref.Reference;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A run whose rows the caller pulls. The work starts when the first is asked for. */
final class StreamingResult implements Result {
    private static final int MAX_RESTARTS = 20;

    private final BoundQuery query;
    private final Binding binding;
    private final StructType schema;
    private volatile Run run;
    private volatile RunCounters counters;
    private volatile boolean closed;
    private int restarts;
    private @Nullable PageStream pages;
    private @Nullable Page page;
    private int nextRow;
    private boolean ended;

    StreamingResult(BoundQuery query, Binding binding) {
        this.query = query;
        this.binding = binding;
        this.schema = binding.compiled().schema();
        this.run = query.start(binding);
        this.counters = RunCounters.of(run);
        query.runs().endWhenDropped(run, this);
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
                advance();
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

    /** A commit may replace a table's files after they were listed. Until a row has been given, the run can start over. */
    private void advance() {
        try {
            query.attend(run, binding.compiled(), this::fetch);
        } catch (SinterException error) {
            boolean replaced = error.is(FAILED_READ_FILE) && error.getCause() instanceof NoSuchFileException;
            if (!replaced
                    || binding.kind() != Query.Kind.QUERY
                    || counters.rows() > 0
                    || restarts++ == MAX_RESTARTS
                    || !restart()) {
                throw error;
            }
            advance();
        }
    }

    private synchronized boolean restart() {
        if (!closed) {
            query.runs().end(run);
            run = query.start(binding);
            counters = RunCounters.of(run);
            pages = null;
            query.runs().endWhenDropped(run, this);
        }
        return !closed;
    }

    private void fetch() {
        if (pages == null) {
            pages = new PageStream(run, binding.compiled().code(), run.threads());
        }
        page = pages.next();
        nextRow = 0;
        if (page != null) {
            counters.count(page);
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
        return counters;
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        query.runs().end(run);
    }
}
