package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.GroupStates;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.ShortKeyIndex;
import dev.sinter.engine.runtime.Slice;
import java.util.function.LongConsumer;

/** One thread's groups, numbered in the order that they were met: their keys and their aggregates' states. */
public final class GroupTable {
    /** The key under which a pipeline finds its table. */
    public static final Environment.Key<GroupTable> KEY = new Environment.Key<>(GroupTable.class);

    private final KeyIndex keys;
    private final ShortKeyIndex shortKeys;
    private final GroupStates states;

    GroupTable(int words, int objects, long spareBytes, LongConsumer reserve) {
        this.keys = new KeyIndex(reserve);
        this.shortKeys = new ShortKeyIndex(spareBytes, reserve);
        this.states = new GroupStates(words, objects, reserve);
    }

    /** Returns the number of a key's group, adding the group if it is new. */
    public int group(Slice key) {
        return states.include(keys.add(key));
    }

    public Slice key(int group, Slice result) {
        return keys.key(group, result);
    }

    public ShortKeyIndex shortKeys() {
        return shortKeys;
    }

    public GroupStates states() {
        return states;
    }

    int size() {
        return keys.size();
    }
}
