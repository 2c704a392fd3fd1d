package dev.sinter.connector.spark.execute;

import dev.sinter.spi.fragment.FragmentTask;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.unsafe.Platform;
import scala.collection.Iterator;

/** Rows in one array, each behind its length. */
final class PackedRows implements Serializable {
    private static final long serialVersionUID = 1;

    /** A whole word, which keeps the rows aligned. */
    private static final int HEADER = Long.BYTES;

    private final byte[] bytes;
    private final int fields;
    private final int count;

    private PackedRows(byte[] bytes, int fields, int count) {
        this.bytes = bytes;
        this.fields = fields;
        this.count = count;
    }

    static final class Builder {
        private byte[] bytes = new byte[1024];
        private int end;
        private int fields;
        private int count;

        void add(UnsafeRow row) {
            int next = Math.addExact(end + HEADER, row.getSizeInBytes());
            if (next > bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.max(next, 2 * end));
            }
            Platform.putInt(bytes, address(end), row.getSizeInBytes());
            row.writeToMemory(bytes, address(end + HEADER));
            end = next;
            fields = row.numFields();
            count++;
        }

        int bytes() {
            return end;
        }

        PackedRows build() {
            return new PackedRows(Arrays.copyOf(bytes, end), fields, count);
        }
    }

    int count() {
        return count;
    }

    int bytes() {
        return bytes.length;
    }

    FragmentTask.RowInput input() {
        return new FragmentTask.RowInput() {
            private int at;

            @Override
            public boolean next(FragmentTask.RowSink sink) {
                if (at == bytes.length) {
                    return false;
                }
                int length = Platform.getInt(bytes, address(at));
                sink.add(bytes, at + HEADER, length);
                at += HEADER + length;
                return true;
            }
        };
    }

    /** Returns the rows through one object, which each step moves. */
    Iterator<InternalRow> iterator() {
        FragmentTask.RowInput input = input();
        UnsafeRow row = new UnsafeRow(fields);
        return Iterator.fill(count, () -> {
            input.next((array, offset, length) -> row.pointTo(array, address(offset), length));
            return row;
        });
    }

    private static long address(int at) {
        return (long) Platform.BYTE_ARRAY_OFFSET + at;
    }
}
