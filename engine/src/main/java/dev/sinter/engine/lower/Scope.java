package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Memo;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The columns and variables that terms may use, and the means to lower a term over them. A scope is immutable. */
public final class Scope {
    private final Code code;
    private final @Nullable Scope parent;
    /** The values of columns and variables, and of the subterms that are computed once. */
    private final Map<? extends Term, ? extends Supplier<Value>> bindings;

    private final boolean bindsVariables;

    public Scope(Code code) {
        this(code, null, Map.of(), false);
    }

    private Scope(
            Code code,
            @Nullable Scope parent,
            Map<? extends Term, ? extends Supplier<Value>> bindings,
            boolean bindsVariables) {
        this.code = code;
        this.parent = parent;
        this.bindings = bindings;
        this.bindsVariables = bindsVariables;
    }

    public Code code() {
        return code;
    }

    /** Adds columns whose values are computed now, in order. */
    public Scope bind(List<Column> columns, IntFunction<Value> values) {
        Map<Term, Supplier<Value>> added = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            Value value = values.apply(i).settle(code);
            added.put(columns.get(i), () -> value);
        }
        return new Scope(code, this, added, false);
    }

    /** Adds columns that are read where they are used, if at all. Reading one must have no effect, and cannot fail. */
    public Scope bindOnDemand(List<Column> columns, IntFunction<Value> read) {
        Map<Term, Supplier<Value>> added = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            int index = i;
            added.put(columns.get(i), new Memo<>(code, () -> read.apply(index)));
        }
        return new Scope(code, this, added, false);
    }

    /** Returns a scope for lowering these terms, from here on, in which what they repeat is computed once. */
    public Scope sharing(List<? extends Term> terms) {
        return sharing(terms, true, true);
    }

    /** As {@link #sharing}, for terms of which each may keep those after it from being evaluated. */
    public Scope sharingInTurn(List<? extends Term> terms) {
        return sharing(terms, true, false);
    }

    private Scope sharing(List<? extends Term> terms, boolean ofRow, boolean allEvaluated) {
        Map<Term, Supplier<Value>> shared = new HashMap<>();
        Scope scope = new Scope(code, this, shared, false);
        Repeats repeats = new Repeats(terms, ofRow);
        repeats.noteEvaluated(allEvaluated ? terms : terms.subList(0, Math.min(1, terms.size())));
        List<Term> repeated = repeats.terms();
        for (Term term : repeated) {
            if (term instanceof Call call && find(call) == null) {
                shared.put(call, new SharedValue(code, call.type(), () -> scope.lower(call)));
            }
        }
        // Every later use then finds the value there, and needs no code for the case that it is not.
        repeated.stream().filter(repeats::canComeFirst).forEach(scope::evaluate);
        return shared.isEmpty() ? this : scope;
    }

    /** Emits a term. Its value may be used any number of times. */
    public Value evaluate(Term term) {
        return stream(term).settle(code);
    }

    /** Emits a term whose parts the caller will take once each, if it is nested. They may be computed only then. */
    public Value stream(Term term) {
        if (term instanceof Literal literal) {
            return Value.of(code, literal);
        }
        Supplier<Value> bound = find(term);
        if (bound != null) {
            return bound.get();
        }
        if (term instanceof Call call) {
            return lower(call);
        }
        throw new IllegalStateException(term + " is not in scope");
    }

    private Value lower(Call call) {
        return PerEntry.lower(this, call, () -> loweringOf(call).lower(this, call));
    }

    /** Emits a term of which only the null flag and the length will be used. Its parts are computed only if they can fail. */
    public Value shapeOf(Term term) {
        return term.canFail() ? evaluate(term) : stream(term);
    }

    /** Emits a loop over the elements of an array, and returns whether the array is null. */
    public Expr forEach(Term array, Elements.Loop body) {
        return array instanceof Call call && find(call) == null
                ? loweringOf(call).forEach(this, call, body)
                : stream(array).forEach(code, body);
    }

    /** Emits a lambda's body inline; its value may be lazy. Arguments beyond the lambda's parameters are ignored. */
    public Value apply(Lambda lambda, Value... arguments) {
        Map<Term, Supplier<Value>> added = new HashMap<>();
        for (LambdaVariable parameter : lambda.parameters()) {
            Value value = arguments[added.size()].settle(code);
            added.put(parameter, () -> value);
        }
        return new Scope(code, this, added, true).sharing(List.of(lambda.body()), false, true).stream(lambda.body());
    }

    /**
     * Emits arguments from left to right until one is null, which makes the result null, and then {@code body} on their
     * values.
     */
    public Value strictly(DataType type, List<? extends Term> arguments, Function<List<Value>, Value> body) {
        return strictly(type, arguments, new ArrayList<>(), body);
    }

    private Value strictly(
            DataType type, List<? extends Term> arguments, List<Value> values, Function<List<Value>, Value> body) {
        Expr anyNull = Exprs.FALSE;
        while (values.size() < arguments.size()) {
            Term next = arguments.get(values.size());
            if (!Exprs.isFalse(anyNull) && !isHarmless(next)) {
                return Value.unless(code, anyNull, type, () -> strictly(type, arguments, values, body));
            }
            Value value = evaluate(next);
            anyNull = code.let("isNull", Exprs.or(anyNull, value.isNull()));
            values.add(value.present());
        }
        return Value.unless(code, anyNull, type, () -> body.apply(values));
    }

    /** Whether evaluating a term in vain goes unnoticed, and costs less than the branch that would avoid it. */
    public static boolean isHarmless(Term term) {
        return !term.canFail() && term.isDeterministic() && term.cost() < Operation.COSTLY;
    }

    private static Lowering loweringOf(Call call) {
        if (call.operation() instanceof Lowering lowering) {
            return lowering;
        }
        throw new IllegalStateException(call.operation().label() + " was left inside a term");
    }

    private @Nullable Supplier<Value> find(Term term) {
        if (term instanceof Call && term.cost() < Operation.COSTLY) {
            return null;
        }
        for (Scope scope = this; scope != null; scope = scope.parent) {
            Supplier<Value> found = scope.bindings.get(term);
            // Beyond a lambda, an equal term with variables may mean other ones.
            if (found != null || (scope.bindsVariables && term instanceof Call && !term.isClosed())) {
                return found;
            }
        }
        return null;
    }
}
