package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;
import static dev.sinter.ErrorCondition.NOT_A_SCALAR_FUNCTION;
import static dev.sinter.ErrorCondition.NOT_A_TABLE_FUNCTION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;
import static dev.sinter.ErrorCondition.USER_DEFINED_FUNCTIONS;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Puts the body of a function in SQL in the place of one call. */
final class Routines {
    private final Resolver caller;
    private final Analyzer analyzer;
    private final RoutineDefinition routine;

    Routines(Resolver caller, RoutineDefinition routine) {
        this.caller = caller;
        this.analyzer = caller.analyzer();
        this.routine = routine;
    }

    /** Throws under this condition if an expression calls a function in SQL, other than within a subquery. */
    static void refuseIn(Catalog catalog, ExpressionNode expression, ErrorCondition condition, String place) {
        for (Node node : Nodes.outsideSubqueries(List.of(expression))) {
            if (node instanceof ExpressionNode.Call call && !call.builtIn() && catalog.routine(call.name()) != null) {
                throw new SinterException(
                                condition,
                                call.name() + " is a function in SQL, so it cannot stand in " + place
                                        + ", here as in Spark. Call it in a SELECT, and use its alias.")
                        .at(call.position());
            }
        }
    }

    Term scalar(ExpressionNode.Call call) {
        if (!(routine.body().node() instanceof ExpressionNode body)) {
            throw new SinterException(NOT_A_SCALAR_FUNCTION, routine.name() + " gives a table. Call it in FROM.");
        }
        if (caller.scope().isInLambda()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "A lambda cannot call " + routine.name() + ", here as in Spark. Write out its body.");
        }
        if (!call.isPlain()) {
            throw new SinterException(
                    INVALID_SQL_SYNTAX, routine.name() + " takes arguments and nothing else. Remove the rest.");
        }
        List<Term> arguments = arguments(call.arguments(), call.position());
        // A subquery can take only whole terms from the row around it.
        boolean hasSubquery = Children.anyBeneath(body, PlanNode.class::isInstance);
        return within(
                call.position(),
                () -> evaluatingOnce(arguments, new ArrayList<>(), hasSubquery, values -> {
                    Term result = parameters(values).resolve(body);
                    if (hasSubquery) {
                        analyzer.subqueries().places().exempt(result);
                    }
                    return analyzer.binder().cast(result, routine.result(), call.position());
                }));
    }

    private Term evaluatingOnce(
            List<Term> arguments, List<Term> values, boolean hasSubquery, Function<List<Term>, Term> body) {
        if (values.size() == arguments.size()) {
            return body.apply(values);
        }
        Term next = arguments.get(values.size());
        UnaryOperator<Term> rest = value -> {
            values.add(value);
            return evaluatingOnce(arguments, values, hasSubquery, body);
        };
        return next.isConstant() || hasSubquery
                ? rest.apply(repeatable(next))
                : analyzer.binder().let(next, rest);
    }

    private static Term repeatable(Term argument) {
        if (!argument.isDeterministic()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, "Its query cannot take " + argument + ". Compute that in a subquery.");
        }
        return argument;
    }

    Analyzed table(PlanNode.TableFunction call) {
        if (!(routine.body().node() instanceof PlanNode body)) {
            throw new SinterException(NOT_A_TABLE_FUNCTION, routine.name() + " gives one value. Call it in SELECT.");
        }
        List<Term> arguments = arguments(call.arguments(), call.position());
        return within(call.position(), () -> {
            Analyzed query = analyzer.subqueries()
                    .lateral(
                            parameters(
                                    arguments.stream().map(Routines::repeatable).toList()),
                            body);
            List<Namespace.Entry> given = query.names().visible();
            List<StructField> declared = ((StructType) routine.result()).fields();
            if (given.size() != declared.size()) {
                throw new SinterException(
                        USER_DEFINED_FUNCTIONS, "Its query now has " + given.size() + " columns. Create it again.");
            }
            List<Definition> columns = new ArrayList<>();
            for (StructField field : declared) {
                Term value = analyzer.binder().cast(given.get(columns.size()).column(), field.type(), call.position());
                columns.add(Definition.of(field.name(), value));
            }
            return new Analyzed(
                    Compute.of(query.relation(), columns), Namespace.of(routine.name(), Definition.columns(columns)));
        });
    }

    private <T> T within(int position, Supplier<T> work) {
        return analyzer.within(
                "the function `" + routine.name() + "`",
                routine.origin(),
                routine.body().node(),
                position,
                work);
    }

    private List<Term> arguments(List<ExpressionNode> written, int position) {
        List<ColumnDefinition> parameters = routine.parameters();
        Set<Integer> defaulted = new HashSet<>();
        List<ExpressionNode> nodes = NamedArguments.arrange(routine.name(), written, names(), index -> {
            defaulted.add(index);
            return parameters.get(index).byDefault() == null
                    ? null
                    : parameters.get(index).defaultOrNull();
        });
        List<Term> arguments = new ArrayList<>();
        for (ExpressionNode node : nodes) {
            Term value = defaulted.contains(arguments.size())
                    ? within(position, () -> analyzer.analyzeConstant(node))
                    : caller.resolve(node);
            arguments.add(analyzer.binder()
                    .cast(
                            value,
                            Types.unbounded(parameters.get(arguments.size()).type()),
                            position));
        }
        return arguments;
    }

    private List<String> names() {
        return routine.parameters().stream().map(ColumnDefinition::name).toList();
    }

    /** The function's own name qualifies its parameters. */
    private Resolver parameters(List<Term> values) {
        return analyzer.resolver(Namespace.EMPTY)
                .withScope(scope -> scope.withFunctionParameters(
                                List.of(routine.name()), List.of(MakeStruct.of(names(), values)))
                        .withFunctionParameters(names(), values));
    }
}
