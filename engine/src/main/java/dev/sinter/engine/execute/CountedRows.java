package dev.sinter.engine.execute;

/** The rows of an operator that has no loop of its own, counted for a profile. */
public record CountedRows(RowSource input, Meter.Key operator) implements RowSource {
    @Override
    public void produce(Agenda agenda, Sink sink) {
        Meter meter = agenda.run().meter(operator);
        agenda.produce(input, sink.behind(own -> Stage.watching(page -> meter.addRows(page.size()))));
    }
}
