package dev.sinter.engine.runtime;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A constant of generated code that can be large, and says how large, so that the cache of statements can weigh it. */
public interface Footprint {
    /** About what a small object takes, with the reference to it. */
    int OBJECT_BYTES = 48;

    /** Returns roughly how many bytes of the heap this keeps. */
    long retainedBytes();

    /** Returns roughly how many bytes of the heap any constant keeps. */
    static long of(@Nullable Object constant) {
        long contents = 0;
        if (constant instanceof Footprint large) {
            contents = large.retainedBytes();
        } else if (constant instanceof Slice slice) {
            contents = slice.bytes().length;
        } else if (constant instanceof Object[] objects) {
            contents = Arrays.stream(objects).mapToLong(Footprint::of).sum();
        } else if (constant != null && constant.getClass().isArray()) {
            contents = (long) Long.BYTES * Array.getLength(constant);
        }
        return OBJECT_BYTES + contents;
    }
}
