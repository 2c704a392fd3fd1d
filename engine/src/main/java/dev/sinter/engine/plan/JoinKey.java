package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Packs values into one that is equal exactly when they all are: a bigint if they fit in one, and otherwise a binary.
 * It is null for a row that can have no partner.
 *
 * @param guards how many of the first arguments are conditions, which must be true for the rest to be evaluated
 * @param nullSafe for each of the other arguments, whether null equals null
 */
public record JoinKey(int guards, List<Boolean> nullSafe) implements Lowering {
    public static Call of(List<Term> guards, List<Term> parts, List<Boolean> nullSafe) {
        List<Term> arguments = new ArrayList<>(guards);
        arguments.addAll(parts);
        boolean fits = !nullSafe.contains(true)
                && parts.stream().mapToLong(JoinKey::bits).sum() <= Long.SIZE;
        return new Call(
                new JoinKey(guards.size(), nullSafe),
                fits ? DataType.BIGINT : DataType.BINARY,
                arguments,
                Call.NOWHERE);
    }

    /** Returns the key that is a row of the values, nulls included. */
    public static Call ofRow(List<Term> parts) {
        return of(List.of(), parts, Collections.nCopies(parts.size(), true));
    }

    private static int bits(Term part) {
        Class<?> carrier = Types.carrier(part.type());
        return carrier == int.class ? Integer.SIZE : carrier == long.class ? Long.SIZE : Integer.MAX_VALUE;
    }

    public boolean hasParts() {
        return !nullSafe.isEmpty();
    }

    @Override
    public String label() {
        return "key";
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public int cost() {
        return 1;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Value allowed = scope.evaluate(Connective.AND.of(call.arguments().subList(0, guards)));
        return Value.unless(code, Exprs.not(allowed.isTrue()), call.type(), () -> {
            List<Value> parts = new ArrayList<>();
            Expr unmatchable = Exprs.FALSE;
            for (boolean matchesNull : nullSafe) {
                Value part = scope.evaluate(call.argument(guards + parts.size()));
                parts.add(matchesNull ? part : part.present());
                unmatchable = code.let("isNull", Exprs.or(unmatchable, matchesNull ? Exprs.FALSE : part.isNull()));
            }
            return Value.unless(
                    code, unmatchable, call.type(), () -> Value.of(code, call.type(), pack(code, call.type(), parts)));
        });
    }

    private Expr pack(Code code, DataType type, List<Value> parts) {
        if (type.equals(DataType.BINARY)) {
            DataType first = parts.get(0).type();
            boolean isBytes =
                    nullSafe.equals(List.of(false)) && (first.equals(DataType.STRING) || first.equals(DataType.BINARY));
            return isBytes ? parts.get(0).code() : ValueWriter.toKey(code, parts.size(), parts::get);
        }
        return switch (parts.size()) {
            case 0 -> Exprs.constant(0L);
            case 1 -> Exprs.convert(parts.get(0).code(), long.class);
            default ->
                Exprs.add(
                        Exprs.binary(
                                Exprs.convert(parts.get(0).code(), long.class),
                                Operator.MULTIPLY,
                                Exprs.constant(1L << Integer.SIZE)),
                        Exprs.convert(parts.get(1).code(), long.class));
        };
    }
}
