package dev.sinter.format.parquet.skip;

import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.skip.SampledStatistics;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.page.PageReader;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.shaded.parquet.format.Statistics;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What the planner is told of a file's columns. */
public final class Estimates {
    private static final int SAMPLED_ROW_GROUPS = 16;

    private Estimates() {}

    /** Returns estimates for each of a table's columns. */
    public static List<ColumnStatistics> of(OpenFile file, Footer footer, StructType schema) throws IOException {
        FileColumn.Struct root = footer.schema().root();
        int[] matches = FieldMatcher.match(schema, root.type());
        List<RowGroup> groups = SampledStatistics.sample(
                footer.rowGroups().stream()
                        .filter(group -> group.getNum_rows() > 0)
                        .toList(),
                SAMPLED_ROW_GROUPS);
        List<ColumnStatistics> columns = new ArrayList<>();
        for (int i = 0; i < matches.length; i++) {
            if (matches[i] == FieldMatcher.MISSING) {
                columns.add(ColumnStatistics.UNKNOWN.withNullFraction(1));
            } else if (Target.of(
                            footer,
                            root.parts().get(matches[i]),
                            schema.field(i).type())
                    instanceof Target.Stored stored) {
                SampledStatistics column = new SampledStatistics(stored.type());
                for (int group = 0; group < groups.size(); group++) {
                    column.add(ofChunk(file, groups.get(group), stored, group == 0), (double)
                            groups.get(group).getNum_rows());
                }
                columns.add(column.scaledTo((double) footer.rows()));
            } else {
                columns.add(ColumnStatistics.UNKNOWN);
            }
        }
        return columns;
    }

    /** The size of a dictionary costs a read, so {@code countsDistinct} is for one chunk of a column. */
    private static ColumnStatistics ofChunk(OpenFile file, RowGroup group, Target.Stored column, boolean countsDistinct)
            throws IOException {
        Summary bounds = column.statistics().boundsOfChunk(group);
        Statistics stored = column.statistics().statisticsIn(group);
        ColumnStatistics estimates = ColumnStatistics.UNKNOWN
                .withRange(
                        VectorValues.toJava(bounds.min(), column.type()),
                        VectorValues.toJava(bounds.max(), column.type()))
                .withNullFraction(Math.max(0, Math.min(1, (double) stored.getNull_count() / group.getNum_rows())));
        if (stored.getDistinct_count() > 0) {
            return estimates.withDistinctValues(stored.getDistinct_count());
        }
        Chunk chunk = Chunk.of(file, group, column.leaf());
        return countsDistinct && chunk.unsupportedFeature() == null && chunk.hasOnlyIds()
                ? estimates.withDistinctValues(PageReader.dictionarySize(chunk))
                : estimates;
    }
}
