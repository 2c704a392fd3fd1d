package dev.sinter.format.text.io;

import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.io.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A file of text. Its ranges count bytes, and each has the records that start within it. */
public abstract class TextFile implements DataFile {
    private static final long SPLIT_BYTES = 8 << 20;
    private static final long MIN_SPLIT_BYTES = 256 << 10;

    private final TextLayout layout;

    protected TextFile(TextLayout layout) {
        this.layout = layout;
    }

    /** Returns whether each line end closes a record. */
    protected abstract boolean hasRecordsOfOneLine();

    protected final TextInput textOf(InputFile input) {
        return new TextInput(input, layout);
    }

    @Override
    public final long estimatedRows(InputFile input) throws IOException {
        return textOf(input).estimatedLines();
    }

    @Override
    public List<FileRange> plan(InputFile input, FileScan scan) throws IOException {
        TextInput text = textOf(input);
        return hasRecordsOfOneLine() && text.isSeekable() && layout.lineEnds().allowSplits()
                ? cut(0, input.size(), SPLIT_BYTES)
                : List.of(text.whole());
    }

    @Override
    public final List<FileRange> divide(FileRange range, int count) {
        return hasRecordsOfOneLine() && range.end() != Long.MAX_VALUE
                ? cut(range.start(), range.end(), Math.max(MIN_SPLIT_BYTES, (range.storedBytes() - 1) / count + 1))
                : List.of(range);
    }

    private static List<FileRange> cut(long start, long end, long step) {
        List<FileRange> ranges = new ArrayList<>();
        for (long at = start; at < end; at += step) {
            long size = Math.min(step, end - at);
            ranges.add(new FileRange(at, at + size, size));
        }
        return ranges;
    }
}
