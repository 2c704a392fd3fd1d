package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SyntaxNames;
import dev.sinter.types.ArrayType;
import java.util.ArrayList;
import java.util.List;

/** Resolves {@code UNNEST}, which reads arrays side by side. Those that end first go on with nulls. */
record Unnest(Resolver resolver, PlanNode.TableFunction node) {
    static boolean is(PlanNode.TableFunction function) {
        return function.name().equals(SyntaxNames.UNNEST) || function.name().equals(SyntaxNames.UNNEST_WITH_ORDINALITY);
    }

    Analyzed analyze() {
        resolver.analyzer().catalog().checkAllowed("explode");
        Binder binder = resolver.analyzer().binder();
        int position = node.position();
        List<Term> arrays = node.arguments().stream().map(this::array).toList();
        boolean zips = arrays.size() > 1;
        boolean numbered = node.name().equals(SyntaxNames.UNNEST_WITH_ORDINALITY);
        Term rows = zips
                ? binder.call(
                        "arrays_zip",
                        position,
                        arrays.stream()
                                .map(array -> binder.call("coalesce", position, array, binder.call("array", position)))
                                .toList())
                : arrays.get(0);
        Call call = new Generator("unnest", false, numbered, zips).of(rows, position);
        resolver.analyzer().subqueries().places().checkGenerator(call, false);
        Generate generate = TableFunctions.generate(new OneRow(), call, false, List.of());

        List<Definition> columns = new ArrayList<>();
        for (Column element : ((Generator) call.operation()).elementColumns(generate.generated())) {
            columns.add(Definition.of(zips ? "col" + columns.size() : "col", element));
        }
        if (numbered) {
            columns.add(Definition.of(
                    "ordinality",
                    binder.call("+", position, generate.generated().get(0), Literal.of(1L))));
        }
        return new Analyzed(Compute.of(generate, columns), Namespace.of(null, Definition.columns(columns)));
    }

    private Term array(ExpressionNode argument) {
        Term array = resolver.resolve(argument, Clause.GENERATOR);
        if (!(array.type() instanceof ArrayType)) {
            throw new SinterException(
                            DATATYPE_MISMATCH,
                            "UNNEST takes arrays, but " + array + " is " + array.type() + ". For a map, use explode.")
                    .at(argument.position());
        }
        return array;
    }
}
