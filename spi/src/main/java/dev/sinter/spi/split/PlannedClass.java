package dev.sinter.spi.split;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A class that is being filled with pieces. Classes are told apart by identity. */
final class PlannedClass {
    /** The class's own names, those of its attributes, and the methods by which source spells a NaN. */
    private static final int FIXED_CONSTANTS = 32;

    private final String name;
    private final boolean isNested;
    private final int capacity;
    private final List<GeneratedMethod> pieces = new ArrayList<>();
    private final Set<Object> constants = new HashSet<>();
    private int usedSlots = FIXED_CONSTANTS;

    PlannedClass(String name, boolean isNested, int capacity) {
        this.name = name;
        this.isNested = isNested;
        this.capacity = capacity;
    }

    String name() {
        return name;
    }

    boolean isNested() {
        return isNested;
    }

    List<GeneratedMethod> pieces() {
        return pieces;
    }

    boolean hasRoomFor(PoolUse use) {
        return usedSlots + newSlots(use) <= capacity;
    }

    void add(GeneratedMethod piece, PoolUse use) {
        usedSlots += newSlots(use);
        constants.addAll(use.slots().keySet());
        pieces.add(piece);
    }

    private int newSlots(PoolUse use) {
        int slots = 0;
        for (Map.Entry<Object, Integer> constant : use.slots().entrySet()) {
            slots += constants.contains(constant.getKey()) ? 0 : constant.getValue();
        }
        return slots;
    }
}
