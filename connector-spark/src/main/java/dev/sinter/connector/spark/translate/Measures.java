package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The measures of one aggregation, as they are gathered. */
final class Measures {
    private final int keys;
    private final List<Relation.Measure> measures = new ArrayList<>();

    Measures(int keys) {
        this.keys = keys;
    }

    /** Adds a measure, and returns its column among those of the groups. */
    Scalar add(Scalar.Call call, @Nullable Scalar filter, boolean ignoresNulls) {
        measures.add(new Relation.Measure(call, filter, ignoresNulls));
        return new Scalar.Column(keys + measures.size() - 1);
    }

    Scalar add(String function, DataType type, Scalar argument, @Nullable Scalar filter) {
        return add(Scalars.call(function, type, argument), filter, false);
    }

    List<Relation.Measure> all() {
        return List.copyOf(measures);
    }
}
