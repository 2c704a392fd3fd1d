package dev.sinter.format.parquet.schema;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.shaded.parquet.format.FieldRepetitionType;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A node of the schema as the footer has it, with the groups that wrap a list's elements. */
record SchemaNode(SchemaElement element, List<SchemaNode> children) {
    /** Builds the tree from its nodes, which are listed in pre-order. */
    static SchemaNode treeOf(List<SchemaElement> elements) throws DamageException {
        Iterator<SchemaElement> rest = elements.iterator();
        SchemaNode root = parse(rest, 0);
        if (rest.hasNext()) {
            throw new DamageException("its schema is not one tree");
        }
        return root;
    }

    private static SchemaNode parse(Iterator<SchemaElement> rest, int depth) throws DamageException {
        if (!rest.hasNext()) {
            throw new DamageException("its schema lacks a field");
        }
        if (depth > FileSchema.MAX_DEPTH) {
            throw new DamageException("its schema nests more than " + FileSchema.MAX_DEPTH + " deep");
        }
        SchemaElement element = rest.next();
        if (depth > 0 && !element.isSetRepetition_type()) {
            throw new DamageException("a field of its schema is neither required, optional nor repeated");
        }
        List<SchemaNode> children = new ArrayList<>();
        for (int i = 0; i < element.getNum_children(); i++) {
            children.add(parse(rest, depth + 1));
        }
        return new SchemaNode(element, children);
    }

    String name() {
        return element.getName();
    }

    boolean isLeaf() {
        return children.isEmpty() && element.isSetType();
    }

    boolean isRepeated() {
        return element.getRepetition_type() == FieldRepetitionType.REPEATED;
    }

    boolean isOptional() {
        return element.getRepetition_type() == FieldRepetitionType.OPTIONAL;
    }

    /** Returns whether this has one child, which is repeated, as a list and a map must. */
    boolean wrapsRepeated() {
        return children.size() == 1 && children.get(0).isRepeated();
    }
}
