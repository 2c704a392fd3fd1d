package dev.sinter.format.text.io;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE;

import dev.sinter.SinterException;
import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.io.InputFile;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A file of text. Its ranges count bytes, and each has the records that start within it. */
public abstract class TextFile implements DataFile {
    private static final long SPLIT_BYTES = 8 << 20;
    private static final long LEAST_SPLIT_BYTES = 256 << 10;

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
                ? cut(range.start(), range.end(), Math.max(LEAST_SPLIT_BYTES, (range.storedBytes() - 1) / count + 1))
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

    /** Refuses a column of a type that a format cannot hold. */
    public static void requireTypes(String format, StructType schema, Predicate<DataType> holds, String advice) {
        for (StructField column : schema.fields()) {
            if (column.type() instanceof CharType || !holds.test(column.type())) {
                throw new SinterException(
                        UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
                        "The format " + format + " cannot hold the column `" + column.name() + "`, of type "
                                + column.type() + ". "
                                + (column.type() instanceof CharType ? "Declare it a string." : advice));
            }
        }
    }

    /** Refuses fields whose names differ in no more than case. */
    public static void requireDistinct(StructType fields, String advice) {
        for (StructField field : fields.fields()) {
            if (fields.indexesOf(field.name()).size() > 1) {
                throw new SinterException(
                        COLUMN_ALREADY_EXISTS, "There are two fields named `" + field.name() + "`. " + advice);
            }
        }
    }
}
