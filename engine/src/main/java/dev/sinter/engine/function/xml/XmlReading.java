package dev.sinter.engine.function.xml;

import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.function.document.RecordSchema;
import dev.sinter.engine.function.document.TextReader;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.function.xml.XmlNode.Attribute;
import dev.sinter.engine.function.xml.XmlNode.Element;
import dev.sinter.engine.function.xml.XmlNode.Text;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/**
 * Reads a document as a struct, for {@code from_xml}. The reading ends at the first value that does not fit its type, and
 * the outermost struct keeps what was read before it.
 */
record XmlReading(RecordSchema schema, XmlOptions options) implements ReadText.Reading {
    @Override
    public TextReader newReader() {
        return new Reader();
    }

    @Override
    public boolean canFail() {
        return schema.failsFast();
    }

    private final class Reader extends TextReader {
        private final XmlParser parser = new XmlParser();
        private final XmlAtoms atoms = new XmlAtoms(options.all());
        private final String wildcard = options.all().text("wildcardColName", "xs_any");
        private final Map<ValueColumn, Map<String, ValueColumn>> fieldsByName = new HashMap<>();

        Reader() {
            super(schema.type());
            // Preparing a faulty pattern refuses it.
            Stream.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ)
                    .filter(time -> Types.contains(schema.type(), time::equals))
                    .forEach(atoms::parser);
        }

        @Override
        protected void fill(Slice text, ValueColumn struct, int position) {
            boolean fits;
            try {
                fits = readStruct(parser.root(text.toString()), struct, position);
            } catch (XMLStreamException notXml) {
                struct.open(position);
                fits = false;
            }
            if (!fits) {
                schema.malformed(text, struct, position);
            }
        }

        /** Only a map that is itself a field takes the attributes of its element, as in Spark. */
        private boolean read(Element element, ValueColumn column, int position, boolean isField) {
            boolean fits;
            if (column.type() instanceof StructType) {
                fits = readStruct(element, column, position);
            } else if (column.type() instanceof MapType) {
                fits = readMap(element, isField ? options.attributesOf(element) : List.of(), column, position);
            } else {
                fits = readAtom(element, column, position);
            }
            if (!fits) {
                column.setNull(position);
            }
            return fits;
        }

        private boolean readStruct(Element element, ValueColumn struct, int position) {
            Map<String, ValueColumn> fields = fieldsByName.computeIfAbsent(struct, this::fieldsOf);
            struct.open(position);
            for (Attribute attribute : options.attributesOf(element)) {
                ValueColumn field = fields.get(attribute.name());
                if (field != null && !readText(attribute.value(), field, position)) {
                    struct.open(position);
                    return false;
                }
            }
            for (XmlNode child : element.children()) {
                if (!readChild(child, fields, position)) {
                    return false;
                }
            }
            return true;
        }

        private Map<String, ValueColumn> fieldsOf(ValueColumn struct) {
            StructType type = (StructType) struct.type();
            Map<String, ValueColumn> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (int i = 0; i < type.size(); i++) {
                fields.put(type.field(i).name(), struct.part(i));
            }
            fields.remove(options.all().corruptName());
            return fields;
        }

        private boolean readChild(XmlNode child, Map<String, ValueColumn> fields, int position) {
            if (child instanceof Element element) {
                ValueColumn field = fields.getOrDefault(options.fieldOf(element), fields.get(wildcard));
                return field == null
                        || addTo(field, position, (column, at) -> read(element, column, at, column == field));
            }
            ValueColumn field = fields.get(options.valueTag());
            return field == null
                    || !(child instanceof Text text)
                    || text.text().isBlank()
                    || addTo(field, position, (column, at) -> readText(text.text(), column, at));
        }

        /** Reads a value into a field, or into a new element of it if it is an array. */
        private boolean addTo(ValueColumn field, int position, BiPredicate<ValueColumn, Integer> reader) {
            if (!(field.type() instanceof ArrayType)) {
                return reader.test(field, position);
            }
            boolean isFirst = field.isNull(position);
            if (isFirst) {
                field.open(position);
            }
            boolean fits = reader.test(field.part(0), field.addElement(position));
            if (!fits) {
                field.dropElement(position);
                if (isFirst) {
                    field.setNull(position);
                }
            }
            return fits;
        }

        private boolean readMap(Element element, List<Attribute> attributes, ValueColumn map, int position) {
            XmlNode first = element.children().stream()
                    .filter(child -> child instanceof Element
                            || (child instanceof Text text && !text.text().isBlank()))
                    .findFirst()
                    .orElse(null);
            if (!(first instanceof Element)) {
                // Spark takes a map only where it starts with an entry.
                map.setNull(position);
                return first == null;
            }
            map.open(position);
            Map<String, Integer> entries = new HashMap<>();
            ToIntFunction<String> entryOf = key -> entries.computeIfAbsent(key, absent -> {
                int entry = map.addElement(position);
                map.part(Need.KEYS).setString(entry, key);
                return entry;
            });
            ValueColumn values = map.part(Need.VALUES);
            boolean fits = true;
            for (Attribute attribute : attributes) {
                fits &= readText(attribute.value(), values, entryOf.applyAsInt(attribute.name()));
            }
            for (XmlNode child : element.children()) {
                if (child instanceof Element entry) {
                    fits &= read(entry, values, entryOf.applyAsInt(options.fieldOf(entry)), false);
                } else if (child instanceof Text text && !text.text().isBlank()) {
                    fits &= readText(text.text(), values, entryOf.applyAsInt(options.valueTag()));
                }
            }
            return fits;
        }

        private boolean readAtom(Element element, ValueColumn column, int position) {
            String text = appendContent(element, new StringBuilder()).toString();
            if (column.type().equals(DataType.STRING)) {
                return readText(text, column, position);
            }
            column.setNull(position);
            boolean hasElements = element.children().stream().anyMatch(Element.class::isInstance);
            return !hasElements && (text.isBlank() || readText(text, column, position));
        }

        private boolean readText(String text, ValueColumn column, int position) {
            String value = options.valueOf(text);
            column.setNull(position);
            return value == null || atoms.set(value, column, position);
        }
    }

    /** Writes what is within an element. As in Spark, the tags come back, and the escapes do not. */
    private static StringBuilder appendContent(Element element, StringBuilder content) {
        for (XmlNode child : element.children()) {
            if (child instanceof Text text) {
                content.append(text.text());
            } else if (child instanceof Element inner) {
                content.append('<').append(inner.name());
                inner.attributes()
                        .forEach(attribute -> content.append(' ')
                                .append(attribute.name())
                                .append("=\"")
                                .append(attribute.value())
                                .append('"'));
                appendContent(inner, content.append('>'))
                        .append("</")
                        .append(inner.name())
                        .append('>');
            }
        }
        return content;
    }
}
