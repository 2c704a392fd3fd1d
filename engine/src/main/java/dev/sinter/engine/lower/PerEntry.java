package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.runtime.EntryCache;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Computes a costly function of one string once for each entry of its vector's dictionary that a row uses. */
public final class PerEntry {
    /** Each cache takes code and memory, so only the first functions of a very wide statement get one. */
    public static final int MAX_PER_LOOP = 16;

    private @Nullable Term subject;

    private PerEntry() {}

    /** Returns a call's value, which {@code compute} emits. That runs only for a row that reaches it, as it may fail. */
    static Value lower(Scope scope, Call call, Supplier<Value> compute) {
        Code code = scope.code();
        int cachesLeft = code.state().entryCachesLeft();
        Term subject = cachesLeft > 0 && suits(call) ? new PerEntry().subjectOf(call) : null;
        Value argument = subject == null ? null : scope.evaluate(subject);
        Value.Entry entry = argument == null ? null : argument.entry();
        if (argument == null || entry == null) {
            return compute.get();
        }
        // The functions within this one would gain nothing.
        code.state().allowEntryCaches(0);
        Expr absent = code.let("absent", Exprs.or(argument.isNull(), entry.absent()));
        Value.Entry place = new Value.Entry(entry.vector(), entry.position(), absent);
        Value value = cached(code, call.type(), place, compute);
        code.state().allowEntryCaches(cachesLeft - 1);
        return value.withEntry(place);
    }

    private static boolean suits(Call call) {
        return call.cost() >= Operation.COSTLY
                && call.isDeterministic()
                && !Types.isNested(call.type())
                && !Types.isVoid(call.type())
                && !RowLayout.isWideDecimal(call.type());
    }

    private @Nullable Term subjectOf(Call call) {
        return usesOneString(call) ? subject : null;
    }

    private boolean usesOneString(Term term) {
        if (term instanceof Literal || term instanceof Lambda) {
            return term instanceof Literal;
        }
        if (Terms.isPath(term)) {
            subject = subject == null ? term : subject;
            return Types.carrier(term.type()) == Slice.class && !Types.isNested(term.type()) && subject.equals(term);
        }
        for (Term child : term.children()) {
            if (!usesOneString(child)) {
                return false;
            }
        }
        return true;
    }

    private static Value cached(Code code, DataType type, Value.Entry entry, Supplier<Value> compute) {
        Expr cache = code.state().object(EntryCache.class, "cache", environment -> new EntryCache());
        Expr known = Exprs.choose(
                entry.absent(), invoke(cache, "miss"), invoke(cache, "find", entry.vector(), entry.position()));
        boolean isText = Types.carrier(type) == Slice.class;
        Cell result = Cell.forBranches(code, type);
        code.when(
                Exprs.not(known),
                () -> {
                    Value value = compute.get();
                    code.when(
                            value.isNull(),
                            () -> code.run(cache, "putNull"),
                            () -> code.run(cache, "put", isText ? value.code() : Words.of(value)));
                    result.set(value);
                },
                () -> result.set(Value.unless(
                        code,
                        invoke(cache, "isNull"),
                        type,
                        () -> isText
                                ? Value.of(
                                        code,
                                        type,
                                        invoke(cache, "text", code.state().slice()))
                                : Words.toValue(code, type, invoke(cache, "word")))));
        return result.get();
    }
}
