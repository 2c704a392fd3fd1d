package dev.sinter.engine.execute;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Rows that depend on other work, which a run does first and in order. What that keeps lasts until the rows end. */
public record PreparedRows(List<Preparation> preparations, RowSource rows) implements RowSource {
    /** Work that puts its result into the run, and counts the memory of that in an account. */
    public record Preparation(Meter.Key operator, BiConsumer<Run, MemoryBudget.Account> work) {}

    @Override
    public PageStream open(Run run) {
        Runnable release = prepare(run);
        return rows.open(run).afterClose(release);
    }

    @Override
    public void forEachPage(Run run, Supplier<Consumer<Page>> consumers) {
        Runnable release = prepare(run);
        rows.forEachPage(run, consumers);
        release.run();
    }

    private Runnable prepare(Run run) {
        List<MemoryBudget.Account> accounts = new ArrayList<>();
        for (Preparation preparation : preparations) {
            MemoryBudget.Account account = run.account(preparation.operator);
            accounts.add(account);
            preparation.work.accept(run, account);
        }
        return () -> accounts.forEach(MemoryBudget.Account::release);
    }
}
