package dev.sinter.format.text.sheet;

import dev.sinter.format.text.infer.Kinds;
import dev.sinter.format.text.infer.Probe;
import dev.sinter.format.text.infer.Sighting;
import dev.sinter.format.text.infer.TimeEvidence;
import dev.sinter.format.text.infer.TimeNotation;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Settles the columns of a sheet from the evidence, and refuses what is left in doubt. */
record SheetTypes(TextInput input, SheetOptions options, Outline outline, TextConversions conversions) {
    List<SheetColumn> resolve(List<String> names, List<ColumnEvidence> evidence) throws IOException {
        Outline.FirstRecord first = Objects.requireNonNull(outline.first());
        List<NumberEvidence> numbers = evidence.stream()
                .filter(ColumnEvidence::hasNumbers)
                .map(column -> column.numbers)
                .toList();
        List<TimeEvidence> times = evidence.stream()
                .filter(ColumnEvidence::hasTimes)
                .map(column -> column.times)
                .toList();
        List<SheetColumn> columns = new ArrayList<>();
        for (int cell = 0; cell < names.size(); cell++) {
            boolean isPadding =
                    evidence.get(cell).isEmpty() && first.cells().get(cell).isEmpty() && hasHeader();
            if (!isPadding) {
                columns.add(column(names.get(cell), cell, evidence.get(cell), numbers, times));
            }
        }
        if (options.hasHeader() == null) {
            checkHeader(first, columns);
        }
        return columns;
    }

    private boolean hasHeader() {
        return !Boolean.FALSE.equals(options.hasHeader());
    }

    private SheetColumn column(
            String name,
            int cell,
            ColumnEvidence evidence,
            List<NumberEvidence> allNumbers,
            List<TimeEvidence> allTimes)
            throws IOException {
        DataType declared = options.columnTypes().indexesOf(name).stream()
                .map(index -> options.columnTypes().field(index).type())
                .findFirst()
                .orElse(null);
        NumberNotation numbers = Objects.requireNonNullElse(options.numbers(), NumberNotation.POINT);
        TimeNotation time = null;
        DataType type =
                evidence.isEmpty() ? DataType.VOID : evidence.hasBooleans() ? DataType.BOOLEAN : DataType.STRING;
        if (evidence.hasNumbers() && (declared == null || Kinds.isNumber(declared))) {
            numbers = options.numbers() != null
                    ? numbers
                    : evidence.numbers.resolve(
                            name, allNumbers, outline.dialect().separator(), input);
            type = evidence.numbers.type(numbers, conversions);
        } else if (evidence.hasTimes()
                && (declared == null
                        || Kinds.isTime(declared)
                        || (declared.equals(DataType.TIMESTAMP_NTZ)
                                && options.patterns().local() == null))) {
            time = evidence.times.resolve(name, allTimes, input);
            type = time.type();
        }
        Sighting misfit = evidence.misfit().orElse(null);
        if (misfit != null && declared == null && options.mode() == ParseMode.FAILFAST) {
            throw input.malformed(
                    misfit.offset(),
                    misfit.quoted() + " does not fit the column `" + name + "`, whose other values are of type " + type,
                    "Correct it, or set an option: nullValue if it stands for null, columnTypes to '`" + name
                            + "` STRING' for text, skipRows if the header is further down, or mode to DROPMALFORMED.");
        }
        return new SheetColumn(StructField.of(name, Objects.requireNonNullElse(declared, type)), cell, numbers, time);
    }

    private void checkHeader(Outline.FirstRecord header, List<SheetColumn> columns) throws IOException {
        List<SheetColumn> typed = columns.stream()
                .filter(column -> !Set.of(DataType.STRING, DataType.BINARY, DataType.VOID)
                        .contains(column.field().type()))
                .toList();
        List<SheetColumn> named = typed.stream()
                .filter(column -> !header.cells().get(column.cell()).isEmpty())
                .toList();
        long offset = header.text().offset();
        if (!named.isEmpty()
                && named.stream().allMatch(column -> fits(header.cells().get(column.cell()), column))) {
            throw input.ambiguous(
                    offset,
                    header.text().quoted() + " may be the header or a row",
                    "Set the option header to true or false, or sep if the file has another separator.");
        }
        long unnamed = columns.stream()
                .filter(column -> header.cells().get(column.cell()).isEmpty())
                .count();
        boolean titleInDoubt = outline.titles() > 0 && !outline.isSetOff() && typed.isEmpty();
        if (options.skippedRows() == null && (titleInDoubt || (unnamed > 1 && 2 * unnamed >= columns.size()))) {
            throw input.ambiguous(
                    offset,
                    "it is not clear whether " + header.text().quoted() + " is the header",
                    "Set the option skipRows to the number of lines above the header.");
        }
    }

    private boolean fits(String cell, SheetColumn column) {
        DataType type = Kinds.isNumber(column.field().type())
                ? DataType.DOUBLE
                : column.field().type();
        byte[] text = Bytes.of(cell);
        // As a boolean, a cast would also take a name such as y or n.
        return (!type.equals(DataType.BOOLEAN) || text.length >= "true".length())
                && new Probe(type, column.newParser(type, options.patterns(), conversions))
                        .accepts(text, 0, text.length);
    }
}
