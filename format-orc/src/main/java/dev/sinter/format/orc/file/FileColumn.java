package dev.sinter.format.orc.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.files.schema.Widening;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.OrcProto.Footer;
import dev.sinter.format.orc.shaded.orc.OrcProto.StringPair;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A node of a file's type tree.
 *
 * @param id the number that streams and statistics go by
 * @param type the type that its values are read as
 * @param unsupported names the stored type if it cannot be read, which matters only to a query that needs it
 */
public record FileColumn(
        int id,
        OrcProto.Type.Kind kind,
        DataType type,
        List<FileColumn> children,
        @Nullable String unsupported) {
    /** The type attribute in which Spark names a type that ORC does not have. */
    public static final String SPARK_TYPE = "spark.sql.catalyst.type";

    /** How many levels a file's types may have below its root. */
    public static final int MAX_DEPTH = 1000;

    /** The id of the struct that is put around a root of another kind. */
    private static final int NO_ID = -1;

    private static final DecimalType UNBOUNDED_DECIMAL = DecimalType.of(38, 10);

    static FileColumn root(Footer footer) throws DamageException {
        FileColumn root = new TreeParser(footer.getTypesList()).parse(0);
        if (root.kind == OrcProto.Type.Kind.STRUCT) {
            return root;
        }
        DataType type = StructType.of(StructField.of("value", root.type));
        return new FileColumn(NO_ID, OrcProto.Type.Kind.STRUCT, type, List.of(root), null);
    }

    /** Returns whether the values can be read as a type, leaving aside the parts of a nested one. */
    public boolean isReadableAs(DataType wanted) {
        return unsupported == null
                && (NestedTypes.isNested(wanted) ? wanted.kind() == type.kind() : Widening.widens(type, wanted));
    }

    /** Returns how many bits of each stored integer count. */
    public int integerBits() {
        return switch (kind) {
            case BYTE -> Byte.SIZE;
            case SHORT -> Short.SIZE;
            case INT, DATE -> Integer.SIZE;
            default -> Long.SIZE;
        };
    }

    /** Returns whether statistics show that no integer was stored with more bits than count. */
    public boolean fits(OrcProto.ColumnStatistics statistics) {
        OrcProto.IntegerStatistics range = statistics.getIntStatistics();
        int sign = integerBits() - 1;
        return range.hasMinimum()
                && range.hasMaximum()
                && range.getMinimum() >> sign >= -1
                && range.getMaximum() >> sign <= 0;
    }

    /** Types are listed in pre-order. Insisting on that rules out cycles and shared nodes. */
    private static final class TreeParser {
        private final List<OrcProto.Type> types;
        private int nextId;

        TreeParser(List<OrcProto.Type> types) {
            this.types = types;
        }

        FileColumn parse(int depth) throws DamageException {
            if (nextId >= types.size()) {
                throw new DamageException("its footer lacks a type");
            }
            if (depth > MAX_DEPTH) {
                throw new DamageException("its types nest more than " + MAX_DEPTH + " deep");
            }
            int id = nextId++;
            OrcProto.Type stored = types.get(id);
            List<FileColumn> children = new ArrayList<>();
            for (int child : stored.getSubtypesList()) {
                if (child != nextId) {
                    throw new DamageException("its types do not form a tree");
                }
                children.add(parse(depth + 1));
            }
            return column(id, stored, children);
        }
    }

    private static FileColumn column(int id, OrcProto.Type stored, List<FileColumn> children) throws DamageException {
        if (stored.getUnknownFields().hasField(OrcProto.Type.KIND_FIELD_NUMBER)) {
            return new FileColumn(id, OrcProto.Type.Kind.BINARY, DataType.BINARY, List.of(), "an unknown ORC type");
        }
        OrcProto.Type.Kind kind = stored.getKind();
        DataType type = plainType(stored, children);
        if (type == null) {
            String name = kind == OrcProto.Type.Kind.DECIMAL
                    ? "decimal(" + stored.getPrecision() + "," + stored.getScale() + ")"
                    : kind.name().toLowerCase(Locale.ROOT);
            return new FileColumn(id, OrcProto.Type.Kind.BINARY, DataType.BINARY, List.of(), "the type " + name);
        }
        for (StringPair attribute : stored.getAttributesList()) {
            if (attribute.getKey().equals(SPARK_TYPE) && children.isEmpty()) {
                DataType named = sparkType(attribute.getValue().toLowerCase(Locale.ROOT), type);
                return named == null
                        ? new FileColumn(id, kind, type, children, "Spark's type " + attribute.getValue())
                        : new FileColumn(id, kind, named, children, null);
            }
        }
        return new FileColumn(id, kind, type, children, null);
    }

    private static @Nullable DataType plainType(OrcProto.Type stored, List<FileColumn> children)
            throws DamageException {
        int arity = switch (stored.getKind()) {
            case LIST -> 1;
            case MAP -> 2;
            case STRUCT -> stored.getFieldNamesCount();
            case UNION -> children.size();
            default -> 0;
        };
        if (children.size() != arity) {
            throw new DamageException("one of its types has the wrong number of parts");
        }
        return switch (stored.getKind()) {
            case BOOLEAN -> DataType.BOOLEAN;
            case BYTE -> DataType.TINYINT;
            case SHORT -> DataType.SMALLINT;
            case INT -> DataType.INT;
            case LONG -> DataType.BIGINT;
            case FLOAT -> DataType.FLOAT;
            case DOUBLE -> DataType.DOUBLE;
            case STRING, VARCHAR, CHAR -> DataType.STRING;
            case BINARY -> DataType.BINARY;
            case DATE -> DataType.DATE;
            case TIMESTAMP, TIMESTAMP_INSTANT -> DataType.TIMESTAMP;
            case DECIMAL -> decimalType(stored);
            case LIST -> ArrayType.of(children.get(0).type);
            case MAP -> MapType.of(children.get(0).type, children.get(1).type);
            case STRUCT, UNION -> structType(stored, children);
            default -> null;
        };
    }

    private static @Nullable DataType decimalType(OrcProto.Type stored) {
        int precision = stored.getPrecision();
        int scale = stored.getScale();
        if (precision == 0) {
            return UNBOUNDED_DECIMAL;
        }
        return scale >= 0 && scale <= precision && precision <= DecimalType.MAX_PRECISION
                ? DecimalType.of(precision, scale)
                : null;
    }

    private static DataType structType(OrcProto.Type stored, List<FileColumn> children) {
        boolean union = stored.getKind() == OrcProto.Type.Kind.UNION;
        List<StructField> fields = new ArrayList<>();
        if (union) {
            fields.add(StructField.of("tag", DataType.TINYINT));
        }
        for (int i = 0; i < children.size(); i++) {
            fields.add(StructField.of(union ? "field" + i : stored.getFieldNames(i), children.get(i).type));
        }
        return StructType.of(fields);
    }

    /** Returns the type that Spark means by a name on a column of the plain type, if Sinter has it. */
    private static @Nullable DataType sparkType(String name, DataType plain) {
        if (name.equals(plain.toString())) {
            return plain;
        }
        if (plain.equals(DataType.STRING)) {
            return name.startsWith("char(") || name.startsWith("varchar(") || name.startsWith("string ") ? plain : null;
        }
        if (plain.equals(DataType.BIGINT) && name.equals("timestamp_ntz")) {
            return DataType.TIMESTAMP_NTZ;
        }
        for (IntervalType.Unit start : IntervalType.Unit.values()) {
            for (IntervalType.Unit end : EnumSet.range(start, lastUnit(start))) {
                DataType interval = IntervalType.of(start, end);
                DataType carrier = lastUnit(start) == IntervalType.Unit.MONTH ? DataType.INT : DataType.BIGINT;
                if (plain.equals(carrier) && name.equals(interval.toString())) {
                    return interval;
                }
            }
        }
        return null;
    }

    private static IntervalType.Unit lastUnit(IntervalType.Unit start) {
        return start.compareTo(IntervalType.Unit.MONTH) <= 0 ? IntervalType.Unit.MONTH : IntervalType.Unit.SECOND;
    }
}
