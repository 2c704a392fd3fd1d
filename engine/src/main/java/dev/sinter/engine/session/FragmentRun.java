package dev.sinter.engine.session;

import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.ThreadPool;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.SpillFolder;
import dev.sinter.engine.fragment.SlicedTable;
import dev.sinter.engine.fragment.TaskRows;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.runtime.Throwables;
import dev.sinter.engine.session.run.PageCursor;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.spi.fragment.FragmentCursor;
import dev.sinter.spi.fragment.FragmentTask;
import dev.sinter.spi.fragment.Relation;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;

/** The run of a fragment in a task of another engine. It has a pool of the task's memory, and no thread or timer. */
final class FragmentRun extends PageCursor implements FragmentCursor {
    private enum NoThreads implements ThreadPool {
        INSTANCE;

        @Override
        public void execute(Runnable task) {
            throw new IllegalStateException("a run of one thread asked for another");
        }

        @Override
        public boolean isWanted() {
            return false;
        }
    }

    FragmentRun(Engine engine, Fragments.Program program, FragmentTask task) {
        super(start(engine, program, task), program.rows());
    }

    private static Run start(Engine engine, Fragments.Program program, FragmentTask task) {
        Formats formats = engine.catalog().formats();
        Map<String, Table> tables = new HashMap<>();
        program.inputs().forEach((key, leaf) -> {
            if (leaf instanceof Relation.Files scan) {
                FragmentTask.FileInput files = task.files(scan.input());
                Table format = formats.open(
                        formats.named(scan.format()), new TableSource(files.storage(), ""), program.settings());
                tables.put(key, new SlicedTable(format, scan.schema(), files));
            }
        });
        MemoryPool pool = new MemoryPool(
                        task.memoryLimit(0),
                        1,
                        engine.memory(),
                        new SpillFolder(task.spillFolder(), OptionalLong.empty()))
                .borrowing(task::memoryLimit);
        Run run = new Run(new Run.Resources(NoThreads.INSTANCE, 1, engine.memory(), pool), tables);
        run.put(TaskRows.TASK, task);
        run.put(Parameters.KEY, Slice.of(task.parameters()));
        return run;
    }

    @Override
    protected RuntimeException explain(Throwable failure) {
        return failure instanceof TaskRows.InputFailure carried
                ? Throwables.rethrow(Objects.requireNonNull(carried.getCause()))
                : Failures.explain(failure, "");
    }

    @Override
    protected void end(Run ending) {
        ending.close();
    }
}
