package dev.sinter.memory.agrona;

import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A row, array or map that is being written or checked, one child at a time. Frames link to their parents in place of a
 * call stack, since values may nest deeper than a caller's stack allows.
 */
abstract class Frame {
    /** The children of a map, each an array. */
    static final int KEYS = 0;

    static final int VALUES = 1;

    final DataType type;
    final int start;
    final int count;
    private @Nullable Frame parent;
    private int index = -1;

    Frame(DataType type, int start, int count) {
        this.type = type;
        this.start = start;
        this.count = count;
    }

    /** Deals with a child, and returns its frame if it has children of its own. */
    abstract @Nullable Frame enter(int child);

    /** Follows {@link #enter}, once the child's own frame is done. */
    void leave(int child, Frame done) {}

    /** Goes through everything in this frame, depth first. */
    final void run() {
        Frame frame = this;
        while (frame != null) {
            if (++frame.index < frame.count) {
                Frame inner = frame.enter(frame.index);
                if (inner != null) {
                    inner.parent = frame;
                    frame = inner;
                }
            } else {
                if (frame.parent != null) {
                    frame.parent.leave(frame.parent.index, frame);
                }
                frame = frame.parent;
            }
        }
    }

    final DataType childType(int child) {
        if (type instanceof MapType map) {
            return ArrayType.of(child == KEYS ? map.keyType() : map.valueType());
        }
        return type instanceof StructType struct ? struct.field(child).type() : ((ArrayType) type).elementType();
    }

    /** Whether the children are the keys of a map. */
    final boolean holdsKeys() {
        return parent != null && parent.type instanceof MapType && parent.index == KEYS;
    }

    final int nullBits() {
        return type instanceof ArrayType ? start + RowLayout.WORD : start;
    }

    final int slot(int child) {
        return type instanceof ArrayType array
                ? start + RowLayout.arrayHeaderBytes(count) + child * RowLayout.elementWidth(array.elementType())
                : start + RowLayout.slotOffset(count, child);
    }

    /** The way from the row to the current child, such as {@code items[2].price} or {@code prices.keys[0]}. */
    final String path() {
        Deque<String> steps = new ArrayDeque<>();
        for (Frame frame = this; frame != null; frame = frame.parent) {
            if (frame.type instanceof StructType struct) {
                steps.push((frame.parent == null ? "" : ".")
                        + struct.field(frame.index).name());
            } else if (frame.type instanceof MapType) {
                steps.push(frame.index == KEYS ? ".keys" : ".values");
            } else {
                steps.push("[" + frame.index + "]");
            }
        }
        return "`" + String.join("", steps) + "`";
    }
}
