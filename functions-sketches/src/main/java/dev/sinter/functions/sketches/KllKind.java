package dev.sinter.functions.sketches;

import dev.sinter.Row;
import dev.sinter.functions.sketches.shaded.kll.KllDoublesSketch;
import dev.sinter.functions.sketches.shaded.kll.KllFloatsSketch;
import dev.sinter.functions.sketches.shaded.kll.KllLongsSketch;
import dev.sinter.functions.sketches.shaded.kll.KllSketch;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import dev.sinter.types.DataType;
import java.util.List;

/** The types of value in KLL sketches, for each of which the library has a class of its own. */
enum KllKind {
    BIGINT {
        @Override
        List<DataType> inputTypes() {
            return List.of(DataType.BIGINT, DataType.INT, DataType.SMALLINT, DataType.TINYINT);
        }

        @Override
        KllSketch create(int k) {
            return KllLongsSketch.newHeapInstance(k);
        }

        @Override
        KllSketch deserialize(byte[] bytes) {
            return KllLongsSketch.heapify(Memory.wrap(bytes));
        }

        @Override
        byte[] serialize(KllSketch sketch) {
            return ((KllLongsSketch) sketch).toByteArray();
        }

        @Override
        void update(KllSketch sketch, Row row) {
            ((KllLongsSketch) sketch).update(row.getLong(0));
        }

        @Override
        Number quantile(KllSketch sketch, double rank) {
            return ((KllLongsSketch) sketch).getQuantile(rank);
        }

        @Override
        double rank(KllSketch sketch, Number value) {
            return ((KllLongsSketch) sketch).getRank(value.longValue());
        }
    },
    FLOAT {
        @Override
        List<DataType> inputTypes() {
            return List.of(DataType.FLOAT);
        }

        @Override
        KllSketch create(int k) {
            return KllFloatsSketch.newHeapInstance(k);
        }

        @Override
        KllSketch deserialize(byte[] bytes) {
            return KllFloatsSketch.heapify(Memory.wrap(bytes));
        }

        @Override
        byte[] serialize(KllSketch sketch) {
            return ((KllFloatsSketch) sketch).toByteArray();
        }

        @Override
        void update(KllSketch sketch, Row row) {
            ((KllFloatsSketch) sketch).update((float) row.getDouble(0));
        }

        @Override
        Number quantile(KllSketch sketch, double rank) {
            return ((KllFloatsSketch) sketch).getQuantile(rank);
        }

        @Override
        double rank(KllSketch sketch, Number value) {
            return ((KllFloatsSketch) sketch).getRank(value.floatValue());
        }
    },
    DOUBLE {
        @Override
        List<DataType> inputTypes() {
            return List.of(DataType.DOUBLE, DataType.FLOAT);
        }

        @Override
        KllSketch create(int k) {
            return KllDoublesSketch.newHeapInstance(k);
        }

        @Override
        KllSketch deserialize(byte[] bytes) {
            return KllDoublesSketch.heapify(Memory.wrap(bytes));
        }

        @Override
        byte[] serialize(KllSketch sketch) {
            return ((KllDoublesSketch) sketch).toByteArray();
        }

        @Override
        void update(KllSketch sketch, Row row) {
            ((KllDoublesSketch) sketch).update(row.getDouble(0));
        }

        @Override
        Number quantile(KllSketch sketch, double rank) {
            return ((KllDoublesSketch) sketch).getQuantile(rank);
        }

        @Override
        double rank(KllSketch sketch, Number value) {
            return ((KllDoublesSketch) sketch).getRank(value.doubleValue());
        }
    };

    /** Returns the type of the values, and then those that widen to it. */
    abstract List<DataType> inputTypes();

    abstract KllSketch create(int k);

    abstract KllSketch deserialize(byte[] bytes);

    abstract byte[] serialize(KllSketch sketch);

    /** Adds the first value of a row. */
    abstract void update(KllSketch sketch, Row row);

    abstract Number quantile(KllSketch sketch, double rank);

    abstract double rank(KllSketch sketch, Number value);
}
