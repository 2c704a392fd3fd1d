package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.constant;
import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Memo;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.sort.SortedInput;
import dev.sinter.engine.execute.window.WindowCursor;
import dev.sinter.engine.execute.window.WindowInput;
import dev.sinter.engine.function.window.Frame;
import dev.sinter.engine.function.window.WindowCall;
import dev.sinter.engine.function.window.WindowFunction;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.physical.WindowExec;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lowers a window to a sort at the end of one pipeline, and a loop over the sorted partitions at the start of the next.
 * The functions' arguments are computed before the sort, once for each row, and travel as fields of the rows.
 */
final class WindowLowering {
    private final WindowExec window;
    private final Code code;

    /** The fields of the sorted rows, by the terms whose values they hold. */
    private final Map<Term, Slot> fields = new LinkedHashMap<>();

    private final Map<Term, Integer> fieldIndexes = new HashMap<>();
    private final StructType rowType;
    private final Expr cursor;

    private WindowLowering(PipelineBuilder pipeline, WindowExec window) {
        this.window = window;
        this.code = pipeline.code();
        window.carried().forEach(slot -> fields.put(slot.term(), slot));
        for (Definition function : window.functions()) {
            function.term().children().stream()
                    .filter(term -> !(term instanceof Literal))
                    .forEach(this::keepWhole);
        }
        fields.keySet().forEach(term -> fieldIndexes.put(term, fieldIndexes.size()));
        List<Slot> row = List.copyOf(fields.values());
        this.rowType = Column.structOf(Slot.columns(row));
        PipelineBuilder sorting = pipeline.plans().newPipeline();
        GeneratedClass generated =
                SortLowering.fill(sorting, window.input(), row, window.partition(), window.order(), window.wanted());
        SortedInput sorted = new SortedInput(
                sorting.source(),
                generated,
                window.wanted(),
                null,
                pipeline.plans().meters().keyOf(window, "A window"));
        this.cursor = pipeline.takeFrom(new WindowInput(sorted), WindowCursor.class);
    }

    static void produce(PipelineBuilder pipeline, WindowExec window, Consumer<Scope> above) {
        WindowLowering lowering = new WindowLowering(pipeline, window);
        pipeline.pausable(() -> lowering.loop(above));
    }

    private void keepWhole(Term term) {
        fields.put(term, Slot.whole("argument", term));
    }

    private void loop(Consumer<Scope> above) {
        Map<List<?>, FrameLowering> frames = new LinkedHashMap<>();
        List<Supplier<Value>> functions = new ArrayList<>();
        for (Definition definition : window.functions()) {
            Call call = (Call) definition.term();
            WindowCall function = (WindowCall) call.operation();
            List<Term> terms = function.frameTerms(call);
            FrameLowering frame = frames.computeIfAbsent(
                    List.of(function.frame(), terms), key -> new FrameLowering(function.frame(), terms));
            functions.add(function.function().prepare(frame, function.withoutFrame(call)));
        }
        code.loop(invoke(cursor, "next"), exit -> {
            frames.values().forEach(FrameLowering::advance);
            Function<Term, Value> row = rowAt(invoke(cursor, "position"));
            List<Column> carried = Slot.columns(window.carried());
            above.accept(new Scope(code)
                    .bindOnDemand(carried, i -> row.apply(carried.get(i)))
                    .bind(
                            Definition.columns(window.functions()),
                            i -> functions.get(i).get()));
        });
    }

    private Function<Term, Value> rowAt(Expr position) {
        Supplier<Value> row = new Memo<>(
                code,
                () -> Value.of(
                        code,
                        rowType,
                        invoke(cursor, "row", position, code.state().slice())));
        return term -> term instanceof Literal literal
                ? Value.of(code, literal)
                : row.get().field(Objects.requireNonNull(fieldIndexes.get(term)));
    }

    /** The two ends of one frame, which only ever move forward. */
    private final class FrameLowering implements WindowFunction.Rows {
        private final Frame frame;
        private final List<Term> terms;
        private final Local start = code.variable("start", constant(0));
        private final Local end = code.variable("end", constant(0));

        FrameLowering(Frame frame, List<Term> terms) {
            this.frame = frame;
            this.terms = terms;
        }

        void advance() {
            advance(start, frame.start(), false);
            advance(end, frame.end(), true);
            code.assign(end, Exprs.call(Math.class, "max", start, end));
        }

        private void advance(Local position, Frame.End bound, boolean isEnd) {
            switch (bound.kind()) {
                case UNBOUNDED -> code.assign(position, invoke(cursor, isEnd ? "partitionEnd" : "partitionStart"));
                case RELATIVE ->
                    code.assign(
                            position,
                            frame.byRows()
                                    ? invoke(cursor, "shifted", constant(bound.rows() + (isEnd ? 1L : 0L)))
                                    : invoke(cursor, isEnd ? "peersEnd" : "peersStart"));
                case VALUE -> {
                    int first = isEnd ? terms.size() - 2 : 0;
                    seek(position, terms.get(first), terms.get(first + 1), isEnd);
                }
            }
        }

        /** Moves past the rows whose key comes before the current row's bound and, for an end, past those at it too. */
        private void seek(Local position, Term key, Term bound, boolean isEnd) {
            Value limit = rowAt(invoke(cursor, "position")).apply(bound);
            code.assign(position, Exprs.call(Math.class, "max", position, invoke(cursor, "partitionStart")));
            code.loop(Exprs.less(position, invoke(cursor, "partitionEnd")), found -> {
                Value value = rowAt(position).apply(key);
                code.leaveIf(isEnd ? precedes(limit, value) : Exprs.not(precedes(value, limit)), found);
                code.increment(position);
            });
        }

        private Expr precedes(Value left, Value right) {
            Sort.Key order = window.order().get(0);
            Local precedes = code.variable(
                    "precedes",
                    order.nullsFirst()
                            ? Exprs.and(left.isNull(), Exprs.not(right.isNull()))
                            : Exprs.and(right.isNull(), Exprs.not(left.isNull())));
            code.when(
                    Exprs.not(Exprs.or(left.isNull(), right.isNull())),
                    () -> code.assign(
                            precedes,
                            order.ascending() ? Ordering.less(code, left, right) : Ordering.less(code, right, left)));
            return precedes;
        }

        @Override
        public Code code() {
            return code;
        }

        @Override
        public Expr cursor() {
            return cursor;
        }

        @Override
        public Expr frameStart() {
            return start;
        }

        @Override
        public boolean startMoves() {
            return frame.start().kind() != Frame.Kind.UNBOUNDED;
        }

        @Override
        public Expr frameEnd() {
            return end;
        }

        @Override
        public Function<Term, Value> at(Expr position) {
            return rowAt(position);
        }
    }
}
