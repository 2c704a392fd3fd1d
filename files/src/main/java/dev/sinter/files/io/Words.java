package dev.sinter.files.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Numbers at any position of a byte array. They are little-endian unless the name says otherwise. */
public final class Words {
    /** The spare bytes that follow the data in a buffer, so that a decoder may load whole words near its end. */
    public static final int PADDING = 2 * Long.BYTES;

    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static int getInt(byte[] bytes, int position) {
        return (int) INT.get(bytes, position);
    }

    public static long getLong(byte[] bytes, int position) {
        return (long) LONG.get(bytes, position);
    }

    public static long getLongBigEndian(byte[] bytes, int position) {
        return Long.reverseBytes(getLong(bytes, position));
    }

    public static void putInt(byte[] bytes, int position, int value) {
        INT.set(bytes, position, value);
    }

    public static void putLong(byte[] bytes, int position, long value) {
        LONG.set(bytes, position, value);
    }
}
