package dev.sinter.format.orc.decode;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Loads eight bytes at once. */
final class Words {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    static long littleEndian(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    static long bigEndian(byte[] bytes, int at) {
        return Long.reverseBytes(littleEndian(bytes, at));
    }
}
