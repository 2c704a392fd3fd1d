package dev.sinter.types;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Compares nested types without recursion, as they may nest deeper than a caller's stack allows. */
final class TypeEquality {
    private TypeEquality() {}

    static boolean equal(DataType first, @Nullable Object other) {
        if (first == other) {
            return true;
        }
        if (!(other instanceof DataType second) || first.hashCode() != second.hashCode()) {
            return false;
        }
        Deque<DataType> pairs = new ArrayDeque<>();
        push(pairs, first, second);
        while (!pairs.isEmpty()) {
            if (!matchOneLevel(pairs.pop(), pairs.pop(), pairs)) {
                return false;
            }
        }
        return true;
    }

    private static boolean matchOneLevel(DataType left, DataType right, Deque<DataType> pairs) {
        if (left instanceof ArrayType a && right instanceof ArrayType b) {
            push(pairs, a.elementType(), b.elementType());
        } else if (left instanceof MapType a && right instanceof MapType b) {
            push(pairs, a.keyType(), b.keyType());
            push(pairs, a.valueType(), b.valueType());
        } else if (left instanceof StructType a && right instanceof StructType b) {
            if (a.size() != b.size()) {
                return false;
            }
            for (int i = 0; i < a.size(); i++) {
                if (!a.field(i).name().equals(b.field(i).name())) {
                    return false;
                }
                push(pairs, a.field(i).type(), b.field(i).type());
            }
        } else {
            return left.kind() == right.kind() && left.equals(right);
        }
        return true;
    }

    private static void push(Deque<DataType> pairs, DataType left, DataType right) {
        pairs.push(right);
        pairs.push(left);
    }
}
