package dev.sinter.engine.function.collection;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Several runs of elements, end to end, as one view. Written out, each run is copied from where it lies. */
final class Spliced implements Elements {
    private final Code code;
    private final List<Elements> runs;
    /** Where each run starts, and then where the last ends. */
    private final List<Expr> starts = new ArrayList<>(List.of(Exprs.constant(0)));

    Spliced(Code code, List<Elements> runs, int position) {
        this.code = code;
        this.runs = runs;
        code.at(position);
        for (Elements run : runs) {
            Expr end = Exprs.add(Exprs.convert(length(), long.class), Exprs.convert(run.length(), long.class));
            starts.add(code.let("end", Exprs.call(Limits.class, "checkElements", end)));
        }
    }

    /** Returns a run of one value, or of a null, repeated. */
    static Elements repeated(Value value, Expr count) {
        return Elements.of(value.type(), count, value.weight() + 1, index -> value);
    }

    @Override
    public DataType type() {
        return runs.get(0).type();
    }

    @Override
    public Expr length() {
        return starts.get(starts.size() - 1);
    }

    @Override
    public int weight() {
        return 1 + runs.stream().mapToInt(Elements::weight).sum();
    }

    @Override
    public Value get(Expr index) {
        Cell element = Cell.forBranches(code, type());
        code.block(found -> {
            for (int i = 0; i < runs.size(); i++) {
                Elements run = runs.get(i);
                Expr start = starts.get(i);
                code.when(Exprs.less(index, starts.get(i + 1)), () -> {
                    element.set(run.get(code.let("index", Exprs.subtract(index, start))));
                    code.leave(found);
                });
            }
        });
        return element.get();
    }

    @Override
    public void unroll(Code target, BiConsumer<Value, Expr> visit) {
        for (int i = 0; i < runs.size(); i++) {
            Expr start = starts.get(i);
            runs.get(i).unroll(target, (element, index) -> visit.accept(element, Exprs.add(index, start)));
        }
    }
}
