package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.Partitions;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.execute.memory.Reservation;
import dev.sinter.engine.runtime.GroupStates;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.runtime.StateBytes;

/**
 * Groups, numbered in the order that they were met: their keys and their aggregates' states. As a record, a group is the
 * length of its key in a word, that key and its states, and is tagged with the key's hash.
 */
public final class GroupTable {
    /** About what a key takes in the index, besides its bytes. */
    private static final int KEY_OVERHEAD = 24;

    private final Reservation memory;
    private final KeyIndex keys;
    private final GroupStates states;
    private final GroupStates later;
    private final Slice key = new Slice();

    GroupTable(int words, int objects, Account account) {
        this.memory = new Reservation(account);
        this.keys = new KeyIndex(memory);
        this.states = new GroupStates(words, objects, memory);
        this.later = new GroupStates(words, objects, memory);
    }

    public Slice key(int group, Slice result) {
        return keys.key(group, result);
    }

    public GroupStates states() {
        return states;
    }

    int size() {
        return keys.size();
    }

    /** Returns how many bytes the groups take. The arrays that they lie in may be twice as large. */
    long bytes() {
        return keys.keyBytes() + (long) KEY_OVERHEAD * size() + states.bytesOf(size());
    }

    /** Returns the number of a key's group, adding the group if it is new. */
    int group(Slice sought) {
        return states.include(keys.add(sought));
    }

    /** Adds a group without looking whether the key has one. */
    int append(Slice added) {
        return states.include(keys.append(added));
    }

    void merge(GroupTable other, AggregationKernel kernel) {
        for (int group = 0; group < other.size(); group++) {
            kernel.merge(states, group(other.key(group, key)), other.states, group);
        }
    }

    /** Takes in the group of a record. */
    void merge(byte[] page, int at, AggregationKernel kernel) {
        key.set(page, at + Long.BYTES, Rows.intAt(page, at));
        int known = size();
        int group = states.include(keys.add(key, RecordPage.tag(page, at)));
        if (group == known) {
            StateBytes.read(states, group, page, key.offset() + key.length());
        } else {
            later.clear(0);
            StateBytes.read(later, 0, page, key.offset() + key.length());
            kernel.merge(states, group, later, 0);
        }
    }

    /** Moves all groups out. */
    void moveTo(Partitions partitions) {
        for (int group = 0; group < size(); group++) {
            write(group, partitions);
        }
        clear();
    }

    private void write(int group, Partitions partitions) {
        int hash = KeyIndex.hash(key(group, key));
        RecordList list = partitions.listOf(hash);
        int at = list.add(Long.BYTES + key.length() + StateBytes.sizeOf(states, group), hash);
        byte[] page = list.lastPage().bytes();
        Rows.putLong(page, at, key.length());
        Rows.copyWords(key.bytes(), key.offset(), page, at + Long.BYTES, key.length());
        StateBytes.write(states, group, page, at + Long.BYTES + key.length());
    }

    void clear() {
        states.dropAll(size());
        later.include(0);
        later.dropAll(1);
        keys.clear();
    }

    /** Tells the pool that the table will not be used again. */
    void release() {
        memory.release();
    }
}
