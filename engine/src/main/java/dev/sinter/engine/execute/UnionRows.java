package dev.sinter.engine.execute;

import java.util.List;

/** The rows of each source in turn. A source does no work until the one before it has ended. */
public record UnionRows(List<RowSource> sources) implements RowSource {
    @Override
    public void produce(Agenda agenda, Sink sink) {
        sources.forEach(source -> agenda.produce(source, sink));
    }
}
