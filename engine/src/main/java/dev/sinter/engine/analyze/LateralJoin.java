package dev.sinter.engine.analyze;

import dev.sinter.engine.function.Argument;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.MapType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Resolves a {@code LATERAL} join with a generator, which is a lateral view that may have a condition. */
final class LateralJoin {
    private final Analyzer analyzer;
    private final Binder binder;
    private final Analyzed left;
    private final PlanNode.Join node;
    private final Generate generate;
    private final Namespace names;

    LateralJoin(Analyzer analyzer, Analyzed left, PlanNode.Join node) {
        this.analyzer = analyzer;
        this.binder = analyzer.binder();
        this.left = left;
        this.node = node;
        Call call = TableFunctions.generator(
                analyzer.resolver(left.names()), (PlanNode.TableFunction) withoutAlias(node.right()));
        this.generate =
                TableFunctions.generate(left.relation(), call, node.kind() == PlanNode.JoinKind.LEFT, List.of());
        Analyzed right = new Analyzed(generate, Namespace.of(null, generate.generated()));
        if (node.right() instanceof PlanNode.Aliased alias) {
            right = Analyzer.alias(right, alias.name(), alias.columns());
        }
        this.names = left.names().plus(right.names());
    }

    static boolean isOfGenerator(PlanNode.Join join) {
        return withoutAlias(join.right()) instanceof PlanNode.TableFunction function
                && !function.name().equals("range");
    }

    private static PlanNode withoutAlias(PlanNode relation) {
        return relation instanceof PlanNode.Aliased alias ? alias.input() : relation;
    }

    Analyzed analyze() {
        if (node.kind() != PlanNode.JoinKind.LEFT || node.condition() == null) {
            return new Analyzed(Filter.of(generate, List.of(condition())), names);
        }
        // A row for which no element passes stays, so the elements are filtered before they become rows.
        Term passing = withLambda("filter", generatedRows(), 1, variables -> {
            Map<Column, Term> fields = new HashMap<>();
            generate.generated().forEach(column -> fields.put(column, GetField.of(variables.get(0), fields.size())));
            return Terms.substitute(condition(), fields);
        });
        Generator inline = new Generator(generate.generator().label(), true, false, true);
        return new Analyzed(new Generate(left.relation(), inline, passing, generate.generated()), names);
    }

    private Term condition() {
        return Joins.condition(analyzer.resolver(names), node);
    }

    /** Returns the array of the rows that the generator gives, each a struct of its columns. */
    private Term generatedRows() {
        Term collection = generate.collection();
        boolean isMap = collection.type() instanceof MapType;
        Term elements = isMap ? binder.call("map_entries", node.position(), collection) : collection;
        return withLambda("transform", elements, 2, variables -> {
            Term element = variables.get(0);
            List<Term> fields =
                    new ArrayList<>(generate.generator().withPosition() ? List.of(variables.get(1)) : List.of());
            for (int i = 0; i < generate.elementColumns().size(); i++) {
                fields.add(isMap || generate.generator().inline() ? GetField.of(element, i) : element);
            }
            return MakeStruct.of(generate.generated().stream().map(Column::name).toList(), fields);
        });
    }

    private Term withLambda(String name, Term array, int parameters, Function<List<LambdaVariable>, Term> body) {
        return binder.bind(
                binder.builtIn(name),
                name,
                List.of(new Argument.Typed(array, null), new Argument.Untyped(parameters, body)),
                node.position());
    }
}
