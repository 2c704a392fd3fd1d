package dev.sinter.engine.function.aggregate.state;

import static dev.sinter.ErrorCondition.VECTOR_DIMENSION_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.GrowingState;
import java.nio.ByteBuffer;
import java.util.function.LongConsumer;

/** The running sum or mean of vectors. It is kept in floats, so that it is rounded as Spark's is. */
public final class FloatVector extends GrowingState {
    private final boolean mean;
    private float[] components = {};
    private long count;

    public FloatVector(boolean mean, LongConsumer reserve) {
        super(reserve);
        this.mean = mean;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public int size() {
        return components.length;
    }

    public float get(int index) {
        return components[index];
    }

    /** Starts on a vector, each of whose components must then be {@linkplain #add added}. */
    public void start(int dimension) {
        checkDimension(dimension);
        count++;
    }

    public void add(int index, float component) {
        if (count == 1) {
            components[index] = component;
        } else {
            components[index] += mean ? (component - components[index]) * (1f / count) : component;
        }
    }

    public void merge(FloatVector later) {
        if (later.isEmpty()) {
            return;
        }
        checkDimension(later.size());
        float weight = mean ? (float) count / (count + later.count) : 1;
        float laterWeight = mean ? (float) later.count / (count + later.count) : 1;
        for (int i = 0; i < components.length; i++) {
            components[i] =
                    isEmpty() ? later.components[i] : components[i] * weight + later.components[i] * laterWeight;
        }
        count += later.count;
    }

    private void checkDimension(int dimension) {
        if (dimension == components.length) {
            return;
        }
        if (!isEmpty()) {
            throw new SinterException(
                    VECTOR_DIMENSION_MISMATCH,
                    "A group has vectors of " + components.length + " and of " + dimension
                            + " elements. Filter or group them by size.");
        }
        reserve.accept((long) (dimension - components.length) * Float.BYTES);
        components = new float[dimension];
    }

    @Override
    public void clear() {
        count = 0;
    }

    @Override
    public long serializedBytes() {
        return Long.BYTES + (long) components.length * Float.BYTES;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.putLong(count);
        for (float component : components) {
            target.putFloat(component);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        long vectors = source.getLong();
        checkDimension(source.remaining() / Float.BYTES);
        source.asFloatBuffer().get(components);
        count = vectors;
    }
}
