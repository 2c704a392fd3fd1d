package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.TermList;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code CASE}: pairs of a condition and a result, and then the result for when no condition is true. */
public enum Case implements Lowering.Cheap, NeverNull {
    INSTANCE;

    @Override
    public String label() {
        return "case";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        List<Term> conditions = everyOther(call, 0);
        List<Term> results = everyOther(call, 1);
        Term otherwise = call.argument(call.arguments().size() - 1);
        Cell result = Cell.forBranches(code, call.type());
        Term subject = commonSubject(conditions);
        if (subject != null) {
            Local chosen = code.variable("branch", Exprs.constant(-1));
            Value value = scope.evaluate(subject);
            List<Term> constants = conditions.stream().map(Case::comparedWith).toList();
            code.when(
                    Exprs.not(value.isNull()),
                    () -> code.assign(chosen, ConstantLookup.indexOf(code, value, constants)));
            new TermList(scope, call.type(), results)
                    .select(chosen, result::set, () -> result.set(scope.stream(otherwise)));
        } else if (conditions.size() == 1) {
            code.when(
                    scope.evaluate(conditions.get(0)).isTrue(),
                    () -> result.set(scope.stream(results.get(0))),
                    () -> result.set(scope.stream(otherwise)));
        } else {
            code.block(chosen -> {
                for (int i = 0; i < conditions.size(); i++) {
                    Term branch = results.get(i);
                    code.when(scope.evaluate(conditions.get(i)).isTrue(), () -> {
                        result.set(scope.stream(branch));
                        code.leave(chosen);
                    });
                }
                result.set(scope.stream(otherwise));
            });
        }
        return result.get();
    }

    private static List<Term> everyOther(Call call, int first) {
        return IntStream.range(0, call.arguments().size() / 2)
                .mapToObj(i -> call.argument(2 * i + first))
                .toList();
    }

    /** Returns x if every condition is {@code x = constant} and there are enough for a lookup; otherwise null. */
    private static @Nullable Term commonSubject(List<Term> conditions) {
        Term subject = null;
        for (Term condition : conditions) {
            if (!(condition instanceof Call call && call.operation() == Comparison.EQUAL)
                    || (subject != null && !subject.equals(call.argument(0)))
                    || !call.isDeterministic()) {
                return null;
            }
            subject = call.argument(0);
        }
        return ConstantLookup.suits(conditions.stream().map(Case::comparedWith).toList()) ? subject : null;
    }

    private static Term comparedWith(Term equality) {
        return equality.children().get(1);
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        int last = call.arguments().size() - 1;
        for (int i = 0; i <= last; i++) {
            needs.require(call.argument(i), i % 2 == 0 && i < last ? Need.ALL : need);
        }
    }

    /** Drops the branches that cannot matter, and evaluates x once in {@code WHEN x IS NULL THEN y ELSE x}. */
    @Override
    public Term simplify(Call call) {
        List<Term> kept = new ArrayList<>();
        Term otherwise = call.argument(call.arguments().size() - 1);
        for (int i = 0; i + 1 < call.arguments().size(); i += 2) {
            if (!(call.argument(i) instanceof Literal known)) {
                kept.addAll(call.arguments().subList(i, i + 2));
            } else if (known.equals(Literal.TRUE)) {
                otherwise = call.argument(i + 1);
                break;
            }
        }
        if (kept.isEmpty() || alwaysGives(call, otherwise)) {
            return otherwise;
        }
        if (kept.size() == 2 && isNullIfEqualToItself(kept.get(0), kept.get(1), otherwise)) {
            return kept.get(1);
        }
        int last = kept.size() - 2;
        if (otherwise.isDeterministic() && kept.get(last).equals(IsNull.of(otherwise))) {
            Term replaced =
                    new Call(Coalesce.INSTANCE, call.type(), List.of(otherwise, kept.get(last + 1)), call.position());
            if (last == 0) {
                return replaced;
            }
            kept.subList(last, kept.size()).clear();
            otherwise = replaced;
        }
        kept.add(otherwise);
        return kept.size() == call.arguments().size() ? call : call.withChildren(kept);
    }

    private static boolean alwaysGives(Call call, Term result) {
        return call.isDeterministic() && everyOther(call, 1).stream().allMatch(result::equals);
    }

    /** Recognizes {@code nullif(x, x)}. */
    private static boolean isNullIfEqualToItself(Term condition, Term result, Term otherwise) {
        Call equality = Terms.asCall(condition, Comparison.class);
        return equality != null
                && equality.operation() == Comparison.EQUAL
                && Scope.isHarmless(equality)
                && result.equals(Literal.nullOf(result.type()))
                && equality.arguments().stream().allMatch(otherwise::equals);
    }

    @Override
    public boolean isNeverNull(Call call) {
        return NeverNull.holdsFor(call.argument(call.arguments().size() - 1))
                && everyOther(call, 1).stream().allMatch(NeverNull::holdsFor);
    }
}
