package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Region;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.memory.RowLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Emits the adding of space to the end of a buffer, and writes to it. Additions of known sizes that always follow one
 * another become one, with one check of the capacity, and the distances between them are constants.
 */
public final class Space {
    /** A start of more elements or fields than this clears its null bits in a loop. */
    private static final int MAX_BITS_CLEARED_INLINE = 4 * Long.SIZE;

    /** One addition, whose statement is rewritten as it grows. */
    private static final class Reservation {
        final Region region;
        final List<Stmt> placeholder;
        final int index;
        final Local start = new Local(int.class, "start");
        final Map<Expr, Integer> offsets = new HashMap<>();
        int bytes;

        Reservation(Region region) {
            this.region = region;
            this.placeholder = region.placeholder();
            this.index = placeholder.size();
        }
    }

    private final Code code;
    private final Expr buffer;
    private @Nullable Reservation last;

    Space(Code code, Expr buffer) {
        this.code = code;
        this.buffer = buffer;
    }

    /** Adds whole words, and returns where they start. */
    Expr reserve(int bytes) {
        Reservation open = open();
        boolean isNew = open == null;
        if (open == null) {
            open = new Reservation(code.region());
            last = open;
        }
        Expr at = Exprs.add(open.start, open.bytes);
        open.offsets.put(at, open.bytes);
        open.bytes += bytes;
        Stmt whole = new Stmt.Assign(open.start, invoke(buffer, "reserve", constant(open.bytes)));
        if (isNew) {
            open.placeholder.add(whole);
        } else {
            open.placeholder.set(open.index, whole);
        }
        return at;
    }

    /** Adds the fixed part of a row, with its null bits clear. */
    Expr startRow(int fields) {
        if (fields > MAX_BITS_CLEARED_INLINE) {
            return addBy("row", invoke(buffer, "startRow", constant(fields)));
        }
        Expr row = reserve(RowLayout.slotOffset(fields, fields));
        clear(row, 0, RowLayout.nullBytes(fields));
        return row;
    }

    /** Adds the fixed part of an array, with its length set, and its null bits and padding clear. */
    Expr startArray(Expr length, int width) {
        Integer count = Exprs.intValue(length);
        if (count == null || count < 0 || count > MAX_BITS_CLEARED_INLINE) {
            return addBy("array", invoke(buffer, "startArray", length, constant(width)));
        }
        int header = RowLayout.arrayHeaderBytes(count);
        int size = header + (int) RowLayout.padded((long) count * width);
        Expr array = reserve(size);
        put(array, constant(0), RowLayout.WORD, length);
        clear(array, RowLayout.WORD, header);
        if (header + count * width < size) {
            clear(array, size - RowLayout.WORD, size);
        }
        return array;
    }

    private void clear(Expr start, int from, int to) {
        for (int at = from; at < to; at += RowLayout.WORD) {
            put(start, constant(at / RowLayout.WORD), RowLayout.WORD, constant(0L));
        }
    }

    /** Writes a double, or the low bytes of an integer, as one of the values of its width that start at a whole word. */
    void put(Expr first, Expr index, int width, Expr value) {
        if (first instanceof Expr.Binary sum && Exprs.intValue(index) != null) {
            Integer offset = Exprs.intValue(sum.right());
            if (offset != null && sum.operator() == Operator.ADD) {
                put(sum.left(), Exprs.add(index, offset / width), width, value);
                return;
            }
        }
        if (value.type() == double.class) {
            code.run(buffer, "putDouble", first, index, value);
        } else if (width == RowLayout.WORD) {
            code.run(buffer, "putLong", first, index, Exprs.convert(value, long.class));
        } else {
            code.run(buffer, width == 1 ? "putByte" : width == 2 ? "putShort" : "putInt", first, index, value);
        }
    }

    /** Makes a call that adds to the buffer by itself, and returns its result. */
    Expr addBy(String hint, Expr call) {
        last = null;
        return code.let(hint, call);
    }

    /**
     * If all from {@code start} on is one addition, makes none, and takes its place from {@code room} instead.
     *
     * @return the bytes that must be free there, or 0 if nothing was changed
     */
    public int placeIfFixed(Expr start, Expr room) {
        Reservation open = open();
        if (open == null || !open.start.equals(start) || open.bytes == 0) {
            return 0;
        }
        open.placeholder.set(open.index, new Stmt.Assign(open.start, room));
        return open.bytes;
    }

    /** Returns where the next addition will start. */
    public Expr end() {
        Reservation open = open();
        return open == null ? invoke(buffer, "size") : Exprs.add(open.start, open.bytes);
    }

    /** Returns the bytes that have been added from a place on. */
    Expr sizeFrom(Expr start) {
        Reservation open = open();
        Integer offset = open == null ? null : open.offsets.get(start);
        return open == null || offset == null ? Exprs.subtract(end(), start) : constant(open.bytes - offset);
    }

    /** Returns how far a place lies behind an earlier one. */
    Expr distance(Expr from, Expr to) {
        Integer first = last == null ? null : last.offsets.get(from);
        Integer second = last == null ? null : last.offsets.get(to);
        return first == null || second == null ? Exprs.subtract(to, from) : constant(second - first);
    }

    /** Returns the last addition if it may still grow, which it may not once code in a branch has seen its end. */
    private @Nullable Reservation open() {
        if (last != null && !last.region.equals(code.region())) {
            last = null;
        }
        return last;
    }
}
