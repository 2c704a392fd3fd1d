package dev.sinter.engine.execute.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some records, end to end, in memory or in a spill file. A record is whole words. It follows a header of two ints: its
 * length, and a tag that is its owner's to use. A record's place is the offset after its header.
 */
public final class RecordPage {
    public static final int HEADER = 2 * Integer.BYTES;

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final byte[] ABSENT = {};

    private final Account account;
    private byte[] bytes;
    private int end;
    private int count;
    private SpillFile.@Nullable Extent extent;

    RecordPage(Account account, int capacity) {
        this.account = account;
        this.bytes = capacity == 0 ? ABSENT : account.allocate(capacity);
    }

    public static int length(byte[] page, int at) {
        return (int) INTS.get(page, at - HEADER);
    }

    public static int tag(byte[] page, int at) {
        return (int) INTS.get(page, at - Integer.BYTES);
    }

    public static void setTag(byte[] page, int at, int tag) {
        INTS.set(page, at - Integer.BYTES, tag);
    }

    /** Returns the place of the record that follows one, which is beyond the page's {@link #end} if none does. */
    public static int after(byte[] page, int at) {
        return at + length(page, at) + HEADER;
    }

    /** Returns the memory of a page that is not spilled. */
    public byte[] bytes() {
        return bytes;
    }

    public int end() {
        return end;
    }

    /** Returns how many records there are. */
    public int count() {
        return count;
    }

    public boolean isResident() {
        return bytes.length > 0;
    }

    boolean hasRoomFor(int length) {
        return length <= bytes.length - end - HEADER;
    }

    int add(int length, int tag) {
        int at = end + HEADER;
        INTS.set(bytes, end, length);
        setTag(bytes, at, tag);
        end = at + length;
        count++;
        return at;
    }

    /** Moves the page to disk, unless it is there. */
    public void spill() {
        if (isResident()) {
            extent = account.spill(bytes, end);
            release();
        }
    }

    /** Brings the page back into memory, unless it is there. */
    public void load() {
        if (!isResident()) {
            bytes = read();
        }
    }

    /** Returns the records of a spilled page in an array that is the caller's to {@link #free}. */
    byte[] read() {
        int pageBytes = account.pool().pageBytes();
        byte[] copy = account.allocate(end > pageBytes / 2 ? Math.max(end, pageBytes) : end);
        Objects.requireNonNull(extent).readInto(copy);
        return copy;
    }

    void free(byte[] copy) {
        account.free(copy);
    }

    /** Returns the records in an array that is never used again, so that slices may go on pointing into it. */
    public byte[] readForGood() {
        byte[] copy = Arrays.copyOf(bytes, end);
        if (!isResident()) {
            Objects.requireNonNull(extent).readInto(copy);
        }
        return copy;
    }

    /** Gives the memory back to the pool. Nothing may read it afterwards. */
    public void release() {
        account.free(bytes);
        bytes = ABSENT;
    }

    public static long totalCount(List<RecordPage> pages) {
        return pages.stream().mapToLong(RecordPage::count).sum();
    }

    /** Returns how many bytes the records of some pages take. */
    public static long totalBytes(List<RecordPage> pages) {
        return pages.stream().mapToLong(RecordPage::end).sum();
    }

    /** Keeps the pages that are in memory there if the pool can spare them, and otherwise spills them. */
    public static void pinOrSpill(List<RecordPage> pages, Account account) {
        if (!account.tryPin(pages.stream().mapToLong(page -> page.bytes.length).sum())) {
            pages.forEach(RecordPage::spill);
        }
    }
}
