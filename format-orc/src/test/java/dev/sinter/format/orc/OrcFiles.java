package dev.sinter.format.orc;

import dev.sinter.format.orc.shaded.hadoop.conf.Configuration;
import dev.sinter.format.orc.shaded.hadoop.hive.common.type.HiveDecimal;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.BytesColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.ColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.ListColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.LongColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.MapColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.StructColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.UnionColumnVector;
import dev.sinter.format.orc.shaded.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import dev.sinter.format.orc.shaded.orc.OrcFile;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.format.orc.shaded.orc.Writer;
import dev.sinter.format.orc.write.OrcWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes files with ORC core from plain values: a Long for whatever a long vector holds, a Double, a BigDecimal, a String,
 * and a List of fields, of elements, of key-value pairs, or of a union's tag and variants.
 */
final class OrcFiles {
    private static final int BATCH_ROWS = 500;

    private OrcFiles() {}

    static Path write(Path file, String type, List<?> rows, String... settings) throws IOException {
        return write(file, TypeDescription.fromString(type), rows, settings);
    }

    /** The settings are ORC's keys and their values, in turn. */
    static Path write(Path file, TypeDescription type, List<?> rows, String... settings) throws IOException {
        Configuration configuration = new Configuration();
        configuration.set("orc.row.index.stride", "1000");
        for (int i = 0; i < settings.length; i += 2) {
            configuration.set(settings[i], settings[i + 1]);
        }
        Files.createDirectories(file.getParent());
        boolean struct = type.getCategory() == TypeDescription.Category.STRUCT;
        try (OutputStream out = Files.newOutputStream(file);
                Writer writer =
                        OrcWriter.open(out, OrcFile.writerOptions(configuration).setSchema(type))) {
            VectorizedRowBatch batch = type.createRowBatch(BATCH_ROWS);
            for (Object row : rows) {
                for (int i = 0; i < batch.numCols; i++) {
                    set(batch.cols[i], batch.size, struct ? ((List<?>) row).get(i) : row);
                }
                if (++batch.size == BATCH_ROWS) {
                    writer.addRowBatch(batch);
                    batch.reset();
                }
            }
            writer.addRowBatch(batch);
        }
        return file;
    }

    /** Edits the footer of a file that is not compressed. */
    static void changeFooter(Path file, Consumer<OrcProto.Footer.Builder> change) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int footerEnd = bytes.length - 1 - bytes[bytes.length - 1];
        OrcProto.PostScript old = OrcProto.PostScript.parseFrom(Arrays.copyOfRange(bytes, footerEnd, bytes.length - 1));
        int footerStart = footerEnd - (int) old.getFooterLength();
        OrcProto.Footer.Builder footer =
                OrcProto.Footer.parseFrom(Arrays.copyOfRange(bytes, footerStart, footerEnd)).toBuilder();
        change.accept(footer);
        byte[] changed = footer.build().toByteArray();
        byte[] postScript =
                old.toBuilder().setFooterLength(changed.length).build().toByteArray();
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(bytes, 0, footerStart);
            out.write(changed);
            out.write(postScript);
            out.write(postScript.length);
        }
    }

    static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    private static void set(ColumnVector vector, int index, Object value) {
        if (index >= vector.isNull.length) {
            vector.ensureSize(2 * index, true);
        }
        if (value == null) {
            vector.noNulls = false;
            vector.isNull[index] = true;
        } else if (vector instanceof LongColumnVector longs) {
            longs.vector[index] = (Long) value;
        } else if (vector instanceof DoubleColumnVector doubles) {
            doubles.vector[index] = (Double) value;
        } else if (vector instanceof DecimalColumnVector decimals) {
            decimals.vector[index].set(HiveDecimal.create((BigDecimal) value));
        } else if (vector instanceof BytesColumnVector strings) {
            byte[] bytes = ((String) value).getBytes(StandardCharsets.UTF_8);
            strings.setRef(index, bytes, 0, bytes.length);
        } else if (vector instanceof TimestampColumnVector timestamps) {
            timestamps.time[index] = Math.floorDiv((Long) value, 1000);
            timestamps.nanos[index] = Math.floorMod((Long) value, 1_000_000) * 1000;
        } else {
            setParts(vector, index, (List<?>) value);
        }
    }

    private static void setParts(ColumnVector vector, int index, List<?> parts) {
        if (vector instanceof StructColumnVector structs) {
            for (int i = 0; i < parts.size(); i++) {
                set(structs.fields[i], index, parts.get(i));
            }
        } else if (vector instanceof UnionColumnVector unions) {
            int tag = ((Long) parts.get(0)).intValue();
            unions.tags[index] = tag;
            set(unions.fields[tag], index, parts.get(1 + tag));
        } else if (vector instanceof ListColumnVector lists) {
            lists.offsets[index] = lists.childCount;
            lists.lengths[index] = parts.size();
            parts.forEach(element -> set(lists.child, lists.childCount++, element));
        } else if (vector instanceof MapColumnVector maps) {
            maps.offsets[index] = maps.childCount;
            maps.lengths[index] = parts.size();
            for (Object pair : parts) {
                set(maps.keys, maps.childCount, ((List<?>) pair).get(0));
                set(maps.values, maps.childCount++, ((List<?>) pair).get(1));
            }
        }
    }
}
