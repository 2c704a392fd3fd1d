package dev.sinter.engine.function.aggregate;

import static dev.sinter.engine.emit.Exprs.add;
import static dev.sinter.engine.emit.Exprs.call;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;

/**
 * One aggregate's state for one group, as generated code reaches it.
 *
 * @param states the {@code GroupStates}
 * @param words its array of longs
 * @param firstWord the index there of this state's first
 * @param firstObject the index of this state's first object
 */
public record Accumulator(Code code, Expr states, Expr words, Expr firstWord, Expr firstObject) {
    /** Returns the state of all aggregates of a group, for {@link #skip} to divide. */
    public static Accumulator ofGroup(Code code, Expr states, Expr group, int words, int objects) {
        return new Accumulator(
                code,
                states,
                code.let("words", Exprs.invoke(states, "words")),
                code.let("state", Exprs.multiply(group, words)),
                Exprs.multiply(group, objects));
    }

    /** Returns the state that follows this many longs and objects. */
    public Accumulator skip(int wordCount, int objectCount) {
        return new Accumulator(code, states, words, add(firstWord, wordCount), add(firstObject, objectCount));
    }

    public Expr word(int index) {
        return Exprs.element(words, add(firstWord, index));
    }

    public void setWord(int index, Expr value) {
        code.store(words, add(firstWord, index), value);
    }

    public void addToWord(int index, Expr value) {
        setWord(index, add(word(index), value));
    }

    public Expr isZero(int index) {
        return Exprs.equal(word(index), Exprs.constant(0L));
    }

    public Expr number(int index) {
        return call(Double.class, "longBitsToDouble", word(index));
    }

    public void setNumber(int index, Expr value) {
        setWord(index, call(Double.class, "doubleToRawLongBits", value));
    }

    /** Returns the state's first object, which the method of {@code GroupStates} of this name makes if need be. */
    Expr object(String kind) {
        return Exprs.invoke(states, kind, firstObject);
    }

    /** Returns the index of the morsel that is being read. */
    Expr morsel() {
        return Exprs.invoke(code.state().lookUp(RunKeys.PARTITION, "morsel"), "getAsInt");
    }

    /**
     * Returns a long above zero that grows with the morsel being read. Threads take morsels in turn, so only this tells
     * which of two threads' rows came first.
     */
    Expr place() {
        return Exprs.convert(add(morsel(), 1), long.class);
    }

    /** Keeps a value after one more long, which tells whether there is one. */
    void storeNullable(Value value) {
        code.when(value.isNull(), () -> setWord(0, Exprs.constant(0L)), () -> {
            setWord(0, Exprs.constant(1L));
            skip(1, 0).store(value.present());
        });
    }

    Value loadNullable(DataType type) {
        return Value.unless(code, isZero(0), type, () -> skip(1, 0).load(type));
    }

    /** Returns how many longs {@link #store} takes for a type. */
    public static int wordsFor(DataType type) {
        return Types.carrier(type).isPrimitive() ? 1 : RowLayout.isWideDecimal(type) ? 2 : 0;
    }

    /** Returns how many objects {@link #store} takes for a type. */
    public static int objectsFor(DataType type) {
        return wordsFor(type) == 0 ? 1 : 0;
    }

    /** Keeps a copy of a value that is not null at the start of this state. */
    public void store(Value value) {
        Class<?> carrier = Types.carrier(value.type());
        Expr held = value.carrier(code);
        if (carrier == Slice.class) {
            code.run(states, "keep", firstObject, held);
        } else if (carrier == Int128.class) {
            setWord(0, Exprs.invoke(held, "high"));
            setWord(1, Exprs.invoke(held, "low"));
        } else {
            setWord(0, Words.of(value));
        }
    }

    /** Returns the value that was stored. */
    public Value load(DataType type) {
        Class<?> carrier = Types.carrier(type);
        Expr held;
        if (carrier == Slice.class) {
            held = Exprs.convert(Exprs.invoke(states, "object", firstObject), Slice.class);
        } else if (carrier == Int128.class) {
            held = Exprs.invoke(code.state().wide(), "set", word(0), word(1));
        } else {
            return Words.toValue(code, type, word(0));
        }
        return Value.of(code, type, held);
    }
}
