package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.GROUP_EXPRESSION_TYPE_IS_NOT_ORDERABLE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.function.collection.Sorting;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;

/** Puts every map within a value in the order of its keys, so that maps with the same entries have the same bytes. */
public enum SortMaps implements Lowering.Looping {
    INSTANCE;

    public static Term of(Term term) {
        if (Types.hasVariant(term.type())) {
            throw new SinterException(
                    GROUP_EXPRESSION_TYPE_IS_NOT_ORDERABLE,
                    "Variants cannot be told apart. Cast " + term + " to a type that can.");
        }
        return Types.hasMap(term.type()) ? new Call(INSTANCE, term.type(), List.of(term), Call.NOWHERE) : term;
    }

    @Override
    public String label() {
        return "sort_maps";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return sorted(scope.code(), scope.evaluate(call.argument(0)));
    }

    private static Value sorted(Code code, Value value) {
        DataType type = value.type();
        if (!Types.hasMap(type)) {
            return value;
        }
        return value.map(code, type, present -> {
            if (type instanceof StructType) {
                return Value.struct(type, index -> sorted(code, present.field(index)))
                        .lazily();
            }
            if (type instanceof ArrayType) {
                return Value.array(sorted(code, present.elements())).lazily();
            }
            Expr order = Sorting.positionsInOrder(
                    code, present.keys(), (left, right) -> Ordering.compareNullsFirst(code, left, right));
            return Value.map(
                            present.keys().select(code, order),
                            sorted(code, present.values().select(code, order)))
                    .lazily();
        });
    }

    private static Elements sorted(Code code, Elements elements) {
        return elements.map(elements.type(), element -> sorted(code, element));
    }
}
