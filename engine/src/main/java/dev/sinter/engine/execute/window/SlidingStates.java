package dev.sinter.engine.execute.window;

import dev.sinter.engine.runtime.GroupStates;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an aggregate of a frame whose ends never move back, by telling generated code which rows to add to which states,
 * and which states to merge. Nothing is ever subtracted, so it serves every aggregate and loses no precision.
 *
 * <p>The frame is cut at {@code middle}. One state holds the rows from there on. Each row before has a state of the rows
 * from itself to the middle, and these are built anew only when the frame's start passes the middle. So a row is added
 * at most twice, however wide the frame is.
 */
public final class SlidingStates {
    private static final int BACK = 0;
    private static final int COMBINED = 1;
    private static final int FIRST_OF_FRONT = 2;

    private final int words;
    private final int objects;
    private final boolean single;
    private @Nullable GroupStates states;

    private int start;
    private int end;
    private int middle;

    /** The rows from here to the middle have their states. */
    private int frontBuilt;

    /** The rows from the middle to here are in the back state. */
    private int backBuilt;

    private boolean frontNeedsMerge;
    private int mergesForResult;
    private boolean addsRow;
    private int target;
    private int source;

    /**
     * Creates the keeper of states of this many longs and objects.
     *
     * @param single whether there is only one state, which starts anew whenever the frame's start moves. That suits a
     *     start that stays, and states that grow with their rows, of which one for each row would take quadratic memory.
     */
    public SlidingStates(int words, int objects, boolean single) {
        this.words = words;
        this.objects = objects;
        this.single = single;
    }

    /** Starts on a batch, and returns the states that the steps name. */
    public GroupStates reset(WindowCursor batch) {
        if (states == null) {
            states = new GroupStates(words, objects, batch.reserve());
        }
        start = -1;
        end = -1;
        middle = -1;
        return states;
    }

    /** Moves the frame, and returns whether it changed. If so, all the steps must be taken before the result is read. */
    public boolean moveTo(int newStart, int newEnd) {
        if (newStart == start && newEnd == end) {
            return false;
        }
        if (newStart > middle) {
            middle = single || newStart >= end ? newStart : newEnd;
            frontBuilt = middle;
            backBuilt = middle;
            clear(BACK);
        }
        start = newStart;
        end = newEnd;
        mergesForResult = start < middle && middle < end ? 2 : 0;
        return true;
    }

    /** Finds the next thing to do, if there is any. */
    public boolean nextStep() {
        if (backBuilt < end) {
            return step(true, BACK, backBuilt++);
        }
        if (frontNeedsMerge) {
            frontNeedsMerge = false;
            return step(false, frontState(frontBuilt), frontState(frontBuilt + 1));
        }
        if (frontBuilt > start) {
            frontNeedsMerge = frontBuilt-- < middle;
            return step(true, clear(frontState(frontBuilt)), frontBuilt);
        }
        if (mergesForResult == 0) {
            return false;
        }
        return --mergesForResult == 1 ? step(false, clear(COMBINED), frontState(start)) : step(false, COMBINED, BACK);
    }

    /** Returns whether the step's source is the position of a row to add, and not a later state to merge. */
    public boolean addsRow() {
        return addsRow;
    }

    public int source() {
        return source;
    }

    public int target() {
        return target;
    }

    /** Returns the state that holds the whole frame. */
    public int result() {
        return start == middle ? BACK : middle == end ? frontState(start) : COMBINED;
    }

    private boolean step(boolean ofRow, int into, int from) {
        addsRow = ofRow;
        target = into;
        source = from;
        return true;
    }

    private int frontState(int position) {
        return FIRST_OF_FRONT + middle - 1 - position;
    }

    private int clear(int state) {
        Objects.requireNonNull(states).clear(state);
        return state;
    }
}
