package dev.sinter.files.table;

import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.FileSlice;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ranges of a file whose anchors lie in a slice of it. */
record SliceSplit(FileOpener opener, ScanRequest request, FileSlice slice) implements Split, SplitReader.Source {
    @Override
    public BatchReader open(LongConsumer bytesRead) {
        return new SplitReader(this, bytesRead);
    }

    @Override
    public Storage.Entry entry() {
        return slice.file();
    }

    @Override
    public int width() {
        return request.schema().size();
    }

    private int storedColumns() {
        return width() - slice.constants().size();
    }

    @Override
    public FileScan fileScan() {
        Set<Integer> constant =
                IntStream.range(storedColumns(), width()).boxed().collect(Collectors.toSet());
        return FileScan.of(request, storedColumns(), constant);
    }

    @Override
    public Map<Integer, ConstantVector> constants() {
        Map<Integer, ConstantVector> constants = new HashMap<>();
        for (int column = storedColumns(); column < width(); column++) {
            DataType type = request.schema().field(column).type();
            Object value = PartitionValues.toVector(slice.constants().get(column - storedColumns()), type);
            constants.put(column, new ConstantVector(type, Need.ALL, value));
        }
        return constants;
    }

    @Override
    public DataFile footer(InputFile input) throws IOException {
        return opener.reader().open(input);
    }

    @Override
    public List<FileRange> ranges(DataFile footer, InputFile input, FileScan wanted) throws IOException {

        return footer.plan(input, wanted).stream()
                .filter(range -> {
                    // A footer that points beyond the file must not make its rows vanish.
                    long anchor = Math.max(0, Math.min(footer.anchorOf(range), input.size() - 1));
                    return anchor >= slice.start() && anchor - slice.start() < slice.length();
                })
                .toList();
    }
}
