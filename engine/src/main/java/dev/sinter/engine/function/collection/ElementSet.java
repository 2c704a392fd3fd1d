package dev.sinter.engine.function.collection;

import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;

/** A set of values in generated code, numbered in the order that they were added. It starts empty for each row. */
final class ElementSet {
    private final Code code;
    private final DataType type;
    private final Expr index;

    ElementSet(Code code, DataType type) {
        this.code = code;
        this.type = type;
        this.index = code.state().object(KeyIndex.class, "set", environment -> new KeyIndex());
        code.run(index, "clear");
    }

    Expr keyOf(Value value) {
        return ValueWriter.toKey(code, 1, only -> value);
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
        StructType row = StructType.of(StructField.of("element", type));
        return Elements.of(
                type,
                code.let("length", invoke(index, "size")),
                number -> Value.of(
                                code,
                                row,
                                invoke(index, "key", number, code.state().slice()))
                        .field(0));
    }
}
