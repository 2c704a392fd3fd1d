package dev.sinter.benchmarks;

import dev.sinter.benchmarks.TableFolder.Stored;
import dev.sinter.benchmarks.contender.Answer;
import dev.sinter.benchmarks.contender.Contender;
import dev.sinter.benchmarks.contender.Contender.Totals;
import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.report.Figures;
import dev.sinter.benchmarks.report.Figures.Timing;
import dev.sinter.benchmarks.workload.Workload;
import java.io.Serializable;
import java.util.List;

/**
 * One engine's turn at some queries.
 *
 * @param name what the figures call this turn
 * @param setUp the statements that come before the queries, and are not timed
 */
record Trial(String name, Engine engine, List<Stored> tables, List<String> setUp, List<Workload> workloads)
        implements Serializable {
    private static final int MAX_ROWS_COMPARED_WHOLE = 100;

    record Outcome(Timing timing, Totals totals, Answer answer, boolean isOrdered) implements Serializable {
        boolean agreesWith(Outcome other) {
            boolean haveBytes = answer instanceof Answer.Typed && other.answer instanceof Answer.Typed;
            return (haveBytes ? totals.equals(other.totals) : totals.rows() == other.totals.rows())
                    && answer.agreesWith(other.answer, isOrdered);
        }
    }

    /** The outcomes of each of several trials, for the same queries. */
    record Results(List<List<Outcome>> outcomes) {
        Figures figures() {
            return new Figures(
                    outcomes.stream().flatMap(List::stream).map(Outcome::timing).toList());
        }

        /** Says where a trial differs from the first, and returns the exit status. */
        int check() {
            boolean agree = true;
            for (List<Outcome> ofTrial : outcomes.subList(1, outcomes.size())) {
                for (int i = 0; i < ofTrial.size(); i++) {
                    Outcome expected = outcomes.get(0).get(i);
                    Outcome actual = ofTrial.get(i);
                    if (!actual.agreesWith(expected)) {
                        agree = false;
                        System.err.printf(
                                "%s has another answer on %s, with %s, than on %s, with %s.%n",
                                actual.timing().query(),
                                actual.timing().engine(),
                                actual.totals(),
                                expected.timing().engine(),
                                expected.totals());
                    }
                }
            }
            if (agree && outcomes.size() > 1) {
                System.err.println("All totals and answers agree.");
            }
            return agree ? 0 : 1;
        }
    }

    /** Writes the tables that are missing, and then runs each trial in a JVM of its own. */
    static Results runAll(List<Trial> trials, TrialOptions options) {
        TableFolder.writeMissing(
                trials.stream().flatMap(trial -> trial.tables.stream()).toList());
        int runs = options.runs; // A job is serialized, and so must not hold the options.
        return new Results(trials.stream()
                .map(trial -> trial.engine.run(options.threads, contender -> trial.run(contender, runs)))
                .toList());
    }

    private List<Outcome> run(Contender contender, int runs) {
        tables.forEach(table -> contender.register(table.name(), table.format(), table.path()));
        setUp.forEach(contender::drain);
        return workloads.stream()
                .map(workload -> measure(workload, contender, runs))
                .toList();
    }

    private Outcome measure(Workload workload, Contender contender, int runs) {
        System.err.println(name + ": " + workload.name());
        Totals[] totals = new Totals[runs];
        double[] millis = Stopwatch.time(runs, run -> totals[run] = contender.drain(workload.sql()));
        Totals last = totals[runs - 1];
        return new Outcome(
                new Timing(workload.name(), name, millis[0], Stopwatch.steady(millis)),
                last,
                contender.answer(last.rows() <= MAX_ROWS_COMPARED_WHOLE ? workload.sql() : workload.sampled()),
                workload.isOrdered());
    }
}
