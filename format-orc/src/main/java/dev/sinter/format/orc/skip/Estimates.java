package dev.sinter.format.orc.skip;

import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.skip.SampledStatistics;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file's footer, and that of its first stripe, tell the planner about its columns. */
public final class Estimates {
    private final OpenFile file;
    private final FileTail tail;
    private @Nullable Stripe firstStripe;

    private Estimates(OpenFile file, FileTail tail) {
        this.file = file;
        this.tail = tail;
    }

    /** Returns the statistics of each of a table's columns within one file. */
    public static List<ColumnStatistics> of(OpenFile file, FileTail tail, StructType schema) throws IOException {
        Estimates estimates = new Estimates(file, tail);
        int[] matches = FieldMatcher.match(schema, (StructType) tail.root().type());
        List<ColumnStatistics> columns = new ArrayList<>();
        for (int i = 0; i < matches.length; i++) {
            columns.add(
                    matches[i] == FieldMatcher.MISSING
                            ? ColumnStatistics.UNKNOWN.withNullFraction(1)
                            : estimates.of(
                                    tail.root().children().get(matches[i]),
                                    schema.field(i).type()));
        }
        return columns;
    }

    private ColumnStatistics of(FileColumn column, DataType type) throws IOException {
        if (tail.rows() == 0 || column.id() >= tail.footer().getStatisticsCount() || !column.isReadableAs(type)) {
            return ColumnStatistics.UNKNOWN;
        }
        OrcProto.ColumnStatistics stored = tail.footer().getStatistics(column.id());
        Summary summary = new Statistics(tail).summarize(stored, column, type, tail.rows(), false, true);
        // A writer that gathers nothing counts no values either.
        boolean counted = stored.getNumberOfValues() > 0 || stored.getHasNull();
        double present = counted ? (double) stored.getNumberOfValues() / tail.rows() : 1;
        ColumnStatistics known = ColumnStatistics.UNKNOWN
                .withRange(VectorValues.toJava(summary.min(), type), VectorValues.toJava(summary.max(), type))
                .withNullFraction(1 - Math.max(0, Math.min(1, present)));
        return type.kind() == DataType.Kind.STRING ? withDictionarySize(known, column, type) : known;
    }

    private ColumnStatistics withDictionarySize(ColumnStatistics known, FileColumn column, DataType type)
            throws IOException {
        if (firstStripe == null) {
            firstStripe = new Stripe(file, tail, 0);
        }
        int size = firstStripe.encoding(column).getDictionarySize();
        if (size <= 0) {
            return known;
        }
        SampledStatistics stripes = new SampledStatistics(type);
        stripes.add(known.withDistinctValues(size), (double) firstStripe.rows());
        return stripes.scaledTo((double) tail.rows());
    }
}
