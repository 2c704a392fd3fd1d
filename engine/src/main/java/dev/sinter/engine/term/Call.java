package dev.sinter.engine.term;

import dev.sinter.engine.runtime.Hashing;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation applied to arguments. */
public final class Call extends Term {
    /** The position of a call that stands nowhere in the text. */
    public static final int NOWHERE = -1;

    private static final int MAX_COUNTED = 1 << 28;

    private final Operation operation;
    private final List<Term> arguments;
    private final int position;

    private final int hash;
    private final int cost;
    private final int size;
    private final int depth;
    private final int outermostVariable;
    private final boolean canFail;
    private final boolean deterministic;
    private final boolean needsRun;

    public Call(Operation operation, DataType type, List<? extends Term> arguments, int position) {
        super(type);
        this.operation = operation;
        this.arguments = List.copyOf(arguments);
        this.position = position;

        long mixed = Hashing.combine(operation.hashCode(), type.hashCode());
        int spent = operation.cost();
        int nodes = 1;
        int deepest = 0;
        int outermost = NO_VARIABLE;
        boolean fails = operation.canFail();
        boolean repeatable = operation.isDeterministic();
        boolean runs = !repeatable || !operation.isFoldable();
        for (Term argument : this.arguments) {
            mixed = Hashing.combine(mixed, argument.hashCode());
            spent = Math.min(MAX_COUNTED, spent + argument.cost());
            nodes = Math.min(MAX_COUNTED, nodes + argument.size());
            deepest = Math.max(deepest, argument.depth());
            outermost = Math.min(outermost, argument.outermostVariable());
            fails |= argument.canFail();
            repeatable &= argument.isDeterministic();
            runs |= argument.needsRun();
        }
        this.hash = Hashing.finish(mixed);
        this.cost = spent;
        this.size = nodes;
        this.depth = deepest + 1;
        this.outermostVariable = outermost;
        this.canFail = fails && !operation.catchesErrors();
        this.deterministic = repeatable;
        this.needsRun = runs;
    }

    public Operation operation() {
        return operation;
    }

    public List<Term> arguments() {
        return arguments;
    }

    public Term argument(int index) {
        return arguments.get(index);
    }

    public Lambda lambda(int index) {
        return (Lambda) arguments.get(index);
    }

    /** Returns the index in the SQL text at which an error of this call is reported. */
    public int position() {
        return position;
    }

    @Override
    public List<Term> children() {
        return arguments;
    }

    @Override
    public Call withChildren(List<Term> children) {
        return new Call(operation, type(), children, position);
    }

    @Override
    public boolean canFail() {
        return canFail;
    }

    @Override
    public boolean isDeterministic() {
        return deterministic;
    }

    @Override
    public int cost() {
        return cost;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int depth() {
        return depth;
    }

    @Override
    boolean needsRun() {
        return needsRun;
    }

    @Override
    int outermostVariable() {
        return outermostVariable;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Call that
                        && hash == that.hash
                        && operation.equals(that.operation)
                        && type().equals(that.type())
                        && arguments.equals(that.arguments));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
