package dev.sinter.engine.execute;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One generated loop and its input. */
public record Pipeline(Feed.Source source, GeneratedClass generated) {
    Feed open(Run run) {
        return source.open(run);
    }

    /**
     * Runs the whole input through the loop, in no order, on as many threads as the run may use.
     *
     * @param setUp gives each worker the sink that the loop writes to
     * @return the workers that found something to do, from the one that took the first morsel
     */
    public List<Worker> runAll(Run run, Consumer<Worker> setUp) {
        List<Worker> workers = new ArrayList<>();
        try (Feed feed = open(run)) {
            int[] taken = {0};
            run.inParallel((int) Math.min(run.threads(), feed.parallelism()), () -> {
                Worker worker = null;
                while (true) {
                    Feed.Morsel morsel;
                    int index;
                    synchronized (feed) {
                        morsel = feed.next();
                        if (morsel == null) {
                            return;
                        }
                        index = taken[0]++;
                        if (worker == null) {
                            worker = new Worker(run, generated);
                            workers.add(worker);
                            setUp.accept(worker);
                        }
                    }
                    worker.consume(morsel, index);
                }
            });
        }
        return workers;
    }
}
