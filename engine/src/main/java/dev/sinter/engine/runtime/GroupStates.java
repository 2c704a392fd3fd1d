package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The states of the aggregates of numbered groups, each a fixed count of longs and objects. It serves one thread. */
public final class GroupStates {
    private static final int SLICE_OVERHEAD = 64;

    private final int wordsEach;
    private final int objectsEach;
    private final LongConsumer reserve;
    private long[] words = {};
    private @Nullable Object[] objects = {};
    private int capacity;
    private long objectBytes;
    private final LongConsumer reserveForObject = this::reserveForObject;

    /** Creates states that tell {@code reserve} of the bytes that they are about to take. */
    public GroupStates(int wordsEach, int objectsEach, LongConsumer reserve) {
        this.wordsEach = wordsEach;
        this.objectsEach = objectsEach;
        this.reserve = reserve;
    }

    private void reserveForObject(long bytes) {
        objectBytes += bytes;
        reserve.accept(bytes);
    }

    /** Returns how many bytes the states of so many groups take, if those are all. */
    public long bytesOf(int groups) {
        return (long) groups * (wordsEach + objectsEach) * Long.BYTES + objectBytes;
    }

    /** Empties the first so many groups, which are all that have been used, and lets their objects go. */
    public void dropAll(int groups) {
        Arrays.fill(words, 0, groups * wordsEach, 0);
        Arrays.fill(objects, 0, groups * objectsEach, null);
        reserveForObject(-objectBytes);
    }

    int wordsEach() {
        return wordsEach;
    }

    int objectsEach() {
        return objectsEach;
    }

    /** Makes room for a group, and returns its number. This may replace the array of {@link #words}. */
    public int include(int group) {
        if (group >= capacity) {
            grow(group + 1L);
        }
        return group;
    }

    private void grow(long groups) {
        long grown = Math.max(groups, 2L * capacity);
        reserve.accept((grown - capacity) * (wordsEach + objectsEach) * Long.BYTES);
        if (grown * Math.max(wordsEach, objectsEach) > Integer.MAX_VALUE - 16) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED, "There are too many groups for this many aggregates. Use fewer of either.");
        }
        capacity = (int) grown;
        words = Arrays.copyOf(words, capacity * wordsEach);
        objects = Arrays.copyOf(objects, capacity * objectsEach);
    }

    public long[] words() {
        return words;
    }

    public @Nullable Object object(int index) {
        return objects[index];
    }

    /** Returns new states, of another shape, that count against the same budget. */
    public GroupStates onSameBudget(int wordCount, int objectCount) {
        return new GroupStates(wordCount, objectCount, reserve);
    }

    /** Makes room for a group, and empties it. Its objects keep their memory. */
    public void clear(int group) {
        include(group);
        for (int i = 0; i < wordsEach; i++) {
            words[group * wordsEach + i] = 0;
        }
        for (int i = 0; i < objectsEach; i++) {
            if (objects[group * objectsEach + i] instanceof GrowingState state) {
                state.clear();
            }
        }
    }

    public ValueList list(int index) {
        return objects[index] instanceof ValueList list ? list : put(index, new ValueList(reserveForObject));
    }

    public ValueSet set(int index) {
        return objects[index] instanceof ValueSet set ? set : put(index, new ValueSet(reserveForObject));
    }

    public Distribution distribution(int index) {
        return objects[index] instanceof Distribution numbers
                ? numbers
                : put(index, new Distribution(reserveForObject));
    }

    /** Returns the state that a factory makes, for an aggregate with a class of its own. */
    public GrowingState state(int index, GrowingState.Factory factory) {
        return objects[index] instanceof GrowingState state && !(state instanceof SerializedState)
                ? state
                : create(index, factory);
    }

    private GrowingState create(int index, GrowingState.Factory factory) {
        GrowingState state = factory.newState(reserveForObject);
        if (objects[index] instanceof SerializedState serialized) {
            serialized.moveTo(state);
        }
        return put(index, state);
    }

    /** Returns what can read the bytes of a {@link #state}: the one that is there, or else a stand-in. */
    GrowingState toRead(int index) {
        return objects[index] instanceof GrowingState state ? state : put(index, new SerializedState(reserveForObject));
    }

    private <T extends GrowingState> T put(int index, T state) {
        objects[index] = state;
        return state;
    }

    /** Keeps a copy of a slice as an object. */
    public void keep(int index, Slice value) {
        if (!(objects[index] instanceof Slice kept)) {
            reserveForObject(SLICE_OVERHEAD + value.length());
            objects[index] = new Slice().copyFrom(value);
            return;
        }
        if (value.length() > kept.bytes().length) {
            reserveForObject(value.length());
        }
        kept.copyFrom(value);
    }
}
