package dev.sinter.engine.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A range of bytes: a UTF-8 string, a binary, or an array, map or struct in the binary row format.
 *
 * <p>Each place in generated code that yields such a value has one slice, which it fills anew for each row. A function
 * never changes its arguments. It returns one of them, or its result slice, either pointed at bytes that exist ({@link
 * #set}) or filled in memory that the slice owns and reuses ({@link #allocate}, or {@link #clear} and {@code append}).
 */
public final class Slice implements Comparable<Slice> {
    private static final byte[] EMPTY = {};
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] bytes = EMPTY;
    private int offset;
    private int length;
    private byte[] owned = EMPTY;
    private final @Nullable LongConsumer reserve;

    public Slice() {
        this.reserve = null;
    }

    /** Makes a slice that tells {@code reserve} of the bytes that it is about to grow by. */
    public Slice(LongConsumer reserve) {
        this.reserve = reserve;
    }

    public static Slice of(byte[] bytes) {
        return new Slice().set(bytes, 0, bytes.length);
    }

    /** Returns the UTF-8 of a text, with the spare bytes of a {@linkplain #copyOf copy}, which constants gain from. */
    public static Slice of(String text) {
        return copyOf(of(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns a copy with spare bytes behind it, so that it is read by whole words. */
    public static Slice copyOf(Slice source) {
        byte[] padded = new byte[source.length + Long.BYTES];
        System.arraycopy(source.bytes, source.offset, padded, 0, source.length);
        return new Slice().set(padded, 0, source.length);
    }

    public byte[] bytes() {
        return bytes;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    public byte byteAt(int index) {
        return bytes[offset + index];
    }

    public int intAt(int index) {
        return (int) INTS.get(bytes, offset + index);
    }

    public long longAt(int index) {
        return (long) LONGS.get(bytes, offset + index);
    }

    /** Returns the eight bytes from {@code index} on as a little-endian word, with zeros for those past the end. */
    public long wordAt(int index) {
        int count = length - index;
        if (count >= Long.BYTES) {
            return longAt(index);
        }
        // Most slices lie within a larger array, where a whole word can be read all the same.
        return count > 0 && offset + index <= bytes.length - Long.BYTES
                ? longAt(index) & ((1L << (count * Byte.SIZE)) - 1)
                : lastBytes(index);
    }

    private long lastBytes(int from) {
        long word = 0;
        for (int at = length - 1; at >= from; at--) {
            word = word << Byte.SIZE | (byteAt(at) & 0xFF);
        }
        return word;
    }

    /** Points at bytes without copying them. */
    public Slice set(byte[] bytes, int offset, int length) {
        // The array is mostly the same as for the last row, and storing a reference costs a GC barrier.
        if (this.bytes != bytes) {
            this.bytes = bytes;
        }
        this.offset = offset;
        this.length = length;
        return this;
    }

    /** Points at a part of another slice without copying it. */
    public Slice set(Slice whole, int from, int length) {
        return set(whole.bytes, whole.offset + from, length);
    }

    /** Becomes the first {@code size} bytes of the returned array, for the caller to fill. */
    public byte[] allocate(long size) {
        if (size > owned.length) {
            owned = new byte[capacityFor(size)];
        }
        set(owned, 0, (int) size);
        return owned;
    }

    /** Keeps only the first {@code size} bytes. */
    public Slice truncate(int size) {
        length = size;
        return this;
    }

    /** Becomes empty, ready to be appended to. */
    public Slice clear() {
        return set(owned, 0, 0);
    }

    public Slice append(int oneByte) {
        makeRoom(1);
        owned[length++] = (byte) oneByte;
        return this;
    }

    public Slice append(byte[] source, int from, int count) {
        byte[] target = owned;
        int at = length;
        if (count <= Long.BYTES && from <= source.length - Long.BYTES && at <= target.length - Long.BYTES) {
            // One word costs far less than the call that arraycopy makes.
            LONGS.set(target, at, (long) LONGS.get(source, from));
        } else {
            appendInBulk(source, from, count);
        }
        length = at + count;
        return this;
    }

    private void appendInBulk(byte[] source, int from, int count) {
        makeRoom(count);
        System.arraycopy(source, from, owned, length, count);
    }

    /** Appends a little-endian word. */
    public Slice appendLong(long word) {
        return appendBytes(word, Long.BYTES);
    }

    /** Appends the first bytes of a little-endian word. */
    public Slice appendBytes(long word, int count) {
        int at = length;
        if (at > owned.length - Long.BYTES) {
            return appendNearEnd(word, count);
        }
        LONGS.set(owned, at, word);
        length = at + count;
        return this;
    }

    private Slice appendNearEnd(long word, int count) {
        for (int i = 0; i < count; i++) {
            append((int) (word >>> (i * Byte.SIZE)));
        }
        return this;
    }

    public Slice append(Slice source) {
        return append(source.bytes, source.offset, source.length);
    }

    public Slice append(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        return append(encoded, 0, encoded.length);
    }

    /** Takes a copy of its own of {@code source}, which may be a part of this slice. */
    public Slice copyFrom(Slice source) {
        byte[] from = source.bytes;
        int start = source.offset;
        int count = source.length;
        System.arraycopy(from, start, allocate(count), 0, count);
        return this;
    }

    public byte[] toArray() {
        return Arrays.copyOfRange(bytes, offset, offset + length);
    }

    private void makeRoom(int count) {
        if (count > owned.length - length) {
            grow(count);
        }
    }

    private void grow(int count) {
        owned = Arrays.copyOf(owned, capacityFor((long) length + count));
        bytes = owned;
    }

    private int capacityFor(long size) {
        int capacity =
                Math.min(Limits.MAX_VALUE_BYTES, Math.max(Limits.checkBytes(size), 2 * owned.length) + 2 * Long.BYTES);
        if (reserve != null) {
            reserve.accept(capacity - owned.length);
        }
        return capacity;
    }

    public boolean sameBytes(Slice other) {
        if (length != other.length) {
            return false;
        }
        if (length > Long.BYTES) {
            return Arrays.equals(bytes, offset, offset + length, other.bytes, other.offset, other.offset + length);
        }
        return wordAt(0) == other.wordAt(0);
    }

    /** Returns the first eight bytes as a number that orders as they do. */
    public long prefix() {
        return Long.reverseBytes(wordAt(0)) + Long.MIN_VALUE;
    }

    /** Orders by unsigned bytes, which for UTF-8 is by code points. */
    @Override
    public int compareTo(Slice other) {
        // Most strings differ within their first word, which is compared without a call.
        long first = prefix();
        long second = other.prefix();
        if (first != second) {
            return Long.compare(first, second);
        }
        return Arrays.compareUnsigned(
                bytes, offset, offset + length, other.bytes, other.offset, other.offset + other.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slice that && sameBytes(that);
    }

    @Override
    public int hashCode() {
        long hash = length;
        int at = 0;
        for (; at <= length - Long.BYTES; at += Long.BYTES) {
            hash = Hashing.combine(hash, longAt(at));
        }
        return Hashing.finish(Hashing.combine(hash, wordAt(at)));
    }

    /** Decodes the bytes, with U+FFFD in place of any that are not UTF-8. */
    @Override
    public String toString() {
        return new String(bytes, offset, length, StandardCharsets.UTF_8);
    }
}
