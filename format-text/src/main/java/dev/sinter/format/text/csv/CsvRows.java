package dev.sinter.format.text.csv;

import dev.sinter.files.format.FileScan;
import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.RecordBatcher;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.StructField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads CSV records into batches, and deals with those that do not fit. */
public abstract class CsvRows extends RecordBatcher {
    protected final TextInput input;
    protected final Cells cells;
    protected final ByteList strings = new ByteList();
    private final ParseMode mode;
    private final @Nullable Vector[] vectors;
    private final List<CellColumn> all = new ArrayList<>();
    private CellColumn[] columns = {};
    private @Nullable CellColumn corrupt;
    private @Nullable StructVector batch;

    /** How many cells a record must have, or -1 for any number. */
    private int width = -1;

    private int wanted;

    protected CsvRows(TextInput input, Records records, Cells cells, FileScan scan, ParseMode mode) {
        super(records, scan.need().parts().size());
        this.input = input;
        this.cells = cells;
        this.mode = mode;
        this.vectors = new Vector[scan.schema().size()];
    }

    /** Reads the cells of the current record, and returns false if it is no row. */
    protected abstract boolean readCells(int wanted) throws IOException;

    /** Sets a row of a column from its cell, and returns whether that fits. */
    protected abstract boolean convert(CellColumn column, int row);

    protected final void addColumn(int index, CellColumn column) {
        place(index, column);
        wanted = Math.max(wanted, column.cell() == CellColumn.ABSENT ? 0 : column.cell() + 1);
    }

    protected final void addCorruptColumn(int index, StructField field) {
        corrupt = new CellColumn(field, CellColumn.ABSENT, CellColumn.strings(strings));
        place(index, corrupt);
    }

    private void place(int index, CellColumn column) {
        column.vector().grow(capacity);
        vectors[index] = column.vector();
        all.add(column);
    }

    protected final void requireWidth(int cellCount) {
        width = cellCount;
        wanted = Integer.MAX_VALUE;
    }

    @Override
    protected final void clear() {
        if (batch == null) {
            batch = new StructVector(vectors);
            columns = all.toArray(CellColumn[]::new);
        }
        strings.clear();
        for (CellColumn column : columns) {
            column.vector().setNulls(false, column.vector().nulls());
        }
    }

    @Override
    protected final int add(int row) throws IOException {
        if (!readCells(wanted)) {
            return row;
        }
        CellColumn unfit = null;
        for (CellColumn column : columns) {
            if (column.cell() >= cells.count()) {
                column.setNull(row);
            } else if (!convert(column, row) && unfit == null) {
                unfit = column;
            }
        }
        if (unfit == null && (width < 0 || cells.count() == width)) {
            return row + 1;
        }
        if (mode == ParseMode.FAILFAST) {
            throw input.malformed(
                    records.offset(),
                    unfit == null
                            ? wrongWidth(records, cells.count(), width)
                            : cells.quoted(unfit.cell()) + " in `"
                                    + unfit.field().name() + "` is no "
                                    + unfit.field().type(),
                    "Correct it, or set the option mode to PERMISSIVE or DROPMALFORMED.");
        }
        if (corrupt != null) {
            corrupt.set(row, records.bytes(), records.start(), records.length());
        }
        return mode == ParseMode.PERMISSIVE ? row + 1 : row;
    }

    /** Returns the clause that says so. */
    public static String wrongWidth(Records record, int cells, int width) {
        return record.quoted() + " has " + cells + (cells == 1 ? " cell" : " cells") + ", and the table has " + width
                + (width == 1 ? " column" : " columns");
    }

    @Override
    public final StructVector columns() {
        return Objects.requireNonNull(batch);
    }
}
