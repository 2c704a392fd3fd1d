package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.runtime.GroupStates;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.Slice;
import java.util.function.LongConsumer;

/** The groups of a subquery over one row's own collections. It is emptied for each row, and keeps its memory. */
public final class LocalGroups {
    private final KeyIndex keys;
    private final GroupStates states;

    public LocalGroups(int words, int objects, LongConsumer reserve) {
        this.keys = new KeyIndex(reserve);
        this.states = new GroupStates(words, objects, reserve);
    }

    public void clear() {
        keys.clear();
    }

    /** Returns the number of a key's group, adding the group if it is new. */
    public int group(Slice key) {
        int known = keys.size();
        int group = keys.add(key);
        if (group == known) {
            states.clear(group);
        }
        return group;
    }

    public int size() {
        return keys.size();
    }

    public Slice key(int group, Slice result) {
        return keys.key(group, result);
    }

    public GroupStates states() {
        return states;
    }
}
