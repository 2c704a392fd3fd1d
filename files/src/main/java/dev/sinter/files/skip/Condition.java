package dev.sinter.files.skip;

import dev.sinter.files.schema.VectorValues;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanFilter.Comparison;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** A {@link ScanFilter} with its values as vectors have them. What could not be converted has become {@link #always}. */
public sealed interface Condition {
    static Condition always() {
        return new All(List.of());
    }

    record All(List<Condition> conditions) implements Condition {}

    record Any(List<Condition> conditions) implements Condition {}

    /** A test of the value at one path. */
    sealed interface Test extends Condition {
        List<Integer> path();
    }

    record Compare(List<Integer> path, Comparison comparison, Object value) implements Test {
        /** Returns whether a value passes, given the sign of its comparison with this one. */
        public boolean accepts(int order) {
            return switch (comparison) {
                case EQUAL -> order == 0;
                case NOT_EQUAL -> order != 0;
                case LESS -> order < 0;
                case LESS_OR_EQUAL -> order <= 0;
                case GREATER -> order > 0;
                case GREATER_OR_EQUAL -> order >= 0;
            };
        }
    }

    /** The values are distinct and in order. */
    record In(List<Integer> path, List<Object> values) implements Test {}

    record Null(List<Integer> path, boolean expected) implements Test {}

    static Condition of(ScanFilter filter, StructType schema) {
        if (filter instanceof ScanFilter.And and) {
            return all(ofEach(and.conditions(), schema));
        }
        if (filter instanceof ScanFilter.Or or) {
            return any(ofEach(or.conditions(), schema));
        }
        if (filter instanceof ScanFilter.Compare compare) {
            Object value = VectorValues.of(compare.value(), typeAt(compare.path(), schema));
            return value == null ? always() : new Compare(compare.path(), compare.comparison(), value);
        }
        if (filter instanceof ScanFilter.In in) {
            return ofIn(in, typeAt(in.path(), schema));
        }
        if (filter instanceof ScanFilter.IsNull test) {
            return new Null(test.path(), true);
        }
        return filter instanceof ScanFilter.IsNotNull test ? new Null(test.path(), false) : always();
    }

    private static List<Condition> ofEach(List<ScanFilter> filters, StructType schema) {
        List<Condition> conditions = new ArrayList<>();
        for (ScanFilter filter : filters) {
            conditions.add(of(filter, schema));
        }
        return conditions;
    }

    private static Condition ofIn(ScanFilter.In in, DataType type) {
        SortedSet<Object> values = new TreeSet<>(VectorValues::compare);
        for (Object given : in.values()) {
            Object value = VectorValues.of(given, type);
            if (value == null) {
                return always();
            }
            values.add(value);
        }
        return new In(in.path(), List.copyOf(values));
    }

    static DataType typeAt(List<Integer> path, StructType schema) {
        DataType type = schema;
        for (int field : path) {
            type = ((StructType) type).field(field).type();
        }
        return type;
    }

    /** Returns this condition with every test of some columns taken to be true. */
    default Condition ignoring(Set<Integer> columns) {
        if (this instanceof Test test) {
            return columns.contains(test.path().get(0)) ? always() : this;
        }
        List<Condition> parts =
                parts().stream().map(part -> part.ignoring(columns)).toList();
        return this instanceof All ? all(parts) : any(parts);
    }

    /** Says whether some rows may pass a test. */
    interface Evidence {
        boolean mayPass(Test test) throws IOException;
    }

    /** Returns whether some rows may meet this condition, by what is known of them for each test. */
    default boolean mayHold(Evidence evidence) throws IOException {
        if (this instanceof Test test) {
            return evidence.mayPass(test);
        }
        boolean all = this instanceof All;
        for (Condition part : parts()) {
            if (part.mayHold(evidence) != all) {
                return !all;
            }
        }
        return all;
    }

    private List<Condition> parts() {
        return this instanceof All all ? all.conditions : ((Any) this).conditions;
    }

    private static Condition all(List<Condition> conditions) {
        return new All(conditions.stream().filter(part -> !part.isTrue()).toList());
    }

    private static Condition any(List<Condition> conditions) {
        return conditions.stream().anyMatch(Condition::isTrue) ? always() : new Any(conditions);
    }

    default boolean isTrue() {
        return this instanceof All all && all.conditions.isEmpty();
    }

    /** Adds the index of every column that is tested. */
    default void collectColumns(BitSet columns) {
        if (this instanceof Test test) {
            columns.set(test.path().get(0));
            return;
        }
        for (Condition part : parts()) {
            part.collectColumns(columns);
        }
    }
}
