package dev.sinter.engine.function.variant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** The members of a variant's object or array, as a view of structs of a key and a value. An element's key is null. */
enum Members implements Lowering.Strict {
    INSTANCE;

    private static final StructType MEMBER =
            StructType.of(StructField.of("key", DataType.STRING), StructField.of("value", DataType.VARIANT));

    static Term of(Term variant) {
        return new Call(INSTANCE, ArrayType.of(MEMBER), List.of(variant), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "variant_members";
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr variant = arguments.get(0).code();
        Expr parts = code.state().object(VariantParts.class, "parts", run -> new VariantParts());
        Expr length = code.let("length", Exprs.invoke(parts, "count", variant));
        Expr isArray = code.let("isArray", Exprs.invoke(parts, "isArray", variant));
        return Value.array(Elements.of(
                MEMBER,
                length,
                index -> Value.struct(
                        MEMBER,
                        field -> field == 0
                                ? Value.unless(
                                        code,
                                        isArray,
                                        DataType.STRING,
                                        () -> Value.of(
                                                code,
                                                DataType.STRING,
                                                Exprs.invoke(
                                                        parts,
                                                        "key",
                                                        variant,
                                                        index,
                                                        code.state().slice())))
                                : Value.of(
                                        code,
                                        DataType.VARIANT,
                                        Exprs.invoke(
                                                parts,
                                                "member",
                                                variant,
                                                index,
                                                code.state().slice())))));
    }
}
