package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.UNSUPPORTED_GROUPING_EXPRESSION;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.Locale;

/** The functions that tell which keys a row of grouping sets leaves out. The analyzer replaces their calls. */
public enum GroupingCall implements Operation.Lifted {
    GROUPING,
    GROUPING_ID;

    @SqlFunction(
            name = "grouping",
            signature = "(key) -> tinyint",
            doc = "1 if the row's grouping set leaves the key out, and otherwise 0.")
    static Term grouping(Invocation call) {
        return call.apply(GROUPING, DataType.TINYINT, call.arity(1).arguments());
    }

    @SqlFunction(
            name = {"grouping_id", "grouping__id"},
            signature = "([key...]) -> bigint",
            doc = "A bit for each key that the row's grouping set leaves out, the last key's being the lowest.")
    static Term groupingId(Invocation call) {
        return call.apply(GROUPING_ID, DataType.BIGINT, call.arguments());
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Throws if a term has such a call, where there are no grouping sets. */
    public static void refuseIn(Term term) {
        Call call = Terms.find(term, GroupingCall.class);
        if (call != null) {
            throw new SinterException(
                            UNSUPPORTED_GROUPING_EXPRESSION,
                            call
                                    + " needs ROLLUP, CUBE or GROUPING SETS. Use it in SELECT, HAVING or ORDER BY above one.")
                    .at(call.position());
        }
    }
}
