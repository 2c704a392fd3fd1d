package dev.sinter.engine.function.collection;

import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.function.UnaryOperator;

/** A set of values in generated code, numbered in the order that they were added. It starts empty for each row. */
final class ElementSet {
    private final Code code;
    private final DataType type;
    private final Expr index;

    ElementSet(Code code, DataType type) {
        this(code, type, newIndex(code));
        code.run(index, "clear");
    }

    private ElementSet(Code code, DataType type, Expr index) {
        this.code = code;
        this.type = type;
        this.index = index;
    }

    private static Expr newIndex(Code code) {
        return code.state().object(ElementIndex.class, "set", environment -> new ElementIndex(environment.newSlice()));
    }

    /** Returns the set of some elements. That of a constant array is filled by the first row, and kept. */
    static ElementSet of(Code code, Elements elements, boolean isConstant) {
        ElementSet set = new ElementSet(code, elements.type(), newIndex(code));
        Field filled = code.state().mutable(boolean.class, "filled");
        code.when(isConstant ? Exprs.not(filled) : Exprs.TRUE, () -> {
            code.run(set.index, "clear");
            set.addAll(elements);
            code.assign(filled, Exprs.TRUE);
        });
        return set;
    }

    /** Adds a value, and returns its number. */
    Expr add(Value value) {
        return numberBy("add", value);
    }

    void addAll(Elements elements) {
        elements.forEach(code, (element, at, exit) -> add(element));
    }

    /** Adds a value if its being in another set is as {@code member} says. One key serves both sets. */
    void addIf(Value value, ElementSet other, boolean member) {
        UnaryOperator<Expr> isWanted = number -> {
            Expr absent = Exprs.less(number, Exprs.constant(0));
            return member ? Exprs.not(absent) : absent;
        };
        code.when(
                value.isNull(),
                () -> code.when(isWanted.apply(invoke(other.index, "findNull")), () -> code.run(index, "addNull")),
                () -> {
                    Expr key = code.let("key", keyOf(value.present()));
                    code.when(isWanted.apply(invoke(other.index, "find", key)), () -> code.run(index, "add", key));
                });
    }

    Expr lacks(Value value) {
        return code.let("absent", Exprs.less(numberBy("find", value), Exprs.constant(0)));
    }

    private Expr numberBy(String method, Value value) {
        Local number = new Local(int.class, "number");
        code.when(
                value.isNull(),
                () -> code.assign(number, invoke(index, method + "Null")),
                () -> code.assign(number, invoke(index, method, keyOf(value.present()))));
        return number;
    }

    /** Returns a word or bytes that are the same for equal values. */
    private Expr keyOf(Value value) {
        if (Types.isFloating(type)) {
            return Words.of(Value.of(code, type, Exprs.call(Floats.class, "normalize", value.code())));
        } else if (holdsWords()) {
            return Words.of(value);
        }
        return holdsText() ? value.code() : ValueWriter.toKey(code, 1, only -> value);
    }

    private boolean holdsWords() {
        return Types.carrier(type).isPrimitive();
    }

    private boolean holdsText() {
        return type.kind() == DataType.Kind.STRING || type.kind() == DataType.Kind.BINARY;
    }

    /** Returns the values that have been added, in their normalized form. */
    Elements elements() {
        return Elements.of(
                type,
                code.let("length", invoke(index, "size")),
                number -> Value.unless(code, invoke(index, "isNull", number), type, () -> valueOf(number)));
    }

    private Value valueOf(Expr number) {
        if (holdsWords()) {
            return Words.toValue(code, type, invoke(index, "word", number));
        }
        Expr bytes = invoke(index, "bytes", number, code.state().slice());
        return holdsText()
                ? Value.of(code, type, bytes)
                : Value.of(code, StructType.of(StructField.of("element", type)), bytes)
                        .field(0);
    }
}
