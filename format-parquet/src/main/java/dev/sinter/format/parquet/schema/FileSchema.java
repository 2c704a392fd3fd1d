package dev.sinter.format.parquet.schema;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.KeyValue;
import dev.sinter.format.parquet.shaded.parquet.format.LogicalType;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The columns of a file.
 *
 * @param leaves in the order of a row group's chunks, and with those that cannot be read
 */
public record FileSchema(FileColumn.Struct root, List<FileColumn.Leaf> leaves) {
    /** How many groups a leaf may lie in. An array or a map takes two. */
    public static final int MAX_DEPTH = 500;

    public static FileSchema of(FileMetaData metadata, ReadOptions options) throws DamageException {
        Map<String, String> keys = new HashMap<>();
        for (KeyValue pair : Objects.requireNonNullElse(metadata.getKey_value_metadata(), List.<KeyValue>of())) {
            keys.put(pair.getKey(), Objects.requireNonNullElse(pair.getValue(), ""));
        }
        String declared = keys.get(SparkSchema.KEY);
        Place top = new Place("", 0, 0, declared == null ? SparkSchema.NONE : SparkSchema.parse(declared));
        Converter converter = new Converter(new LeafTypes(keys, options), new ArrayList<>());
        return new FileSchema(converter.struct(SchemaNode.treeOf(metadata.getSchema()), top), converter.leaves);
    }

    /** Where a node lies: its path, the levels at which it exists, and its type in Spark's schema. */
    private record Place(String name, int definition, int repetition, SparkSchema declared) {
        Place field(String field) {
            return new Place(name.isEmpty() ? field : name + "." + field, definition, repetition, declared.part(field));
        }

        Place optional() {
            return new Place(name, definition + 1, repetition, declared);
        }

        Place repeated(String part, String declaredPart) {
            return new Place(name + "." + part, definition + 1, repetition + 1, declared.part(declaredPart));
        }

        Place elements() {
            return repeated("element", SparkSchema.ELEMENTS);
        }
    }

    /** Follows the rules of Parquet's LogicalTypes.md for the older layouts of lists and maps. */
    private record Converter(LeafTypes types, List<FileColumn.Leaf> leaves) {
        FileColumn field(SchemaNode node, Place place) throws DamageException {
            if (node.isRepeated()) {
                return array(value(node, place.elements()), place);
            }
            return value(node, node.isOptional() ? place.optional() : place);
        }

        /** Converts one value of a node, whose own repetition the place has allowed for. */
        FileColumn value(SchemaNode node, Place place) throws DamageException {
            if (node.isLeaf()) {
                return leaf(node.element(), place);
            }
            LogicalType annotation = Annotations.of(node.element());
            if (annotation == null) {
                FileColumn.Struct struct = struct(node, place);
                boolean variant = place.declared.name().equals("variant");
                return variant || struct.parts().isEmpty()
                        ? unsupported(variant ? "VARIANT" : "a group with no fields", struct)
                        : struct;
            }
            if (annotation.isSetLIST() && node.wrapsRepeated()) {
                return list(node, node.children().get(0), place);
            }
            int entryFields =
                    node.wrapsRepeated() ? node.children().get(0).children().size() : 0;
            if (annotation.isSetMAP() && entryFields == 1) {
                // A map with no values is a list of keys.
                return array(field(node.children().get(0).children().get(0), place.elements()), place);
            }
            if (annotation.isSetMAP() && entryFields == 2) {
                return map(node.children().get(0), place);
            }
            return unsupported(Annotations.describe(node.element()), struct(node, place));
        }

        FileColumn.Struct struct(SchemaNode node, Place place) throws DamageException {
            List<FileColumn> parts = new ArrayList<>();
            List<StructField> fields = new ArrayList<>();
            for (SchemaNode child : node.children()) {
                FileColumn part = field(child, place.field(child.name()));
                parts.add(part);
                fields.add(StructField.of(child.name(), part.type()));
            }
            return new FileColumn.Struct(StructType.of(fields), place.definition, parts);
        }

        private FileColumn list(SchemaNode list, SchemaNode repeated, Place place) throws DamageException {
            boolean twoLevels = repeated.children().size() != 1
                    || repeated.name().equals("array")
                    || repeated.name().equals(list.name() + "_tuple")
                    || (repeated.wrapsRepeated() && Annotations.of(repeated.element()) != null);
            return array(
                    twoLevels
                            ? value(repeated, place.elements())
                            : field(repeated.children().get(0), place.elements()),
                    place);
        }

        private static FileColumn array(FileColumn element, Place place) {
            return new FileColumn.Collection(
                    ArrayType.of(element.type()), place.definition, place.repetition + 1, List.of(element));
        }

        private FileColumn map(SchemaNode entry, Place place) throws DamageException {
            FileColumn keys = field(entry.children().get(0), place.repeated("key", SparkSchema.KEYS));
            FileColumn values = field(entry.children().get(1), place.repeated("value", SparkSchema.VALUES));
            return new FileColumn.Collection(
                    MapType.of(keys.type(), values.type()),
                    place.definition,
                    place.repetition + 1,
                    List.of(keys, values));
        }

        private FileColumn leaf(SchemaElement element, Place place) throws DamageException {
            int width = switch (element.getType()) {
                case BOOLEAN, BYTE_ARRAY -> 0;
                case INT32, FLOAT -> Integer.BYTES;
                case INT64, DOUBLE -> Long.BYTES;
                case INT96 -> Long.BYTES + Integer.BYTES;
                case FIXED_LEN_BYTE_ARRAY -> element.getType_length();
            };
            if (width <= 0 && element.getType() == Type.FIXED_LEN_BYTE_ARRAY) {
                throw new DamageException("column " + place.name + " has values of " + width + " bytes");
            }
            LogicalValue logical = types.of(element, place.declared.atomicType());
            FileColumn.Leaf leaf = new FileColumn.Leaf(
                    leaves.size(),
                    place.name,
                    element.getType(),
                    width,
                    logical != null ? logical : LogicalValue.of(DataType.BINARY),
                    place.definition,
                    place.repetition);
            leaves.add(leaf);
            if (place.declared.collation() != null) {
                return unsupported("the collation " + place.declared.collation(), leaf);
            }
            return logical != null ? leaf : unsupported(Annotations.describe(element), leaf);
        }

        private static FileColumn unsupported(String what, FileColumn stored) {
            return new FileColumn.Unsupported(what, stored.definitionLevel(), List.of(stored));
        }
    }
}
