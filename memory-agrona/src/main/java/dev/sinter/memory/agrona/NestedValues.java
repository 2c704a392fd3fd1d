package dev.sinter.memory.agrona;

import dev.sinter.Row;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Equality, hashing and printing by the rules of Java's collections, except that binary values count by their content.
 * They look at values and not at bytes, as a NaN, or a row from outside, can be spelled in several ways. Nothing here
 * recurses, since values may nest deeper than a caller's stack allows.
 */
final class NestedValues {
    private NestedValues() {}

    private record Pair(Nested left, Nested right) {}

    private record Foreign(@Nullable Object own, @Nullable Object other) {}

    /** Compares two values of one type. */
    static boolean equal(Nested left, Nested right) {
        Deque<Pair> pending = new ArrayDeque<>();
        for (Pair pair = new Pair(left, right); pair != null; pair = pending.poll()) {
            if (pair.left.childCount() != pair.right.childCount()) {
                return false;
            }
            boolean alike = pair.left instanceof UnsafeMap map
                    ? entriesAlike(map, (UnsafeMap) pair.right, pending)
                    : childrenAlike(pair.left, pair.right, pending);
            if (!alike) {
                return false;
            }
        }
        return true;
    }

    private static boolean childrenAlike(Nested left, Nested right, Deque<Pair> pending) {
        for (int i = 0; i < left.childCount(); i++) {
            if (!alike(left.child(i), right.child(i), pending)) {
                return false;
            }
        }
        return true;
    }

    private static boolean entriesAlike(UnsafeMap left, UnsafeMap right, Deque<Pair> pending) {
        BitSet matched = new BitSet();
        for (int i = 0; i < left.size(); i++) {
            Object key = left.keyAt(i);
            int match = Objects.deepEquals(key, right.keyAt(i)) ? i : right.indexOf(key);
            if (match < 0 || matched.get(match) || !alike(left.valueAt(i), right.valueAt(match), pending)) {
                return false;
            }
            matched.set(match);
        }
        return true;
    }

    /** Compares two atoms, or leaves two nested values for later. */
    private static boolean alike(@Nullable Object left, @Nullable Object right, Deque<Pair> pending) {
        if (left instanceof Nested nestedLeft && right instanceof Nested nestedRight) {
            pending.push(new Pair(nestedLeft, nestedRight));
            return true;
        }
        return Objects.deepEquals(left, right);
    }

    /** Compares an array or a map with any list or map, as Java's collections would. */
    static boolean equalToForeign(Nested root, @Nullable Object foreign) {
        Deque<Foreign> pending = new ArrayDeque<>();
        for (Foreign pair = new Foreign(root, foreign); pair != null; pair = pending.poll()) {
            if (pair.own instanceof UnsafeArray array
                    && pair.other instanceof List<?> list
                    && array.size() == list.size()) {
                Iterator<?> others = list.iterator();
                array.forEach(element -> pending.add(new Foreign(element, others.next())));
            } else if (pair.own instanceof UnsafeMap map
                    && pair.other instanceof Map<?, ?> entries
                    && map.size() == entries.size()) {
                for (Map.Entry<?, ?> entry : entries.entrySet()) {
                    int index = map.indexOf(entry.getKey());
                    if (index < 0 || !Objects.equals(map.keyAt(index), entry.getKey())) {
                        return false;
                    }
                    pending.add(new Foreign(map.valueAt(index), entry.getValue()));
                }
            } else if (pair.own instanceof UnsafeArray
                    || pair.own instanceof UnsafeMap
                    || !Objects.equals(pair.own, pair.other)) {
                return false;
            }
        }
        return true;
    }

    static int hash(Nested root) {
        Visit visit = new Visit(root, null);
        while (true) {
            if (visit.hasNext()) {
                Object child = visit.next();
                if (child instanceof Nested nested) {
                    visit = new Visit(nested, visit);
                } else {
                    visit.mix(child instanceof byte[] bytes ? Arrays.hashCode(bytes) : Objects.hashCode(child));
                }
            } else if (visit.parent == null) {
                return visit.hash;
            } else {
                visit.parent.mix(visit.hash);
                visit = visit.parent;
            }
        }
    }

    /** Prints as Java's lists and maps do, and a row as a map from its fields' names. */
    static String print(Nested root) {
        StringBuilder text = new StringBuilder(brackets(root).substring(0, 1));
        Visit visit = new Visit(root, null);
        while (visit != null) {
            if (!visit.hasNext()) {
                text.append(brackets(visit.value).charAt(1));
                visit = visit.parent;
                continue;
            }
            text.append(visit.isAtMapValue() ? "=" : visit.index > 0 ? ", " : "");
            if (visit.value instanceof Row row) {
                text.append(row.schema().field(visit.index).name()).append('=');
            }
            Object child = visit.next();
            if (child instanceof Nested nested) {
                text.append(brackets(nested).charAt(0));
                visit = new Visit(nested, visit);
            } else if (child instanceof byte[] bytes) {
                text.append("0x").append(HexFormat.of().formatHex(bytes));
            } else {
                text.append(child instanceof BigDecimal decimal ? decimal.toPlainString() : child);
            }
        }
        return text.toString();
    }

    private static String brackets(Nested value) {
        return value instanceof UnsafeArray ? "[]" : "{}";
    }

    /** A nested value whose children are being visited. */
    private static final class Visit {
        final Nested value;
        final @Nullable Visit parent;
        int index;
        int hash;
        private int keyHash;

        Visit(Nested value, @Nullable Visit parent) {
            this.value = value;
            this.parent = parent;
            this.hash = value instanceof UnsafeMap ? 0 : 1;
        }

        boolean hasNext() {
            return index < value.childCount();
        }

        @Nullable
        Object next() {
            return value.child(index++);
        }

        boolean isAtMapValue() {
            return value instanceof UnsafeMap && index % 2 == 1;
        }

        /** Takes in the hash of the child that was visited last. */
        void mix(int childHash) {
            if (isAtMapValue()) {
                keyHash = childHash;
            } else {
                hash = value instanceof UnsafeMap ? hash + (keyHash ^ childHash) : 31 * hash + childHash;
            }
        }
    }
}
