package dev.sinter.engine.external;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.JavaTypes;
import dev.sinter.internal.RowConversions;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a caller's records of {@link FieldMap}s, as {@code Row.toRecord} would, with every name resolved beforehand. */
public final class RecordMaker {
    private interface Converter {
        @Nullable
        Object convert(@Nullable Object value);
    }

    private final Class<?> record;
    private final int[] fields;
    private final Converter[] converters;

    private RecordMaker(Class<?> record, int[] fields, Converter[] converters) {
        this.record = record;
        this.fields = fields;
        this.converters = converters;
    }

    /** Returns null if only rows can fill the record, as when it has a component that is a {@code Row}. */
    public static @Nullable RecordMaker of(StructType struct, Class<?> record) {
        try {
            return of(struct, record, "");
        } catch (SinterException | StackOverflowError leftToTheRowsThatMeetIt) {
            return null;
        }
    }

    private static @Nullable RecordMaker of(StructType struct, Class<?> record, String path) {
        RecordComponent[] components = record.getRecordComponents();
        int[] fields = new int[components.length];
        Converter[] converters = new Converter[components.length];
        for (int i = 0; i < components.length; i++) {
            String name = components[i].getName();
            fields[i] = RowConversions.fieldFor(name, components, struct);
            Converter converter = converter(
                    struct.field(fields[i]).type(),
                    components[i].getGenericType(),
                    path.isEmpty() ? name : path + "." + name);
            if (converter == null) {
                return null;
            }
            converters[i] = converter;
        }
        return new RecordMaker(record, fields, converters);
    }

    private static @Nullable Converter converter(DataType type, Type target, String path) {
        Class<?> wanted = JavaTypes.boxed(JavaTypes.rawClass(target));
        if (!Types.isNested(type)) {
            return value ->
                    value != null && value.getClass() == wanted ? value : RowConversions.toJava(value, target, path);
        } else if (!Types.contains(type, StructType.class::isInstance)) {
            return value -> RowConversions.toJava(value, target, path);
        } else if (type instanceof StructType struct && wanted.isRecord()) {
            RecordMaker inner = of(struct, wanted, path);
            return inner == null ? null : value -> value == null ? null : inner.make((FieldMap) value);
        } else if (type instanceof ArrayType array && wanted == List.class) {
            Converter element = converter(array.elementType(), JavaTypes.argument(target, 0), path + "[]");
            return element == null ? null : value -> value == null ? null : each((List<?>) value, element);
        }
        return null;
    }

    private static List<@Nullable Object> each(List<?> elements, Converter converter) {
        List<@Nullable Object> converted = new ArrayList<>(elements.size());
        elements.forEach(element -> converted.add(converter.convert(element)));
        return converted;
    }

    public Object make(FieldMap struct) {
        @Nullable Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = converters[i].convert(struct.field(fields[i]));
        }
        return RowConversions.construct(record, values);
    }
}
