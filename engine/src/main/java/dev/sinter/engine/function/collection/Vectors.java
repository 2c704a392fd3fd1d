package dev.sinter.engine.function.collection;

import static dev.sinter.ErrorCondition.INVALID_VECTOR_NORM_DEGREE;
import static dev.sinter.ErrorCondition.VECTOR_DIMENSION_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Distances and norms of arrays of floats. They are summed as doubles, and are null if an element is. */
public final class Vectors {
    private static final DataType VECTOR = ArrayType.of(DataType.FLOAT);
    private static final String OF_TWO = "(array<float>, array<float>) -> float";
    private static final VarHandle FLOATS =
            MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.LITTLE_ENDIAN);

    private Vectors() {}

    @SqlFunction(
            name = "vector_inner_product",
            signature = OF_TWO,
            doc = "The sum of the products of two vectors' elements.")
    static Term bindInnerProduct(Invocation call) {
        return ofTwo(call, "innerProduct");
    }

    @SqlFunction(name = "vector_l2_distance", signature = OF_TWO, doc = "The Euclidean distance between two vectors.")
    static Term bindDistance(Invocation call) {
        return ofTwo(call, "distance");
    }

    @SqlFunction(
            name = "vector_cosine_similarity",
            signature = OF_TWO,
            doc = "The cosine of the angle between two vectors; null if one has no length.")
    static Term bindCosine(Invocation call) {
        return ofTwo(call, "cosine");
    }

    @SqlFunction(
            name = "vector_norm",
            signature = "(array<float>, degree float = 2) -> float",
            doc = "The norm of a vector, of the degree 1, 2 or infinity.")
    static Term bindNorm(Invocation call) {
        return ofDegree(call, "norm", DataType.FLOAT);
    }

    @SqlFunction(
            name = "vector_normalize",
            signature = "(array<float>, degree float = 2) -> array<float>",
            doc = "A vector divided by its norm; null if that is 0.")
    static Term bindNormalize(Invocation call) {
        return ofDegree(call, "normalize", VECTOR);
    }

    private static Term ofTwo(Invocation call, String method) {
        return call.arity(2)
                .apply(
                        call.method(Vectors.class, method),
                        DataType.FLOAT,
                        exactly(call, 0, VECTOR),
                        exactly(call, 1, VECTOR));
    }

    private static Term ofDegree(Invocation call, String method, DataType result) {
        Term vector = exactly(call.arity(1, 2), 0, VECTOR);
        Term degree = call.count() == 2 ? exactly(call, 1, DataType.FLOAT) : new Literal(DataType.FLOAT, 2f);
        return call.apply(call.method(Vectors.class, method), result, vector, degree);
    }

    private static Term exactly(Invocation call, int index, DataType type) {
        if (!call.argument(index).type().equals(type)) {
            throw call.mismatch(index, type.toString());
        }
        return call.argument(index);
    }

    public static float innerProduct(Slice left, Slice right, Outcome outcome) {
        return eitherHasNull(left, right) ? outcome.none() : (float) dot(left, right);
    }

    public static float distance(Slice left, Slice right, Outcome outcome) {
        if (eitherHasNull(left, right)) {
            return outcome.none();
        }
        double sum = 0;
        for (int at = start(left), end = end(left); at < end; at += Float.BYTES) {
            double difference = element(left, at) - element(right, at);
            sum += difference * difference;
        }
        return (float) Math.sqrt(sum);
    }

    public static float cosine(Slice left, Slice right, Outcome outcome) {
        double lengths = eitherHasNull(left, right) ? 0 : Math.sqrt(dot(left, left) * dot(right, right));
        return lengths == 0 ? outcome.none() : (float) (dot(left, right) / lengths);
    }

    public static float norm(Slice vector, float degree, Outcome outcome) {
        double norm = normOf(vector, degree);
        return hasNull(vector) ? outcome.none() : (float) norm;
    }

    public static Slice normalize(Slice vector, float degree, Slice result, Outcome outcome) {
        double norm = normOf(vector, degree);
        result.copyFrom(vector);
        if (hasNull(vector) || (norm == 0 && size(vector) > 0)) {
            return outcome.none(result);
        }
        for (int at = start(vector), end = end(vector); at < end; at += Float.BYTES) {
            FLOATS.set(result.bytes(), at, (float) (element(vector, at) / norm));
        }
        return result;
    }

    private static double normOf(Slice vector, float degree) {
        if (degree == 2) {
            return Math.sqrt(dot(vector, vector));
        }
        if (degree != 1 && degree != Float.POSITIVE_INFINITY) {
            throw new SinterException(
                    INVALID_VECTOR_NORM_DEGREE,
                    "There is no norm of the degree " + degree + ". Give 1F, 2F or float('inf').");
        }
        double norm = 0;
        for (int at = start(vector), end = end(vector); at < end; at += Float.BYTES) {
            double size = Math.abs(element(vector, at));
            norm = degree == 1 ? norm + size : Math.max(norm, size);
        }
        return norm;
    }

    private static double dot(Slice left, Slice right) {
        double sum = 0;
        for (int at = start(left), end = end(left); at < end; at += Float.BYTES) {
            sum += element(left, at) * element(right, at);
        }
        return sum;
    }

    private static boolean eitherHasNull(Slice left, Slice right) {
        if (size(left) != size(right)) {
            throw new SinterException(
                    VECTOR_DIMENSION_MISMATCH,
                    "One vector has " + size(left) + " elements, and the other " + size(right)
                            + ". Give two of one length.");
        }
        return hasNull(left) || hasNull(right);
    }

    private static boolean hasNull(Slice vector) {
        long bits = 0;
        for (int at = RowLayout.WORD; at < start(vector); at += RowLayout.WORD) {
            bits |= vector.longAt(at);
        }
        return bits != 0;
    }

    private static int size(Slice vector) {
        return vector.intAt(0);
    }

    /** Returns where the elements start, in the row format. */
    private static int start(Slice vector) {
        return RowLayout.arrayHeaderBytes(size(vector));
    }

    private static int end(Slice vector) {
        return start(vector) + size(vector) * Float.BYTES;
    }

    private static double element(Slice vector, int at) {
        return Float.intBitsToFloat(vector.intAt(at));
    }
}
