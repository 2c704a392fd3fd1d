package dev.sinter.format.orc.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.schema.Widening;
import dev.sinter.format.orc.decode.Bits;
import dev.sinter.format.orc.decode.ByteRuns;
import dev.sinter.format.orc.decode.DecimalDecoder;
import dev.sinter.format.orc.decode.IntegerRunsV2;
import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.format.orc.decode.MappedDecoder;
import dev.sinter.format.orc.decode.TimestampDecoder;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Builds the readers that give a table's types from a stripe's columns. A part that is not needed gets none. */
public final class ColumnReaders {
    private final Stripe stripe;
    private final boolean readWhole;
    private final List<FileColumn> used = new ArrayList<>();

    /** {@code readWhole} says that no rows are expected to be skipped. */
    public ColumnReaders(Stripe stripe, boolean readWhole) {
        this.stripe = stripe;
        this.readWhole = readWhole;
    }

    /** Returns the reader of whole rows. */
    public ColumnReader rows(StructType schema, Need need) throws IOException {
        FileColumn root = stripe.tail().root();
        return new StructColumn(streams(root), fields(root, schema, need, ""));
    }

    /** Returns how many of the file's columns, at any depth, have a reader so far. */
    public int columnCount() {
        return used.size();
    }

    /** Returns whether all readers so far can move to any row group. It reads their row indexes. */
    public boolean canSeek() throws IOException {
        for (FileColumn column : used) {
            if (!stripe.canSeek(column)) {
                return false;
            }
        }
        return true;
    }

    private ColumnStreams streams(FileColumn column) {
        used.add(column);
        return new ColumnStreams(stripe, column, readWhole);
    }

    private ColumnReader reader(FileColumn column, DataType type, Need need, String name) throws IOException {
        if (column.unsupported() != null) {
            throw ReadErrors.unsupported(
                    stripe.location(),
                    column.unsupported() + ", of column " + name + ",",
                    "Leave that column out of the query.");
        }
        if (!column.isReadableAs(type)) {
            throw ReadErrors.mismatch(stripe.location(), name, column.type(), type);
        }
        ColumnStreams streams = streams(column);
        return switch (column.kind()) {
            case STRUCT -> new StructColumn(streams, fields(column, (StructType) type, need, name + "."));
            case UNION -> union(streams, (StructType) type, need, name + ".");
            case LIST, MAP -> collection(streams, type, need, name);
            case FLOAT -> new DoubleColumn(streams, Float.BYTES);
            case DOUBLE -> new DoubleColumn(streams, Double.BYTES);
            case STRING, VARCHAR, CHAR, BINARY -> bytes(streams);
            case DECIMAL -> decimal(streams, (DecimalType) type);
            default -> integers(streams, longs(streams), type);
        };
    }

    private Parts fields(FileColumn struct, StructType type, Need need, String prefix) throws IOException {
        int[] matches = FieldMatcher.match(type, (StructType) struct.type());
        Parts parts = new Parts(type.size());
        for (int i = 0; i < type.size(); i++) {
            StructField field = type.field(i);
            Need part = need.part(i);
            if (part.isNothing()) {
                continue;
            }
            if (matches[i] == FieldMatcher.MISSING) {
                parts.add(i, new ConstantColumn(field.type(), part));
            } else {
                parts.add(i, reader(struct.children().get(matches[i]), field.type(), part, prefix + field.name()));
            }
        }
        return parts;
    }

    private ColumnReader union(ColumnStreams streams, StructType type, Need need, String prefix) throws IOException {
        FileColumn union = streams.column();
        int[] matches = FieldMatcher.match(type, (StructType) union.type());
        Map<Integer, ColumnReader> variants = new TreeMap<>();
        Parts others = new Parts(type.size());
        @Nullable Vector[] vectors = others.vectors();
        int tagField = FieldMatcher.MISSING;
        for (int i = 0; i < type.size(); i++) {
            StructField field = type.field(i);
            if (need.part(i).isNothing()) {
                continue;
            }
            if (matches[i] == FieldMatcher.MISSING) {
                others.add(i, new ConstantColumn(field.type(), need.part(i)));
            } else if (matches[i] > 0) {
                int tag = matches[i] - 1;
                ColumnReader variant =
                        reader(union.children().get(tag), field.type(), need.part(i), prefix + field.name());
                variants.put(tag, variant);
                vectors[i] = variant.vector();
            } else if (Widening.isInteger(field.type())) {
                tagField = i;
            } else {
                throw ReadErrors.mismatch(stripe.location(), prefix + field.name(), DataType.TINYINT, field.type());
            }
        }
        return new UnionColumn(streams, tagField, variants, others, vectors);
    }

    private ColumnReader collection(ColumnStreams streams, DataType type, Need need, String name) throws IOException {
        List<DataType> types = VectorValues.partTypes(type);
        List<String> names = type instanceof MapType ? List.of(".key", ".value") : List.of(".element");
        Parts parts = new Parts(types.size());
        for (int i = 0; i < types.size(); i++) {
            if (!need.part(i).isNothing()) {
                parts.add(
                        i, reader(streams.column().children().get(i), types.get(i), need.part(i), name + names.get(i)));
            }
        }
        return new CollectionColumn(streams, parts);
    }

    private ColumnReader bytes(ColumnStreams streams) throws DamageException {
        ColumnReader stored = streams.hasDictionary() ? new DictionaryColumn(streams) : new DirectBytesColumn(streams);
        if (!stripe.tail().changesPadding(streams.column())) {
            return stored;
        }
        return stripe.tail().trimsChars()
                ? new TrimmedColumn(stored)
                : new PaddedColumn(stored, stripe.tail().charLength(streams.column()));
    }

    private ColumnReader decimal(ColumnStreams streams, DecimalType type) throws DamageException {
        if (stripe.tail().hasDecimalRuns()
                && !RowLayout.isWideDecimal(streams.column().type())) {
            return integers(streams, new IntegerRunsV2(streams.open(Stream.Kind.DATA), true), type);
        }
        DecimalDecoder decoder =
                new DecimalDecoder(streams.open(Stream.Kind.DATA), streams.signed(Stream.Kind.SECONDARY), type);
        return RowLayout.isWideDecimal(type)
                ? new WideDecimalColumn(streams, decoder)
                : new LongColumn(streams, decoder);
    }

    private static ColumnReader integers(ColumnStreams streams, LongDecoder decoder, DataType type) {
        if (Widening.isFloating(type) || RowLayout.isWideDecimal(type)) {
            return new WidenedColumn(streams, decoder, type);
        }
        long factor = DecimalDecoder.powerOfTen(
                Widening.scale(type) - Widening.scale(streams.column().type()));
        return new LongColumn(streams, factor == 1 ? decoder : MappedDecoder.multiplied(decoder, factor));
    }

    private LongDecoder longs(ColumnStreams streams) throws DamageException {
        boolean proleptic = stripe.tail().isProleptic();
        OrcProto.Type.Kind kind = streams.column().kind();
        return switch (kind) {
            case BOOLEAN -> new Bits(streams.open(Stream.Kind.DATA));
            case BYTE -> new ByteRuns(streams.open(Stream.Kind.DATA));
            case SHORT, INT, LONG -> narrowed(streams);
            case DATE -> proleptic ? narrowed(streams) : MappedDecoder.prolepticDays(streams.signed(Stream.Kind.DATA));
            case TIMESTAMP, TIMESTAMP_INSTANT ->
                new TimestampDecoder(
                        streams.signed(Stream.Kind.DATA),
                        streams.unsigned(Stream.Kind.SECONDARY),
                        kind == OrcProto.Type.Kind.TIMESTAMP ? stripe.writerZone() : null,
                        proleptic);
            default -> throw new IllegalArgumentException("No longs are stored as " + kind);
        };
    }

    private LongDecoder narrowed(ColumnStreams streams) throws DamageException {
        LongDecoder stored = streams.signed(Stream.Kind.DATA);
        return stripe.tail().fitsItsType(streams.column())
                ? stored
                : MappedDecoder.narrowed(stored, streams.column().integerBits());
    }
}
