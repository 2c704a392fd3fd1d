package dev.sinter.engine.function.provided;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;

/**
 * All that a provider's binder was told of a call, and so all that its code can depend on.
 *
 * @param given the types of the arguments as they were written
 * @param arguments their types after the binder's casts
 * @param constants the arguments that the binder found to be constant, by index
 */
record Binding(
        ProvidedDefinition definition,
        List<DataType> given,
        StructType arguments,
        Map<Integer, Term> constants,
        DataType resultType) {
    String name() {
        return definition.function().name();
    }

    /** Returns a field that holds a thread's {@link RowBridge}. */
    Expr bridge(Code code) {
        return code.state().object(RowBridge.class, "bridge", environment -> new RowBridge(this));
    }

    /** Returns the value in the row of one field that a {@link RowBridge} gives. */
    Value result(Code code, Expr row) {
        return Value.of(code, StructType.of(StructField.of("result", resultType)), row)
                .field(0);
    }
}
