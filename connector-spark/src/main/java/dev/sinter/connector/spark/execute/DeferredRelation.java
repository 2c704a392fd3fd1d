package dev.sinter.connector.spark.execute;

import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.joins.HashedRelation;
import org.apache.spark.sql.execution.joins.HashedRelationBroadcastMode;
import org.apache.spark.sql.execution.joins.LongHashedRelation;
import org.apache.spark.util.Utils;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.Iterator;

/**
 * The rows of a broadcast table, which become Spark's hash table only if one of Spark's operators asks. Sinter's joins
 * take the rows as they are. When a table is broadcast, adaptive execution has not yet decided who reads it.
 *
 * <p>Dynamic partition pruning tells how keys are packed by the superclass, and Spark's generated code names this one.
 */
public final class DeferredRelation extends LongHashedRelation {
    private static final long serialVersionUID = 1;

    private @Nullable PackedRows rows;

    /** Spark's own mode, serialized, as Kryo may not know its expressions. */
    private byte[] mode = {};

    private transient volatile @Nullable HashedRelation table;

    /** For deserialization. */
    public DeferredRelation() {}

    DeferredRelation(PackedRows rows, byte[] mode) {
        this.rows = rows;
        this.mode = mode;
    }

    PackedRows rows() {
        return Objects.requireNonNull(rows);
    }

    private HashedRelation table() {
        HashedRelation built = table;
        return built != null ? built : build();
    }

    private synchronized HashedRelation build() {
        HashedRelation built = table;
        if (built == null) {
            HashedRelationBroadcastMode own = Utils.deserialize(mode, Utils.getContextOrSparkClassLoader());
            built = own.transform(rows().iterator(), Option.apply((long) rows().count()));
            table = built;
        }
        return built;
    }

    @Override
    public DeferredRelation asReadOnlyCopy() {
        DeferredRelation copy = new DeferredRelation(rows(), mode);
        copy.table = table().asReadOnlyCopy();
        return copy;
    }

    @Override
    public long estimatedSize() {
        return rows().bytes();
    }

    @Override
    public @Nullable Iterator<InternalRow> get(InternalRow key) {
        return table().get(key);
    }

    @Override
    public @Nullable Iterator<InternalRow> get(long key) {
        return table().get(key);
    }

    @Override
    public @Nullable InternalRow getValue(InternalRow key) {
        return table().getValue(key);
    }

    @Override
    public @Nullable InternalRow getValue(long key) {
        return table().getValue(key);
    }

    @Override
    public boolean keyIsUnique() {
        return table().keyIsUnique();
    }

    @Override
    public Iterator<InternalRow> keys() {
        return table().keys();
    }

    @Override
    public void close() {
        HashedRelation built = table;
        if (built != null) {
            built.close();
        }
    }

    // Scala's signatures leave out the checked exceptions that these two may throw.
    @Override
    public void writeExternal(ObjectOutput out) {
        try {
            out.writeObject(rows);
            out.writeObject(mode);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void readExternal(ObjectInput in) {
        try {
            rows = (PackedRows) in.readObject();
            mode = (byte[]) in.readObject();
        } catch (IOException | ClassNotFoundException failure) {
            throw new IllegalStateException("a broadcast table cannot be read", failure);
        }
    }
}
