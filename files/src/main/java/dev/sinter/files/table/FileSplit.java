package dev.sinter.files.table;

import static dev.sinter.ErrorCondition.INVALID_SPLIT;

import dev.sinter.SinterException;
import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.layout.Partition;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of one file.
 *
 * @param range null for a whole file that is yet to be planned
 * @param data the file's footer, if planning in this process has read it
 */
record FileSplit(
        TableScan scan,
        TableFile file,
        @Nullable FileRange range,
        @Nullable DataFile data) implements Split, SplitReader.Source {
    @Override
    public BatchReader open(LongConsumer bytesRead) {
        return new SplitReader(this, bytesRead);
    }

    @Override
    public FileOpener opener() {
        return scan.opener();
    }

    @Override
    public Storage.Entry entry() {
        return file.entry();
    }

    @Override
    public int width() {
        return scan.request().schema().size();
    }

    @Override
    public FileScan fileScan() {
        return scan.ofFilesIn(file.partition());
    }

    @Override
    public Map<Integer, ConstantVector> constants() {
        return scan.constantsOf(file);
    }

    @Override
    public DataFile footer(InputFile input) throws IOException {
        return data != null ? data : opener().reader().open(input);
    }

    @Override
    public List<FileRange> ranges(DataFile footer, InputFile input, FileScan wanted) throws IOException {
        return range != null ? List.of(range) : footer.plan(input, wanted);
    }

    List<FileSplit> divide(int count) {
        if (count <= 1 || range == null || data == null) {
            return List.of(this);
        }
        return data.divide(range, count).stream()
                .map(piece -> new FileSplit(scan, file, piece, data))
                .toList();
    }

    @Override
    public long storedBytes() {
        return range == null ? file.entry().size() : range.storedBytes();
    }

    @Override
    public Optional<byte[]> toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(scan.minStoredColumns());
            out.writeUTF(file.entry().location());
            out.writeLong(file.entry().size());
            out.writeUTF(file.entry().version());
            out.writeUTF(String.join("/", file.partition().folders()));
            out.writeBoolean(range != null);
            if (range != null) {
                out.writeLong(range.start());
                out.writeLong(range.end());
                out.writeLong(range.storedBytes());
            }
        } catch (IOException e) {
            throw ReadErrors.failed(file.entry().location(), e);
        }
        return Optional.of(bytes.toByteArray());
    }

    static FileSplit restore(IntFunction<TableScan> scanOfStoredColumns, byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            TableScan scan = scanOfStoredColumns.apply(in.readInt());
            Storage.Entry entry = new Storage.Entry(in.readUTF(), false, in.readLong(), in.readUTF());
            String folders = in.readUTF();
            Partition partition = folders.isEmpty() ? Partition.NONE : new Partition(List.of(folders.split("/", -1)));
            FileRange range = in.readBoolean() ? new FileRange(in.readLong(), in.readLong(), in.readLong()) : null;
            return new FileSplit(scan, new TableFile(entry, partition), range, null);
        } catch (IOException e) {
            throw new SinterException(
                    INVALID_SPLIT, "These bytes are not a split of a table of files. Pass those that a split gave.", e);
        }
    }
}
