package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.INVALID_WITHIN_GROUP_EXPRESSION;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.collection.Sorting;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;

/** Strings or binaries, joined. The arguments are the value and the keys to order by, and the state is a list of such rows. */
public record ListAgg(StructType row, Literal delimiter, List<Direction> directions)
        implements AggregateFunction.Growing {
    public record Direction(boolean ascending, boolean nullsFirst) {}

    @SqlFunction(
            name = {"listagg", "string_agg"},
            signature = "(string or binary[, delimiter]) [WITHIN GROUP (ORDER BY key...)] -> string or binary",
            doc = "The values that are not null, joined in the order of the keys or else of their rows.",
            aggregate = true)
    static Term bind(Invocation call) {
        boolean delimited = WithinGroup.arity(call, 1, 2) == 2
                && !Types.isVoid(call.argument(1).type());
        DataType type = textType(call.argument(0));
        if (delimited && !textType(call.argument(1)).equals(type)) {
            throw call.mismatch(1, type + ", as the values are");
        }
        Literal delimiter = delimited ? call.constant(1, type) : Literal.nullOf(type);
        List<Term> arguments = new ArrayList<>(List.of(call.argument(0, type)));
        WithinGroup order = WithinGroup.of(call);
        for (WithinGroup.Key key : order.keys()) {
            call.requireOrderable(key.term().type());
            arguments.add(key.term());
        }
        if (order.distinct() && !order.keys().isEmpty()) {
            checkDistinct(call, arguments);
        }
        ListAgg function = new ListAgg(
                Column.structOf(arguments.stream()
                        .map(argument -> Column.of("argument", argument))
                        .toList()),
                delimiter.isNull() ? new Literal(type, new Slice()) : delimiter,
                order.keys().stream()
                        .map(key -> new Direction(key.ascending(), key.nullsFirst()))
                        .toList());
        return AggregateCall.of(call, function, type, arguments.toArray(Term[]::new));
    }

    private static DataType textType(Term term) {
        return term.type().equals(DataType.BINARY) ? DataType.BINARY : DataType.STRING;
    }

    /** Equal values must have equal keys. Floats and timestamps can be equal with different texts, or the reverse. */
    private static void checkDistinct(Invocation call, List<Term> arguments) {
        Term value = arguments.get(0);
        Term key = arguments.get(1);
        boolean castsSafely = !Types.isFloating(key.type())
                && !Types.isNested(key.type())
                && !key.type().equals(DataType.TIMESTAMP)
                && CastRules.allows(key.type(), value.type(), call.ansi() ? CastMode.ANSI : CastMode.LEGACY);
        if (arguments.size() > 2 || !castsSafely || !value.equals(call.cast(key, value.type()))) {
            throw new SinterException(
                    INVALID_WITHIN_GROUP_EXPRESSION,
                    call.name()
                            + "(DISTINCT ...) can be ordered only by its own argument, if that is no float or timestamp. Order by "
                            + value + ".");
        }
    }

    @Override
    public String label() {
        return "listagg";
    }

    @Override
    public boolean dependsOnOrder() {
        return true;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        code.when(
                Exprs.not(arguments.get(0).isNull()),
                () -> code.run(state.object("list"), "add", ValueWriter.toRow(code, arguments), state.morsel()));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(state.object("list"), "merge", later.object("list"));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr list = code.let("list", state.object("list"));
        Expr size = code.let("length", Exprs.invoke(list, "size"));
        return Value.unless(code, Exprs.equal(size, Exprs.constant(0)), call.type(), () -> {
            Elements rows = Elements.of(
                    row,
                    size,
                    index -> Value.of(
                            code,
                            row,
                            Exprs.invoke(list, "get", index, code.state().slice())));
            Elements ordered = directions.isEmpty()
                    ? rows
                    : rows.select(
                            code, Sorting.positionsInOrder(code, rows, (left, right) -> compare(code, left, right)));
            Expr joined = code.state().slice();
            code.run(joined, "clear");
            code.at(call.position());
            ordered.forEach(code, (each, index, exit) -> {
                code.when(
                        Exprs.notEqual(index, Exprs.constant(0)),
                        () -> code.run(
                                joined, "append", Value.of(code, delimiter).code()));
                code.run(joined, "append", each.field(0).code());
            });
            return Value.of(code, call.type(), joined);
        });
    }

    private Expr compare(Code code, Value leftRow, Value rightRow) {
        Local order = code.variable("order", Exprs.constant(0));
        code.block(decided -> {
            for (int i = 0; i < directions.size(); i++) {
                Direction direction = directions.get(i);
                Value first = (direction.ascending() ? leftRow : rightRow).field(i + 1);
                Value second = (direction.ascending() ? rightRow : leftRow).field(i + 1);
                code.assign(order, Ordering.compareNullsFirst(code, first, second));
                if (direction.nullsFirst() != direction.ascending()) {
                    code.when(Exprs.or(first.isNull(), second.isNull()), () -> code.assign(order, Exprs.negate(order)));
                }
                code.leaveIf(Exprs.notEqual(order, Exprs.constant(0)), decided);
            }
        });
        return order;
    }
}
