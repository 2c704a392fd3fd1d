package dev.sinter.format.orc.scan;

import dev.sinter.SinterException;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.ReadErrors;
import dev.sinter.format.orc.schema.PartitionValues;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A range of one file's rows.
 *
 * @param endRow the row after the last, or {@link Long#MAX_VALUE} for a whole file whose stripes are yet to be pruned
 * @param tail the file's tail, if planning in this process has read it
 */
public record OrcSplit(
        Scan scan,
        TableFile file,
        long firstRow,
        long endRow,
        @Nullable FileTail tail) implements Split {
    @Override
    public BatchReader open(LongConsumer bytesRead) {
        return new SplitReader(this, bytesRead);
    }

    /** Divides a stripe into at most {@code count} runs of whole row groups. */
    List<OrcSplit> divide(int count) {
        if (count <= 1 || tail == null || tail.rowGroupSize() == 0) {
            return List.of(this);
        }
        long groups = (endRow - firstRow - 1) / tail.rowGroupSize() + 1;
        long step = ((groups - 1) / count + 1) * tail.rowGroupSize();
        List<OrcSplit> pieces = new ArrayList<>();
        for (long row = firstRow; row < endRow; row += Math.min(step, endRow - row)) {
            pieces.add(new OrcSplit(scan, file, row, row + Math.min(step, endRow - row), tail));
        }
        return pieces;
    }

    @Override
    public long storedBytes() {
        double share = tail == null ? 1 : (double) (endRow - firstRow) / Math.max(1, tail.rows());
        return (long) (share * file.entry().size());
    }

    @Override
    public Optional<byte[]> toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(file.entry().location());
            out.writeLong(file.entry().size());
            out.writeUTF(file.entry().version());
            out.writeUTF(String.join("/", file.partition().folders()));
            out.writeUTF(file.partition().zone().getId());
            out.writeLong(firstRow);
            out.writeLong(endRow);
        } catch (IOException e) {
            throw ReadErrors.failed(file.entry().location(), e);
        }
        return Optional.of(bytes.toByteArray());
    }

    public static OrcSplit restore(Scan scan, byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            Storage.Entry entry = new Storage.Entry(in.readUTF(), false, in.readLong(), in.readUTF());
            String folders = in.readUTF();
            PartitionValues partition = new PartitionValues(
                    folders.isEmpty() ? List.of() : List.of(folders.split("/", -1)), ZoneId.of(in.readUTF()));
            return new OrcSplit(scan, new TableFile(entry, partition), in.readLong(), in.readLong(), null);
        } catch (IOException | java.time.DateTimeException e) {
            throw new SinterException(
                    "INVALID_SPLIT", "These bytes are not a split of an ORC table. Pass those that a split gave.", e);
        }
    }
}
