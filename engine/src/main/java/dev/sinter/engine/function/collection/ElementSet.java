package dev.sinter.engine.function.collection;

import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.TextKeys;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;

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
        return code.state().object(KeyIndex.class, "set", environment -> new KeyIndex());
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

    Expr keyOf(Value value) {
        if (!holdsText()) {
            return ValueWriter.toKey(code, 1, only -> value);
        }
        Expr key = code.state().slice();
        code.when(
                value.isNull(),
                () -> code.run(Exprs.call(TextKeys.class, "ofNull", key)),
                () -> code.run(Exprs.call(TextKeys.class, "of", value.code(), key)));
        return key;
    }

    /** Text is equal only if its bytes are, and so need not be written as a row. */
    private boolean holdsText() {
        return type.kind() == DataType.Kind.STRING || type.kind() == DataType.Kind.BINARY;
    }

    /** Adds a key, and returns its number. */
    Expr add(Expr key) {
        return code.let("number", invoke(index, "add", key));
    }

    void addAll(Elements elements) {
        elements.forEach(code, (element, at, exit) -> add(keyOf(element)));
    }

    Expr lacks(Expr key) {
        return code.let("absent", Exprs.less(invoke(index, "find", key), Exprs.constant(0)));
    }

    /** Returns the values that have been added, in their normalized form. */
    Elements elements() {
        return Elements.of(
                type,
                code.let("length", invoke(index, "size")),
                number -> valueOf(code.let(
                        "key", invoke(index, "key", number, code.state().slice()))));
    }

    private Value valueOf(Expr key) {
        if (!holdsText()) {
            return Value.of(code, StructType.of(StructField.of("element", type)), key)
                    .field(0);
        }
        return Value.unless(
                code,
                Exprs.call(TextKeys.class, "isNull", key),
                type,
                () -> Value.of(code, type, Exprs.call(TextKeys.class, "toText", key)));
    }
}
