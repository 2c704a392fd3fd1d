package dev.sinter.engine.analyze;

import java.util.List;

/** A dotted name that is being looked up, and whether the case of its letters counts. */
record Reference(List<String> parts, boolean caseSensitive) {
    String first() {
        return parts.get(0);
    }

    boolean hasAt(int part, String name) {
        return caseSensitive ? parts.get(part).equals(name) : parts.get(part).equalsIgnoreCase(name);
    }

    /** Returns the name without its first parts. */
    Reference from(int part) {
        return new Reference(parts.subList(part, parts.size()), caseSensitive);
    }

    @Override
    public String toString() {
        return String.join(".", parts);
    }
}
