package dev.sinter.engine.fragment;

import dev.sinter.engine.term.Types;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a plan as bytes, which are equal for equal plans and so serve as its key in the cache. A task that finds the plan
 * there never reads them. A value is a tag and then its parts, and the parts of a record are its components.
 */
@SuppressWarnings("EnumOrdinal") // The bytes never outlive the version of Sinter that wrote them.
public final class PlanBytes {
    private static final List<Class<?>> NODES = Stream.of(
                    Relation.class.getDeclaredClasses(),
                    Scalar.class.getDeclaredClasses(),
                    new Class<?>[] {Relation.Join.Kind.class, Scalar.Cast.Mode.class, Scalar.DecimalStep.Kind.class})
            .flatMap(Stream::of)
            .sorted(Comparator.comparing(Class::getName))
            .toList();

    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> node) {
            return Stream.of(node.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
        }
    };

    /** So few bytes cannot nest so deep that the stages would outgrow a caller's stack. */
    private static final int SHALLOW_BYTES = 8_000;

    private enum Tag {
        NULL,
        BOOLEAN,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        BIG_INTEGER,
        BYTES,
        STRING,
        LIST,
        ATOMIC_TYPE,
        ARRAY_TYPE,
        MAP_TYPE,
        STRUCT_TYPE,
        NODE
    }

    private PlanBytes() {}

    /** Returns the bytes of nodes, types and lists of them, one to a character. */
    public static String write(List<?> values) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(values, new DataOutputStream(bytes));
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("a plan cannot be written", e);
        }
        return bytes.toString(StandardCharsets.ISO_8859_1);
    }

    public static boolean mayBeDeep(String bytes) {
        return bytes.length() > SHALLOW_BYTES;
    }

    public static List<?> read(String bytes) {
        try {
            return list(new DataInputStream(new ByteArrayInputStream(bytes.getBytes(StandardCharsets.ISO_8859_1))));
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("a plan cannot be read", e);
        }
    }

    private static void write(@Nullable Object value, DataOutputStream out)
            throws IOException, ReflectiveOperationException {
        if (value == null) {
            tag(Tag.NULL, out);
        } else if (value instanceof Boolean flag) {
            tag(Tag.BOOLEAN, out).writeBoolean(flag);
        } else if (value instanceof Integer number) {
            tag(Tag.INT, out).writeInt(number);
        } else if (value instanceof Long number) {
            tag(Tag.LONG, out).writeLong(number);
        } else if (value instanceof Float number) {
            tag(Tag.FLOAT, out).writeInt(Float.floatToRawIntBits(number));
        } else if (value instanceof Double number) {
            tag(Tag.DOUBLE, out).writeLong(Double.doubleToRawLongBits(number));
        } else if (value instanceof BigInteger number) {
            write(number.toByteArray(), tag(Tag.BIG_INTEGER, out));
        } else if (value instanceof byte[] bytes) {
            tag(Tag.BYTES, out).writeInt(bytes.length);
            out.write(bytes);
        } else if (value instanceof String text) {
            tag(Tag.STRING, out).writeUTF(text);
        } else if (value instanceof List<?> items) {
            tag(Tag.LIST, out).writeInt(items.size());
            for (Object item : items) {
                write(item, out);
            }
        } else if (value instanceof StructType struct) {
            write(struct.fields().stream().map(StructField::name).toList(), tag(Tag.STRUCT_TYPE, out));
            write(Types.parts(struct), out);
        } else if (value instanceof DataType type && Types.isNested(type)) {
            write(Types.parts(type), tag(type instanceof MapType ? Tag.MAP_TYPE : Tag.ARRAY_TYPE, out));
        } else if (value instanceof DataType type) {
            tag(Tag.ATOMIC_TYPE, out).writeUTF(type.toDdl());
        } else if (value instanceof Enum<?> constant) {
            tag(Tag.NODE, out).writeByte(NODES.indexOf(constant.getDeclaringClass()));
            out.writeByte(constant.ordinal());
        } else {
            tag(Tag.NODE, out).writeByte(NODES.indexOf(value.getClass()));
            for (Method accessor : ACCESSORS.get(value.getClass())) {
                write(accessor.invoke(value), out);
            }
        }
    }

    private static DataOutputStream tag(Tag tag, DataOutputStream out) throws IOException {
        out.writeByte(tag.ordinal());
        return out;
    }

    private static @Nullable Object read(DataInputStream in) throws IOException, ReflectiveOperationException {
        return switch (Tag.values()[in.readByte()]) {
            case NULL -> null;
            case BOOLEAN -> in.readBoolean();
            case INT -> in.readInt();
            case LONG -> in.readLong();
            case FLOAT -> in.readFloat();
            case DOUBLE -> in.readDouble();
            case BIG_INTEGER -> new BigInteger((byte[]) Objects.requireNonNull(read(in)));
            case BYTES -> in.readNBytes(in.readInt());
            case STRING -> in.readUTF();
            case LIST -> values(in.readInt(), in);
            case ATOMIC_TYPE -> DataType.parse(in.readUTF());
            case ARRAY_TYPE -> ArrayType.of((DataType) list(in).get(0));
            case MAP_TYPE -> {
                List<?> parts = list(in);
                yield MapType.of((DataType) parts.get(0), (DataType) parts.get(1));
            }
            case STRUCT_TYPE -> struct(list(in), list(in));
            case NODE -> node(NODES.get(in.readByte()), in);
        };
    }

    private static List<?> list(DataInputStream in) throws IOException, ReflectiveOperationException {
        return (List<?>) Objects.requireNonNull(read(in));
    }

    private static List<@Nullable Object> values(int count, DataInputStream in)
            throws IOException, ReflectiveOperationException {
        List<@Nullable Object> values = new ArrayList<>();
        while (values.size() < count) {
            values.add(read(in));
        }
        return values;
    }

    private static StructType struct(List<?> names, List<?> types) {
        return StructType.of(IntStream.range(0, names.size())
                .mapToObj(i -> StructField.of((String) names.get(i), (DataType) types.get(i)))
                .toList());
    }

    private static Object node(Class<?> kind, DataInputStream in) throws IOException, ReflectiveOperationException {
        if (kind.isEnum()) {
            return kind.getEnumConstants()[in.readByte()];
        }
        List<Method> accessors = ACCESSORS.get(kind);
        return kind.getConstructor(accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new))
                .newInstance(values(accessors.size(), in).toArray());
    }
}
