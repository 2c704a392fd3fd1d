package dev.sinter.engine.function.window;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;

/** A function over a frame. The call's arguments are the function's, and then the {@linkplain Frame#termCount frame's}. */
public record WindowCall(WindowFunction function, Frame frame) implements Operation.Lifted {
    static Term of(Invocation call, WindowFunction function, DataType type, Term... arguments) {
        return call.apply(new WindowCall(function, Frame.WHOLE), type, arguments);
    }

    /** Returns a call with the function's arguments alone. */
    public Call withoutFrame(Call call) {
        return call.withChildren(call.arguments().subList(0, call.arguments().size() - frame.termCount()));
    }

    public List<Term> frameTerms(Call call) {
        return call.arguments()
                .subList(
                        call.arguments().size() - frame.termCount(),
                        call.arguments().size());
    }

    @Override
    public String label() {
        return function.label();
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        function.need(withoutFrame(call), need, needs);
        frameTerms(call).forEach(term -> needs.require(term, Need.ALL));
    }
}
