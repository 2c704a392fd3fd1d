package dev.sinter.types;

import dev.sinter.internal.JavaTypes;
import dev.sinter.internal.text.TypeParser;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A list of named fields, read as a {@link dev.sinter.Row}. It is also the schema of a table or a result. */
public final class StructType extends DataType {
    private final List<StructField> fields;
    private final int hash;
    private volatile @Nullable Map<String, List<Integer>> indexesByName;

    private StructType(List<StructField> fields) {
        super(Kind.STRUCT, fields.stream().anyMatch(field -> field.type().holdsCollation()));
        this.fields = fields;
        this.hash = fields.hashCode();
    }

    /** Returns the struct of these fields. Their names need not differ. */
    public static StructType of(List<StructField> fields) {
        return new StructType(List.copyOf(fields));
    }

    /** Returns the struct of these fields. Their names need not differ. */
    public static StructType of(StructField... fields) {
        return new StructType(List.of(fields));
    }

    /**
     * Reads a list of columns, such as {@code id BIGINT, tags ARRAY<STRING>}, or a {@code STRUCT<...>}, by the rules of
     * {@link DataType#parse}.
     *
     * @throws dev.sinter.SinterException if the text is neither
     */
    public static StructType parse(String ddl) {
        return TypeParser.parseSchema(ddl);
    }

    /**
     * Returns the struct of a record's components. They may be of the classes that {@link DataType} names, primitives,
     * enums (as strings), collections, arrays, maps, optionals and other records. A {@code BigDecimal} is a decimal(38,18).
     */
    public static StructType ofRecord(Class<? extends Record> type) {
        return (StructType) JavaTypes.toSql(type);
    }

    /** Returns the fields, in order. */
    public List<StructField> fields() {
        return fields;
    }

    /** Returns the field at {@code index}, counted from 0. */
    public StructField field(int index) {
        return fields.get(index);
    }

    /** Returns the number of fields. */
    public int size() {
        return fields.size();
    }

    /** Returns the index of every field that has this name, ignoring letter case as SQL does. */
    public List<Integer> indexesOf(String name) {
        Map<String, List<Integer>> indexes = indexesByName;
        if (indexes == null) {
            indexes = new HashMap<>();
            for (int i = 0; i < fields.size(); i++) {
                indexes.computeIfAbsent(fields.get(i).name().toLowerCase(Locale.ROOT), key -> new ArrayList<>(1))
                        .add(i);
            }
            indexesByName = indexes;
        }
        return List.copyOf(indexes.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()));
    }

    @Override
    List<Object> pieces(boolean quoteNames) {
        List<Object> pieces = new ArrayList<>();
        pieces.add("struct<");
        for (int i = 0; i < size(); i++) {
            String name = field(i).name();
            pieces.add((i > 0 ? "," : "") + (quoteNames ? quoted(name) : name) + ":");
            pieces.add(field(i).type());
        }
        pieces.add(">");
        return pieces;
    }

    private static String quoted(String name) {
        return name.matches("[A-Za-z_][A-Za-z0-9_]*") ? name : "`" + name.replace("`", "``") + "`";
    }

    @Override
    boolean matchesAtTop(DataType other, Deque<DataType> pairs) {
        if (!(other instanceof StructType that) || size() != that.size()) {
            return false;
        }
        for (int i = 0; i < size(); i++) {
            if (!field(i).name().equals(that.field(i).name())) {
                return false;
            }
            pairs.add(field(i).type());
            pairs.add(that.field(i).type());
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return equalsDeeply(other);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
