package dev.sinter.engine.function.variant;

import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.internal.variant.VariantEncoding;
import dev.sinter.internal.variant.VariantKind;
import dev.sinter.internal.variant.VariantReader;
import dev.sinter.spi.memory.RowLayout;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Writes one variant after another, with the bytes that Spark would. The members of an object or an array come first, and
 * its header is put before them when it is closed. It serves one thread.
 */
public final class VariantBuilder {
    private static final int LONGEST_SHORT_STRING = 63;
    private static final int MAX_IN_BYTE = 0xFF;

    private final Slice value = new Slice();
    private final Slice header = new Slice();
    private final Slice scratch = new Slice();
    private final List<Slice> keys = new ArrayList<>();
    private final Map<Slice, Integer> keyIds = new HashMap<>();

    /** For each member of the containers that are open: the number of its key, and where it starts. */
    private final IntList ids = new IntList();

    private final IntList starts = new IntList();

    public VariantBuilder() {}

    public VariantBuilder clear() {
        value.clear();
        keys.clear();
        keyIds.clear();
        ids.clear();
        starts.clear();
        return this;
    }

    /** Appends a value that is its type's number and so many bytes of a word. */
    VariantBuilder primitive(int type, long word, int width) {
        put(value.append(type << 2), word, width);
        return this;
    }

    public void appendNull() {
        primitive(VariantEncoding.NULL, 0, 0);
    }

    public void appendBoolean(boolean flag) {
        primitive(flag ? VariantEncoding.TRUE : VariantEncoding.FALSE, 0, 0);
    }

    public void appendLong(long number) {
        int size = number == (byte) number ? 0 : number == (short) number ? 1 : number == (int) number ? 2 : 3;
        primitive(VariantEncoding.INT1 + size, number, 1 << size);
    }

    public void appendDouble(double number) {
        primitive(VariantEncoding.DOUBLE, Double.doubleToLongBits(number), Long.BYTES);
    }

    /** Takes a decimal of up to 38 digits, whose scale is not negative. */
    public void appendDecimal(BigDecimal number) {
        int digits = Math.max(number.precision(), number.scale());
        int size = digits <= 9 ? 0 : digits <= RowLayout.MAX_LONG_DIGITS ? 1 : 2;
        primitive(VariantEncoding.DECIMAL4 + size, number.scale(), 1);
        put(value, number.unscaledValue().longValue(), size == 0 ? Integer.BYTES : Long.BYTES);
        if (size == 2) {
            value.appendLong(number.unscaledValue().shiftRight(Long.SIZE).longValue());
        }
    }

    public void appendString(Slice text) {
        if (text.length() <= LONGEST_SHORT_STRING) {
            value.append(text.length() << 2 | VariantEncoding.SHORT_STRING).append(text);
        } else {
            primitive(VariantEncoding.LONG_STRING, text.length(), Integer.BYTES)
                    .value
                    .append(text);
        }
    }

    void appendBinary(Slice bytes) {
        primitive(VariantEncoding.BINARY, bytes.length(), Integer.BYTES).value.append(bytes);
    }

    /** Starts an object or an array, and returns what {@link #closeObject} or {@link #closeArray} takes. */
    public int open() {
        return starts.size();
    }

    /** Comes before each element of an array. */
    public void startElement() {
        ids.add(-1);
        starts.add(value.length());
    }

    /** Comes before the value of each field of an object. */
    public void startField(Slice key) {
        Integer id = keyIds.get(key);
        if (id == null) {
            id = keys.size();
            keys.add(Slice.of(key.toArray()));
            keyIds.put(keys.get(id), id);
        }
        ids.add(id);
        starts.add(value.length());
    }

    public void closeArray(int first) {
        int count = starts.size() - first;
        int start = count == 0 ? value.length() : starts.get(first);
        int width = widthOf(value.length() - start);
        boolean large = count > MAX_IN_BYTE;
        put(
                header.clear().append((large ? 1 << 4 : 0) | (width - 1) << 2 | VariantEncoding.ARRAY),
                count,
                large ? Integer.BYTES : 1);
        for (int member = first; member < starts.size(); member++) {
            put(header, starts.get(member) - start, width);
        }
        close(first, start, width);
    }

    /** Returns false if a key is there twice, after which nothing more can be built. */
    public boolean closeObject(int first) {
        int count = starts.size() - first;
        int start = count == 0 ? value.length() : starts.get(first);
        List<Integer> members = IntStream.range(first, starts.size())
                .boxed()
                .sorted(this::compareKeys)
                .toList();
        int idWidth = widthOf(members.stream().mapToInt(ids::get).max().orElse(0));
        int width = widthOf(value.length() - start);
        boolean large = count > MAX_IN_BYTE;
        put(
                header.clear()
                        .append((large ? 1 << 6 : 0) | (idWidth - 1) << 4 | (width - 1) << 2 | VariantEncoding.OBJECT),
                count,
                large ? Integer.BYTES : 1);
        for (int i = 0; i < count; i++) {
            if (i > 0 && ids.get(members.get(i)) == ids.get(members.get(i - 1))) {
                return false;
            }
            put(header, ids.get(members.get(i)), idWidth);
        }
        members.forEach(member -> put(header, starts.get(member) - start, width));
        close(first, start, width);
        return true;
    }

    private int compareKeys(int left, int right) {
        return keys.get(ids.get(left)).compareTo(keys.get(ids.get(right)));
    }

    private void close(int first, int start, int width) {
        int size = value.length() - start;
        put(header, size, width);
        value.append(header);
        System.arraycopy(value.bytes(), start, value.bytes(), start + header.length(), size);
        System.arraycopy(header.bytes(), 0, value.bytes(), start, header.length());
        ids.truncate(first);
        starts.truncate(first);
    }

    /** Appends a value of another variant. */
    void append(VariantReader source, int at, int depth) {
        if (source.kind(at).isContainer()) {
            copyMembers(source, at, depth, index -> append(source, source.member(at, index), depth + 1), index -> true);
        } else {
            source.visit(depth);
            value.append(source.bytes(), at, source.size(at));
        }
    }

    /** Appends an object or an array with those of its members that are kept, each of whose values {@code write} appends. */
    void copyMembers(VariantReader source, int at, int depth, IntConsumer write, IntPredicate kept) {
        int first = open();
        addMembers(source, at, depth, write, kept);
        closeLike(source, at, first);
    }

    /** As {@link #copyMembers}, within a container that is open. */
    void addMembers(VariantReader source, int at, int depth, IntConsumer write, IntPredicate kept) {
        source.visit(depth);
        for (int index = 0; index < source.count(at); index++) {
            if (kept.test(index)) {
                if (source.kind(at) == VariantKind.OBJECT) {
                    int start = source.keyBound(at, index, 0);
                    startField(scratch.set(source.bytes(), start, source.keyBound(at, index, 1) - start));
                } else {
                    startElement();
                }
                write.accept(index);
            }
        }
    }

    void closeLike(VariantReader source, int at, int first) {
        if (source.kind(at) == VariantKind.ARRAY) {
            closeArray(first);
        } else if (!closeObject(first)) {
            throw VariantReader.malformed();
        }
    }

    /** Returns the variant as a row holds it. */
    public Slice finish(Slice result) {
        put(result.clear(), value.length(), Integer.BYTES);
        int textBytes = keys.stream().mapToInt(Slice::length).sum();
        int width = widthOf(Math.max(textBytes, keys.size()));
        put(result.append(value).append(VariantEncoding.VERSION | (width - 1) << 6), keys.size(), width);
        int offset = 0;
        for (Slice key : keys) {
            put(result, offset, width);
            offset += key.length();
        }
        put(result, offset, width);
        keys.forEach(result::append);
        return result;
    }

    private static int widthOf(int size) {
        return size <= 0xFF ? 1 : size <= 0xFFFF ? 2 : size <= 0xFFFFFF ? 3 : 4;
    }

    static void put(Slice target, long word, int width) {
        for (int i = 0; i < width; i++) {
            target.append((int) (word >>> (Byte.SIZE * i)));
        }
    }
}
