package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.GuardedCondition;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.NullOnError;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compiles conditions whose errors are caught. Generated code has no handlers, so each gets a class of its own. */
final class Guards {
    private Guards() {}

    /** Returns a conjunct that can be lowered, in place of one that may be a {@link KeepOnError}. */
    static Term lowerable(Term conjunct, ClassCompiler classes) {
        if (Terms.asCall(conjunct, KeepOnError.class) == null) {
            return conjunct;
        }
        Term condition = KeepOnError.unwrap(conjunct);
        Term inline = NullOnError.trueOrError(condition);
        if (inline != null) {
            return inline;
        }
        Map<Term, Column> inputs = new LinkedHashMap<>();
        Term overInputs = withInputs(condition, inputs);
        return new Call(
                new GuardCall(compile(classes, List.copyOf(inputs.values()), overInputs)),
                DataType.BOOLEAN,
                List.copyOf(inputs.keySet()),
                Call.NOWHERE);
    }

    /** The loop computes what is cheap and safe itself, which is mostly far less to copy than whole columns. */
    private static Term withInputs(Term term, Map<Term, Column> inputs) {
        boolean isInput = !(term instanceof Lambda) && term.isClosed() && Scope.isHarmless(term) && Terms.varies(term);
        return isInput
                ? inputs.computeIfAbsent(term, value -> Column.of("input", value))
                : term.mapChildren(child -> withInputs(child, inputs));
    }

    /** Compiles a {@link GuardedCondition.Test} of rows of some columns. */
    static GeneratedClass compile(ClassCompiler classes, List<Column> columns, Term condition) {
        Code code = classes.newCode();
        code.method(GuardedCondition.Test.class, "test", parameters -> {
            Value row = Value.of(code, Column.structOf(columns), parameters.get(0));
            Scope scope = new Scope(code).bindOnDemand(columns, row::field).sharing(List.of(condition));
            code.returnValue(scope.evaluate(condition).isTrue());
        });
        return classes.compile(code, "Guard", GuardedCondition.Test.class);
    }

    private record GuardCall(GeneratedClass generated) implements Lowering.Looping {
        @Override
        public String label() {
            return KeepOnError.INSTANCE.label();
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            GeneratedClass test = generated;
            Expr guard = code.state()
                    .object(GuardedCondition.class, "guard", environment -> new GuardedCondition(test, environment));
            Expr row = ValueWriter.toRow(code, call.arguments().size(), i -> scope.stream(call.argument(i)), Need.ALL);
            return Value.of(code, DataType.BOOLEAN, Exprs.invoke(guard, "isTrueOrFails", row));
        }
    }
}
