package dev.sinter.engine.catalog;

import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.ViewDefinition;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableFolder;
import dev.sinter.spi.format.WritableStorage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the catalog has under the name of a table. */
public sealed interface Relation {
    ObjectName name();

    /** Returns something that is equal as long as the name stands for the same thing. */
    Object version();

    /** Returns something that is equal as long as code that was compiled for it holds, given the same columns. */
    default Object shape() {
        return version();
    }

    /** A table that the application has registered, or a view or a path that names files. */
    record Registered(ObjectName name, LazyTable table, Object version) implements Relation {
        @Override
        public Object shape() {
            return name;
        }
    }

    /**
     * A table of the warehouse.
     *
     * @param location that of its data
     * @param version the text of its definition
     */
    record Stored(
            ObjectName name,
            TableDefinition definition,
            Format format,
            WritableStorage storage,
            String location,
            LazyTable table,
            String version)
            implements Relation {
        public TableFolder folder() {
            return format.folder(storage, location, definition.partitionColumns());
        }

        /** Returns whether dropping it, or a partition, deletes the data. */
        public boolean isManaged() {
            return definition.location() == null;
        }
    }

    /** A view, and the rows that {@code CACHE TABLE} has kept of it. */
    record View(
            ObjectName name,
            ViewDefinition definition,
            @Nullable Cached cached,
            Object version) implements Relation {
        public View(ObjectName name, ViewDefinition definition, @Nullable Cached cached) {
            this(name, definition, cached, new Object());
        }
    }

    /** Rows that hold until one of their sources changes. */
    record Cached(Table rows, Set<ObjectName> sources) {}
}
