package dev.sinter.engine.command;

import dev.sinter.Row;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.write.WriteTarget;
import dev.sinter.types.StructType;
import java.util.Set;
import java.util.function.Predicate;

/** A query that has been compiled for a command to run. */
public interface PreparedQuery {
    StructType schema();

    /** Returns the tables and views that the statement reads. */
    Set<ObjectName> relations();

    void write(Run run, WriteTarget target);

    /** Hands over a copy of each row, in order, until the action returns false. */
    void forEachRow(Run run, Predicate<Row> action);
}
