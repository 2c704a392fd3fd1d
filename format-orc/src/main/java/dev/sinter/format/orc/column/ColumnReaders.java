package dev.sinter.format.orc.column;

import dev.sinter.files.columnar.Projection;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.schema.Widening;
import dev.sinter.format.orc.decode.BooleanRle;
import dev.sinter.format.orc.decode.ByteRle;
import dev.sinter.format.orc.decode.DecimalDecoder;
import dev.sinter.format.orc.decode.IntegerRleV2;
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
        return new StructColumn(streams(root), parts(root, Projection.ofRows(schema, need)));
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

    private ColumnReader reader(FileColumn column, Projection wanted) throws IOException {
        DataType type = wanted.type();
        if (column.unsupported() != null) {
            throw ReadErrors.unsupportedColumn(stripe.location(), wanted.path(), column.unsupported());
        }
        if (!column.isReadableAs(type)) {
            throw ReadErrors.mismatch(stripe.location(), wanted.path(), column.type(), type);
        }
        ColumnStreams streams = streams(column);
        return switch (column.kind()) {
            case STRUCT -> new StructColumn(streams, parts(column, wanted));
            case UNION -> union(streams, wanted);
            case LIST, MAP -> new CollectionColumn(streams, parts(column, wanted));
            case FLOAT -> new DoubleColumn(streams, Float.BYTES);
            case DOUBLE -> new DoubleColumn(streams, Double.BYTES);
            case STRING, VARCHAR, CHAR, BINARY -> bytes(streams);
            case DECIMAL -> decimal(streams, (DecimalType) type);
            default -> integers(streams, longs(streams), type);
        };
    }

    private Parts parts(FileColumn column, Projection wanted) throws IOException {
        Parts parts = new Parts(wanted.partCount());
        for (Projection.Part part : wanted.partsIn(column.type())) {
            parts.add(
                    part.index(),
                    part.isMissing()
                            ? new MissingColumn(part.projection())
                            : reader(column.children().get(part.storedIndex()), part.projection()));
        }
        return parts;
    }

    private ColumnReader union(ColumnStreams streams, Projection wanted) throws IOException {
        FileColumn union = streams.column();
        Map<Integer, ColumnReader> variants = new TreeMap<>();
        Parts others = new Parts(wanted.partCount());
        @Nullable Vector[] vectors = others.vectors();
        int tagField = FieldMatcher.MISSING;
        for (Projection.Part part : wanted.partsIn(union.type())) {
            Projection field = part.projection();
            if (part.isMissing()) {
                others.add(part.index(), new MissingColumn(field));
            } else if (part.storedIndex() > 0) {
                int tag = part.storedIndex() - 1;
                ColumnReader variant = reader(union.children().get(tag), field);
                variants.put(tag, variant);
                vectors[part.index()] = variant.vector();
            } else if (Widening.isInteger(field.type())) {
                tagField = part.index();
            } else {
                throw ReadErrors.mismatch(stripe.location(), field.path(), DataType.TINYINT, field.type());
            }
        }
        return new UnionColumn(streams, tagField, variants, others, vectors);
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
            return integers(streams, new IntegerRleV2(streams.open(Stream.Kind.DATA), true), type);
        }
        DecimalDecoder decoder =
                new DecimalDecoder(streams.open(Stream.Kind.DATA), streams.signed(Stream.Kind.SECONDARY), type);
        return RowLayout.isWideDecimal(type)
                ? new WideDecimalColumn(streams, decoder)
                : new LongColumn(streams, decoder);
    }

    private static ColumnReader integers(ColumnStreams streams, LongDecoder decoder, DataType type) {
        return Widening.changesValues(streams.column().type(), type)
                ? new WidenedColumn(streams, decoder, type)
                : new LongColumn(streams, decoder);
    }

    private LongDecoder longs(ColumnStreams streams) throws DamageException {
        boolean proleptic = stripe.tail().isProleptic();
        OrcProto.Type.Kind kind = streams.column().kind();
        return switch (kind) {
            case BOOLEAN -> new BooleanRle(streams.open(Stream.Kind.DATA));
            case BYTE -> new ByteRle(streams.open(Stream.Kind.DATA));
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
