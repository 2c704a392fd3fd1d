package dev.sinter.engine.emit;

import static dev.sinter.engine.emit.Exprs.isFalse;
import static dev.sinter.engine.emit.Exprs.isTrue;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Variable;
import dev.sinter.spi.memory.RowBuffer;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/**
 * Writes the statements of one generated class, in order. A construct runs the lambdas that it is given at once, and
 * what they emit lands inside it; a branch that can never run is not emitted at all.
 *
 * <p>Locals are never declared here. Each gets its scope from where it is used, and starts as zero, so a value computed
 * under a guard can be used after it.
 */
public final class Code {
    private static final int BRIEF_TURNS_BETWEEN_CHECKS = 1 << 16;

    private final State state;
    private final List<Program.Entry> entries = new ArrayList<>();
    private final Cancellation cancellation;
    private Region region = new Region();

    /** Starts a class. The flag is that of the compiling; the class gets another from each run. */
    public Code(Class<? extends RowBuffer> bufferClass, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.state = new State(bufferClass);
    }

    /** Returns the fields of the class. */
    public State state() {
        return state;
    }

    /** Returns the list of statements that is being written. */
    public Region region() {
        return region;
    }

    /** Returns an expression that keeps the present value of {@code value} and may be used any number of times. */
    public Expr let(String hint, Expr value) {
        boolean settled = value instanceof Expr.Constant
                || value instanceof Local
                || (value instanceof Field field && field.isBound());
        return settled ? value : variable(hint, value);
    }

    /** Returns a new local, for the caller to assign again. */
    public Local variable(String hint, Expr initial) {
        Local local = new Local(initial.type(), hint);
        assign(local, initial);
        return local;
    }

    public void assign(Variable target, Expr value) {
        cancellation.check();
        region.add(new Stmt.Assign(target, value));
    }

    public void increment(Variable counter) {
        assign(counter, Exprs.add(counter, 1));
    }

    public void store(Expr array, Expr index, Expr value) {
        region.add(new Stmt.Store(new Expr.Element(array, index), value));
    }

    /** Makes a call for its effect. */
    public void run(Expr call) {
        cancellation.check();
        region.add(new Stmt.Evaluate(call));
    }

    public void run(Expr receiver, String method, Expr... arguments) {
        run(Exprs.invoke(receiver, method, arguments));
    }

    /** Notes that an error in the code that follows lies at this position of the SQL text. */
    public void at(int position) {
        assign(state.site(), Exprs.constant(state.siteAt(position)));
    }

    /** Throws the exception that {@code error} gives, as an error at this position of the SQL text. */
    public void raise(int position, Expr error) {
        at(position);
        region.add(new Stmt.Throw(error));
    }

    public void when(Expr condition, Runnable then) {
        when(condition, then, () -> {});
    }

    public void when(Expr condition, Runnable then, Runnable otherwise) {
        if (isTrue(condition)) {
            then.run();
        } else if (isFalse(condition)) {
            otherwise.run();
        } else {
            List<Stmt> ifTrue = capture(then);
            List<Stmt> ifFalse = capture(otherwise);
            if (!ifTrue.isEmpty()) {
                region.add(new Stmt.If(condition, ifTrue, ifFalse));
            } else if (!ifFalse.isEmpty()) {
                region.add(new Stmt.If(Exprs.not(condition), ifFalse, ifTrue));
            }
        }
    }

    /** Runs the case, from 0 to {@code count}, that the selector gives. */
    public void select(Expr selector, int count, IntConsumer eachCase, Runnable otherwise) {
        List<List<Stmt>> cases = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int index = i;
            cases.add(capture(() -> eachCase.accept(index)));
        }
        region.add(new Stmt.Switch(selector, cases, capture(otherwise)));
    }

    /** Runs statements once, with a label by which they may {@link #leave} early. */
    public void block(Consumer<Label> body) {
        Label label = new Label();
        region.add(new Stmt.Block(label, capture(() -> body.accept(label))));
    }

    /** Loops while a condition holds, or until the run is cancelled. */
    public void loop(Expr condition, Consumer<Label> body) {
        loop(condition, body, this::checkCancellation, this::checkCancellation);
    }

    /** Loops over the ints from 0 up to {@code count}, or until the run is cancelled. */
    public void repeat(Expr count, BiConsumer<Expr, Label> body) {
        // Many short loops add up, so each is counted before it starts. That spares the loop around it a check.
        Expr end = let("count", count);
        run(state.heartbeat(), "spend", end);
        // Short loops never take this branch, so the JIT leaves the check out and still hoists their loads.
        Expr mask = Exprs.constant(BRIEF_TURNS_BETWEEN_CHECKS - 1);
        repeat(
                Exprs.constant(0),
                end,
                body,
                index -> when(
                        Exprs.equal(Exprs.binary(index, Operator.BIT_AND, mask), Exprs.constant(0)),
                        this::checkCancellation));
    }

    /** As {@link #repeat}, for the rows of a batch. Those are few, so they need no checks if each is brief. */
    public void repeatForBatch(Expr from, Expr to, BiConsumer<Expr, Label> body) {
        repeat(from, to, body, index -> {});
    }

    /** Loops over the indexes of the bits that are set in a long, from the lowest. Those are few, as a batch's rows are. */
    public void forEachBit(Expr bits, Consumer<Expr> body) {
        Local rest = variable("rest", bits);
        Consumer<Label> turn = exit -> {
            body.accept(let("index", Exprs.call(Long.class, "numberOfTrailingZeros", rest)));
            assign(rest, Exprs.binary(rest, Operator.BIT_AND, Exprs.subtract(rest, Exprs.constant(1L))));
        };
        loop(Exprs.notEqual(rest, Exprs.constant(0L)), turn, () -> {}, this::checkCancellation);
    }

    /** Loops until it is left. Each turn calls something that checks for cancellation, which does for brief ones. */
    public void loopWithHeartbeat(Consumer<Label> body) {
        loop(Exprs.TRUE, body, () -> {}, this::checkCancellation);
    }

    private void repeat(Expr first, Expr count, BiConsumer<Expr, Label> body, Consumer<Expr> afterBriefTurn) {
        Expr end = let("count", count);
        Local index = variable("i", first);
        Consumer<Label> turn = exit -> {
            body.accept(index, exit);
            increment(index);
        };
        loop(Exprs.less(index, end), turn, () -> afterBriefTurn.accept(index), this::checkCancellation);
    }

    private void loop(Expr condition, Consumer<Label> body, Runnable afterBriefTurn, Runnable afterOtherTurn) {
        Label label = new Label();
        List<Stmt> turn = new ArrayList<>(capture(() -> body.accept(label)));
        turn.addAll(capture(BriefCode.isBrief(turn) ? afterBriefTurn : afterOtherTurn));
        region.add(new Stmt.Loop(label, condition, turn));
    }

    private void checkCancellation() {
        run(state.cancellation(), "check");
    }

    public void leave(Label label) {
        region.add(new Stmt.Break(label));
    }

    public void leaveIf(Expr condition, Label label) {
        when(condition, () -> leave(label));
    }

    public void returnValue(Expr value) {
        region.add(new Stmt.Return(value));
    }

    /** Returns the statements that {@code body} emits, without adding them. */
    public List<Stmt> capture(Runnable body) {
        Region outer = region;
        region = new Region();
        body.run();
        List<Stmt> statements = region.close();
        region = outer;
        return statements;
    }

    /** Implements a method of the contract. The body is given its parameters. */
    public void method(Class<?> contract, String name, Consumer<List<Local>> body) {
        method(contract, name, body, UnaryOperator.identity());
    }

    /** As {@link #method(Class, String, Consumer)}, with a pass over the finished body. */
    public void method(Class<?> contract, String name, Consumer<List<Local>> body, UnaryOperator<List<Stmt>> pass) {
        Method implemented = Methods.only(contract, name);
        List<Local> parameters = Arrays.stream(implemented.getParameterTypes())
                .map(type -> new Local(type, "argument"))
                .toList();
        entries.add(new Program.Entry(
                implemented, parameters, pass.apply(body(parameters, () -> body.accept(parameters)))));
    }

    /** Returns the whole body of a method, with its locals declared. */
    public List<Stmt> body(List<Local> parameters, Runnable emit) {
        return LocalScoping.declare(parameters, capture(emit));
    }

    /** Returns the class, once all of its methods are written. */
    public Program finish(String name, Class<? extends Kernel> contract) {
        method(contract, "site", parameters -> returnValue(state.site()));
        return new Program(name, contract, state.fields(), entries);
    }
}
