package dev.sinter.engine.execute.subplan;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.execute.memory.Account;
import java.util.ArrayList;
import java.util.List;

/** Rows that depend on other work, which a run does first and in order. What that keeps lasts until the rows end. */
public record PreparedRows(List<Preparation> preparations, RowSource rows) implements RowSource {
    @Override
    public void produce(Agenda agenda, Sink sink) {
        List<Account> accounts = new ArrayList<>();
        for (Preparation preparation : preparations) {
            Account account = agenda.run().newAccount(preparation.operator());
            accounts.add(account);
            agenda.then(() -> preparation.prepare(agenda, account));
        }
        agenda.produce(rows, sink);
        agenda.then(() -> accounts.forEach(Account::close));
    }
}
