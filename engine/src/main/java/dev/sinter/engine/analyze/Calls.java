package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION;
import static dev.sinter.ErrorCondition.DISTINCT_WINDOW_FUNCTION_UNSUPPORTED;
import static dev.sinter.ErrorCondition.INVALID_AGGREGATE_FILTER;
import static dev.sinter.ErrorCondition.INVALID_LAMBDA_FUNCTION_CALL;
import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;
import static dev.sinter.ErrorCondition.INVALID_USAGE_OF_STAR_WITH_TABLE_IDENTIFIER_IN_COUNT;
import static dev.sinter.ErrorCondition.INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC;
import static dev.sinter.ErrorCondition.NESTED_AGGREGATE_FUNCTION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_EXPR_FOR_WINDOW;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;
import static dev.sinter.ErrorCondition.WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Argument;
import dev.sinter.engine.function.DeclaredFunction;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.AggregateFunction;
import dev.sinter.engine.function.aggregate.SortMaps;
import dev.sinter.engine.function.aggregate.WithinGroup;
import dev.sinter.engine.function.user.UserCall;
import dev.sinter.engine.function.window.FramedAggregate;
import dev.sinter.engine.function.window.WindowCall;
import dev.sinter.engine.function.window.WindowFunction;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resolves one function call: its arguments, and what follows it, such as {@code FILTER}. */
final class Calls {

    private final Resolver resolver;
    private final ExpressionNode.Call node;
    private final FunctionDefinition function;

    Calls(Resolver outer, ExpressionNode.Call written) {
        this.function = outer.analyzer().catalog().function(written.name(), written.builtIn());
        this.node = NamedArguments.inOrder(written, function);
        this.resolver =
                function.isAggregate() && node.window() == null ? outer.withScope(NameScope::withinAggregate) : outer;
    }

    Term resolve() {
        List<Argument> arguments = arguments();
        if (function instanceof DeclaredFunction && WithinGroup.isTakenBy(node.name())) {
            arguments.add(withinGroup());
        } else {
            refuseIf(!node.withinGroup().isEmpty(), "WITHIN GROUP");
        }
        if (function.isAggregate()) {
            return aggregate(arguments);
        }
        refuseIf(node.distinct(), "DISTINCT");
        refuseIf(node.filter() != null, "FILTER");
        boolean readsFileName = node.name().equals(HiddenColumns.INPUT_FILE_NAME)
                && arguments.isEmpty()
                && !(function instanceof UserCall);
        Term fileName =
                readsFileName ? HiddenColumns.inputFileName(resolver.scope().names()) : null;
        Term term = fileName != null ? fileName : bind(arguments);
        if (term instanceof Call call && call.operation() instanceof WindowCall unframed) {
            if (node.window() == null) {
                throw new SinterException(
                        WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE, node.name() + " needs a window. Add OVER (ORDER BY ...).");
            }
            return new WindowAnalyzer(resolver, node.window())
                    .apply(withNulls(unframed.function(), WindowFunction::ignoringNulls), call);
        }
        refuseIf(node.nulls() == ExpressionNode.Nulls.IGNORE, "IGNORE NULLS");
        if (node.window() != null) {
            throw new SinterException(
                    UNSUPPORTED_EXPR_FOR_WINDOW,
                    node.name() + " is neither an aggregate nor a window function. Remove OVER.");
        }
        if (term instanceof Call call && !call.operation().isDeterministic()) {
            return new Call(
                    call.operation().writtenAt(resolver.analyzer().siteOf(node)),
                    call.type(),
                    call.arguments(),
                    call.position());
        }
        return !arguments.isEmpty()
                        && arguments.get(0) instanceof Argument.Typed first
                        && !node.name().equals("positive")
                ? resolver.resultOf(first.term(), term)
                : term;
    }

    private void refuseIf(boolean present, String syntax) {
        if (present) {
            throw new SinterException(INVALID_SQL_SYNTAX, node.name() + " takes no " + syntax + ". Remove that.");
        }
    }

    private Argument withinGroup() {
        List<WithinGroup.Key> keys = node.withinGroup().stream()
                .map(key -> new WithinGroup.Key(
                        Retype.withoutChar(resolver.resolve(key.value())), key.ascending(), key.nullsFirst()))
                .toList();
        return new Argument.Typed(new WithinGroup(keys, node.distinct()).asArgument(), null);
    }

    /** Applies {@code IGNORE NULLS} or {@code RESPECT NULLS}. Every function accepts the latter. */
    private <F> F withNulls(F plain, BiFunction<F, Boolean, @Nullable F> ignoringNulls) {
        if (node.nulls() == ExpressionNode.Nulls.UNSPECIFIED) {
            return plain;
        }
        boolean ignores = node.nulls() == ExpressionNode.Nulls.IGNORE;
        F changed = ignoringNulls.apply(plain, ignores);
        refuseIf(ignores && changed == null, "IGNORE NULLS");
        return changed == null ? plain : changed;
    }

    private Term aggregate(List<Argument> arguments) {
        Term filter = node.filter() == null ? null : filter(node.filter());
        if (node.window() == null) {
            for (Argument argument : arguments) {
                if (argument instanceof Argument.Typed typed) {
                    checkWithinAggregate(node.name(), typed.term());
                }
            }
            return eachAggregate(bind(arguments), call -> modified(call, filter));
        }
        Term bound = bind(arguments);
        if (node.distinct()) {
            throw new SinterException(
                    DISTINCT_WINDOW_FUNCTION_UNSUPPORTED,
                    "An aggregate over a window takes no DISTINCT. Use collect_set, and size to count.");
        }
        WindowAnalyzer window = new WindowAnalyzer(resolver, node.window());
        boolean ordersItself = !node.withinGroup().isEmpty() && !node.name().equals("mode");
        if (!window.isWhole() && (ordersItself || node.name().equals("median"))) {
            throw new SinterException(
                    INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC,
                    "The window of " + node.name() + " takes no ORDER BY or frame. Remove them, or use "
                            + (node.name().endsWith("agg") ? "no WITHIN GROUP." : "percentile."));
        }
        return eachAggregate(bound, plain -> {
            Call call = modified(plain.mapChildren(argument -> guarded(argument, filter)), filter);
            return window.apply(new FramedAggregate(((AggregateCall) call.operation()).inWindow()), call);
        });
    }

    /** A window computes its arguments beforehand, and must not fail on a row that the filter turns away. */
    private Term guarded(Term argument, @Nullable Term filter) {
        return filter == null || !argument.canFail()
                ? argument
                : resolver.analyzer()
                        .binder()
                        .call("if", node.position(), filter, argument, Literal.nullOf(argument.type()));
    }

    private Term bind(List<Argument> arguments) {
        return resolver.analyzer().binder().bind(function, node.name(), arguments, node.position());
    }

    private List<Argument> arguments() {
        List<Argument> arguments = new ArrayList<>();
        for (ExpressionNode argument : node.arguments()) {
            if (argument instanceof ExpressionNode.Lambda lambda) {
                arguments.add(lambda(lambda));
            } else if (!(argument instanceof ExpressionNode.Star star)) {
                arguments.add(new Argument.Typed(resolver.resolve(argument), fieldName(argument)));
            } else if (countsRows(star)) {
                arguments.add(new Argument.Typed(Literal.of(1), null));
            } else {
                Stars.expand(resolver.scope(), star)
                        .forEach(item -> arguments.add(new Argument.Typed(item.term(), item.name())));
            }
        }
        return arguments;
    }

    private boolean countsRows(ExpressionNode.Star star) {
        if (!node.name().equals("count") || node.arguments().size() != 1) {
            return false;
        }
        if (Stars.isOfTable(resolver.scope(), star)) {
            throw new SinterException(
                            INVALID_USAGE_OF_STAR_WITH_TABLE_IDENTIFIER_IN_COUNT,
                            "count(" + star.qualifier().get(0)
                                    + ".*) could count rows, or rows without nulls. Use count(*), or list the columns.")
                    .at(star.position());
        }
        return !node.distinct() && star.qualifier().isEmpty() && star.except().isEmpty();
    }

    private Argument lambda(ExpressionNode.Lambda lambda) {
        List<String> names = lambda.parameters();
        if (!names.stream().allMatch(resolver.analyzer().newNameSet()::add)) {
            throw new SinterException(
                            INVALID_LAMBDA_FUNCTION_CALL, "Two parameters of a lambda have one name. Rename one.")
                    .at(lambda.position());
        }
        return new Argument.Untyped(
                names.size(),
                variables -> resolver.withScope(scope -> scope.withLambdaParameters(names, variables))
                        .resolve(lambda.body()));
    }

    /** Throws if a term cannot be an argument of the aggregate of this name. */
    static void checkWithinAggregate(String name, Term term) {
        Over.refuseIn(term, NESTED_AGGREGATE_FUNCTION, "an aggregate");
        if (!term.isDeterministic()) {
            throw new SinterException(
                    AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION,
                    name + " needs deterministic arguments. Compute " + term + " in a subquery.");
        }
        Call inner = Terms.find(term, AggregateCall.class);
        if (inner != null) {
            throw new SinterException(
                            NESTED_AGGREGATE_FUNCTION,
                            "The aggregate " + inner + " is inside another. Compute it in a subquery.")
                    .at(inner.position());
        }
        if (!term.isClosed()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    name + " aggregates rows, so it cannot use a lambda's parameter. Use aggregate().");
        }
    }

    private Term filter(ExpressionNode condition) {
        Term term = resolver.resolve(condition);
        if (!term.type().equals(DataType.BOOLEAN)
                || !term.isDeterministic()
                || Terms.find(term, Operation.Lifted.class) != null) {
            throw new SinterException(
                            INVALID_AGGREGATE_FILTER,
                            "FILTER needs a deterministic boolean of one row, but got " + term
                                    + ". Compute it in a subquery.")
                    .at(condition.position());
        }
        return term;
    }

    /** A binder may build its result from several aggregates, and what follows the call applies to each. */
    private static Term eachAggregate(Term term, Function<Call, Term> rewrite) {
        return Terms.replaceCalls(term, AggregateCall.class, rewrite);
    }

    private Call modified(Term plain, @Nullable Term filter) {
        Call call = (Call) plain;
        AggregateCall aggregate = (AggregateCall) call.operation();
        List<Term> arguments = new ArrayList<>(call.arguments());
        if (node.distinct()) {
            arguments.replaceAll(SortMaps::of);
        }
        if (filter != null) {
            arguments.add(filter);
        }
        return new Call(
                new AggregateCall(
                        withNulls(aggregate.function(), AggregateFunction::ignoringNulls),
                        aggregate.distinct() || node.distinct(),
                        filter != null),
                call.type(),
                arguments,
                call.position());
    }

    /** Returns the name that an argument of {@code struct} gives its field. */
    private static @Nullable String fieldName(ExpressionNode argument) {
        return argument instanceof ExpressionNode.Subscript subscript
                        && subscript.index() instanceof ExpressionNode.Literal key
                        && key.value() instanceof String name
                ? name
                : Nodes.ownName(argument);
    }
}
