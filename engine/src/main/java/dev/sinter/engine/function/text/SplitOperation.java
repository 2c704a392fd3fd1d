package dev.sinter.engine.function.text;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.nested.MapKeys;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.util.List;
import java.util.Locale;

/** The operations that cut a string into {@link Pieces}, and give a view of them without copying any. */
enum SplitOperation implements Lowering.Strict {
    SPLIT,
    REGEXP_EXTRACT_ALL,
    STR_TO_MAP,
    STR_TO_MERGED_MAP;

    private boolean givesMap() {
        return this == STR_TO_MAP || this == STR_TO_MERGED_MAP;
    }

    Term of(Invocation call, Term... arguments) {
        DataType type = givesMap() ? MapType.of(DataType.STRING, DataType.STRING) : ArrayType.of(DataType.STRING);
        return call.apply(this, type, arguments);
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr pieces = newPieces(code);
        Expr text = arguments.get(0).code();
        Expr pattern = arguments.get(1).code();
        Expr option = arguments.get(2).code();
        code.at(call.position());
        Expr count = code.let(
                "count",
                switch (this) {
                    case SPLIT -> Exprs.invoke(pieces, "split", text, pattern, option);
                    case REGEXP_EXTRACT_ALL -> Exprs.invoke(pieces, "extractAll", text, pattern, option);
                    case STR_TO_MAP, STR_TO_MERGED_MAP ->
                        Exprs.invoke(pieces, "splitPairs", text, pattern, option, newPieces(code), newPieces(code));
                });
        if (!givesMap()) {
            return Value.array(Elements.of(DataType.STRING, count, index -> piece(code, pieces, index)));
        }
        Elements keys = Elements.of(DataType.STRING, count, index -> piece(code, pieces, Exprs.multiply(index, 2)));
        Elements values = Elements.of(DataType.STRING, count, index -> {
            Expr second = code.let("index", Exprs.add(Exprs.multiply(index, 2), 1));
            return Value.unless(
                    code, Exprs.invoke(pieces, "isAbsent", second), DataType.STRING, () -> piece(code, pieces, second));
        });
        return (this == STR_TO_MAP ? MapKeys.UNIQUE : MapKeys.LAST_WINS).build(code, keys, values, call.position());
    }

    private static Expr newPieces(Code code) {
        return code.state()
                .object(Pieces.class, "pieces", environment -> new Pieces(environment.get(Cancellation.KEY)));
    }

    private static Value piece(Code code, Expr pieces, Expr index) {
        return Value.of(
                code,
                DataType.STRING,
                Exprs.invoke(pieces, "get", index, code.state().slice()));
    }
}
