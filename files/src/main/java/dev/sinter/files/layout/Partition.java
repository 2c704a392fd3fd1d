package dev.sinter.files.layout;

import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The {@code name=value} folders above a file.
 *
 * @param folders their names, from the outermost, as they are spelled in storage
 */
public record Partition(List<String> folders) {
    public static final Partition NONE = new Partition(List.of());

    private static final String NULL_MARK = "__HIVE_DEFAULT_PARTITION__";
    /** Hive's choice, which Spark follows, beside the control characters. */
    private static final String ESCAPED = "\"#%'*/:=?\\{[]^";

    /** Returns the name of the folder for a column's value. As in Spark, an empty string is stored as null. */
    public static String folderFor(String column, @Nullable String value) {
        return escape(column) + "=" + (value == null || value.isEmpty() ? NULL_MARK : escape(value));
    }

    public static boolean isPartitionFolder(String name) {
        return name.indexOf('=') > 0;
    }

    public static String columnOf(String folder) {
        return unescape(folder.substring(0, folder.indexOf('=')));
    }

    /** Returns a folder's value as {@link #folderFor} takes it. */
    public static @Nullable String valueOf(String folder) {
        String escaped = escapedValueOf(folder);
        return escaped == null ? null : unescape(escaped);
    }

    /** Returns a folder's value as it is spelled, or null for SQL's null. */
    public static @Nullable String escapedValueOf(String folder) {
        String text = folder.substring(folder.indexOf('=') + 1);
        return text.isEmpty() || text.equals(NULL_MARK) ? null : text;
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // Left as they are, these would hide the folder, or name the null.
            boolean misread =
                    (i == 0 && (c == '.' || text.equals(NULL_MARK))) || (c == '.' && text.startsWith("._COPYING_", i));
            if (c < ' ' || c == 0x7f || ESCAPED.indexOf(c) >= 0 || misread) {
                escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    public static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            boolean escape = text.charAt(i) == '%'
                    && i + 2 < text.length()
                    && HexFormat.isHexDigit(text.charAt(i + 1))
                    && HexFormat.isHexDigit(text.charAt(i + 2));
            plain.append(escape ? (char) HexFormat.fromHexDigits(text, i + 1, i + 3) : text.charAt(i));
            i += escape ? 3 : 1;
        }
        return plain.toString();
    }

    /** Returns the partition that a folder within this one holds. */
    public Partition enter(String name) {
        if (!isPartitionFolder(name)) {
            return this;
        }
        List<String> deeper = new ArrayList<>(folders);
        deeper.add(name);
        return new Partition(deeper);
    }

    public List<String> columns() {
        return folders.stream().map(Partition::columnOf).toList();
    }

    /** Returns the folder for each of a schema's columns that has one, by the column's index. */
    public SortedMap<Integer, String> foldersIn(StructType schema) {
        SortedMap<Integer, String> found = new TreeMap<>();
        for (String folder : folders) {
            schema.indexesOf(columnOf(folder)).forEach(column -> found.put(column, folder));
        }
        return found;
    }
}
