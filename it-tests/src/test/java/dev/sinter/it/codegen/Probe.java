package dev.sinter.it.codegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What programs under test call. It records its calls, so that a change in their order shows. */
public final class Probe {
    final List<Object> trace = new ArrayList<>();

    /** An interface with each kind of method. */
    public interface Source {
        int next(int step);

        default long twice(long value) {
            return 2 * value;
        }

        static int half(int value) {
            return value / 2;
        }
    }

    private <T> T record(T value) {
        trace.add(value);
        return value;
    }

    public boolean note(boolean value) {
        return record(value);
    }

    public byte note(byte value) {
        return record(value);
    }

    public short note(short value) {
        return record(value);
    }

    public int note(int value) {
        return record(value);
    }

    public long note(long value) {
        return record(value);
    }

    public float note(float value) {
        return record(value);
    }

    public double note(double value) {
        return record(value);
    }

    public Object note(Object value) {
        return record(value);
    }

    public String note(String value) {
        trace.add("as a string");
        return record(value);
    }

    public void mixed(boolean first, boolean second, long third, Object fourth, double fifth) {
        record(Arrays.asList(first, second, third, fourth, fifth));
    }

    public static RuntimeException failure(int code) {
        return new IllegalStateException("failure " + code);
    }
}
