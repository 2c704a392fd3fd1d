package dev.sinter.format.text.infer;

import dev.sinter.types.DataType;
import java.util.EnumSet;
import java.util.Set;

/** The groups of types whose notations a file may choose. */
public final class Kinds {
    private static final Set<DataType.Kind> NUMBERS = EnumSet.range(DataType.Kind.TINYINT, DataType.Kind.DECIMAL);

    private Kinds() {}

    public static boolean isNumber(DataType type) {
        return NUMBERS.contains(type.kind());
    }

    public static boolean isTime(DataType type) {
        return type.equals(DataType.DATE) || type.equals(DataType.TIMESTAMP);
    }
}
