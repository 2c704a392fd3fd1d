package dev.sinter.engine.function.xml;

import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.function.infer.CommonTypes;
import dev.sinter.engine.function.infer.JsonStrings;
import dev.sinter.engine.function.xml.XmlNode.Element;
import dev.sinter.engine.function.xml.XmlNode.Text;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Infers the struct of one document. An element that is repeated becomes an array. */
final class XmlInference {
    private final XmlOptions options;
    private final XmlAtoms atoms;
    private final boolean infersAtoms;
    private final boolean prefersDecimal;
    private final boolean prefersDate;

    XmlInference(XmlOptions options) {
        this.options = options;
        this.atoms = new XmlAtoms(options.all());
        this.infersAtoms = options.all().flag("inferSchema", true);
        this.prefersDecimal = options.all().flag("prefersDecimal", false);
        this.prefersDate = options.all().flag("preferDate", true);
    }

    StructType ofStruct(Element element) {
        Map<String, DataType> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        options.attributesOf(element).forEach(attribute -> add(fields, attribute.name(), ofText(attribute.value())));
        for (XmlNode child : element.children()) {
            if (child instanceof Element inner) {
                add(fields, options.fieldOf(inner), ofElement(inner));
            } else if (child instanceof Text text && !text.text().isBlank()) {
                add(fields, options.valueTag(), ofText(text.text()));
            }
        }
        return StructType.of(fields.entrySet().stream()
                .map(field -> StructField.of(field.getKey(), field.getValue()))
                .sorted(Comparator.comparing(StructField::name))
                .toList());
    }

    private void add(Map<String, DataType> fields, String name, DataType type) {
        fields.merge(
                name, type, (known, next) -> common(known instanceof ArrayType ? known : ArrayType.of(known), next));
    }

    private DataType ofElement(Element element) {
        StructType struct = ofStruct(element);
        if (struct.size() == 0) {
            return DataType.VOID;
        }
        boolean isOnlyText = struct.size() == 1
                && struct.field(0).name().equals(options.valueTag())
                && !(struct.field(0).type() instanceof ArrayType);
        return isOnlyText ? struct.field(0).type() : struct;
    }

    private DataType common(DataType a, DataType b) {
        if (Types.isVoid(a) || Types.isVoid(b)) {
            return Types.isVoid(a) ? b : a;
        }
        if (a instanceof ArrayType || b instanceof ArrayType) {
            return ArrayType.of(common(elementOf(a), elementOf(b)));
        }
        return holdsText(a, b) || holdsText(b, a)
                ? CommonTypes.merge(asStruct(a), asStruct(b), this::common)
                : CommonTypes.of(a, b);
    }

    /** Returns whether a type is a struct that can take in the other: a struct too, or a text for which it has a field. */
    private boolean holdsText(DataType type, DataType other) {
        return type instanceof StructType struct
                && (other instanceof StructType
                        || !struct.indexesOf(options.valueTag()).isEmpty());
    }

    private StructType asStruct(DataType type) {
        return type instanceof StructType struct ? struct : StructType.of(StructField.of(options.valueTag(), type));
    }

    private static DataType elementOf(DataType type) {
        return type instanceof ArrayType array ? array.elementType() : type;
    }

    private DataType ofText(String text) {
        String value = options.valueOf(text);
        if (value == null || value.isEmpty()) {
            return DataType.VOID;
        }
        if (!infersAtoms) {
            return DataType.STRING;
        }
        if (is(DataType.BIGINT, value)) {
            return DataType.BIGINT;
        }
        if (prefersDecimal && JsonStrings.decimal(value) instanceof DecimalType decimal) {
            return decimal;
        }
        // Java would also take leading blanks, NaN, and a number that ends in d or f.
        if (value.charAt(0) > ' '
                && !Character.isLetter(value.charAt(value.length() - 1))
                && is(DataType.DOUBLE, value)) {
            return DataType.DOUBLE;
        }
        return Stream.of(DataType.BOOLEAN, DataType.DATE, DataType.TIMESTAMP)
                .filter(type -> (prefersDate || !type.equals(DataType.DATE)) && is(type, value))
                .findFirst()
                .orElse(DataType.STRING);
    }

    private boolean is(DataType type, String value) {
        return ValueColumn.probe(type, atoms.parser(type)).test(Slice.of(value));
    }
}
