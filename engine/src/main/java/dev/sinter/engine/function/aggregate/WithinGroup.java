package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.INVALID_WITHIN_GROUP_EXPRESSION;
import static dev.sinter.ErrorCondition.WRONG_NUM_ARGS;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Set;

/**
 * The clause {@code WITHIN GROUP (ORDER BY ...)}. It reaches a binder as one more argument: a call of this operation on
 * the keys, which is never evaluated.
 *
 * @param distinct whether the aggregate has {@code DISTINCT}, which limits what it may be ordered by
 */
public record WithinGroup(List<Key> keys, boolean distinct) implements Operation.Lifted {
    private static final Set<String> FUNCTIONS =
            Set.of("percentile_cont", "percentile_disc", "mode", "listagg", "string_agg");

    public record Key(Term term, boolean ascending, boolean nullsFirst) {}

    /** Returns whether the built-in aggregate of a name takes the clause. */
    public static boolean isTakenBy(String name) {
        return FUNCTIONS.contains(name);
    }

    /** Returns the clause of a call of such an aggregate. It has no keys if it was not written. */
    static WithinGroup of(Invocation call) {
        return (WithinGroup) ((Call) call.argument(call.count() - 1)).operation();
    }

    /** Returns how many arguments were written, or throws if they are too few or too many. */
    static int arity(Invocation call, int fewest, int most) {
        int count = call.count() - 1;
        if (count < fewest || count > most) {
            throw new SinterException(
                    WRONG_NUM_ARGS,
                    call.name() + " takes " + (fewest == most ? "" : fewest + " to ") + most + " arguments, and got "
                            + count + ". See DESCRIBE FUNCTION " + call.name() + ".");
        }
        return count;
    }

    public Term asArgument() {
        return new Call(this, DataType.VOID, keys.stream().map(Key::term).toList(), Call.NOWHERE);
    }

    /** Throws unless there are so many keys, and no {@code DISTINCT}. */
    void require(Invocation call, int keyCount) {
        if (distinct) {
            throw new SinterException(INVALID_WITHIN_GROUP_EXPRESSION, call.name() + " takes no DISTINCT. Remove it.");
        }
        if (keys.size() != keyCount) {
            throw new SinterException(
                    INVALID_WITHIN_GROUP_EXPRESSION,
                    keyCount == 0
                            ? call.name() + " takes either arguments or WITHIN GROUP. Remove one."
                            : call.name() + " needs WITHIN GROUP (ORDER BY ...) with one key. Give it that.");
        }
    }

    @Override
    public String label() {
        return "within_group";
    }
}
