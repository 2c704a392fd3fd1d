package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Argument;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Resolves one function call: its arguments, and what follows it, such as {@code FILTER}. */
final class Calls {

    private final Resolver resolver;
    private final ExpressionNode.Call node;
    private final FunctionDefinition function;

    Calls(Resolver outer, ExpressionNode.Call node) {
        this.node = node;
        this.function = outer.analyzer().catalog().function(node.name());
        this.resolver = function.isAggregate() && node.window() == null ? outer.withinAggregate() : outer;
    }

    Term resolve() {
        List<Argument> arguments = arguments();
        if (node.window() != null
                || node.nulls() != ExpressionNode.Nulls.UNSPECIFIED
                || !node.withinGroup().isEmpty()) {
            throw new SinterException("UNSUPPORTED_FEATURE", "Window functions are not supported.");
        }
        if (!function.isAggregate()) {
            if (!node.isPlain()) {
                throw new SinterException(
                        "INVALID_SQL_SYNTAX",
                        node.name() + " is not an aggregate, so it takes no DISTINCT or FILTER. Remove that.");
            }
            return bind(arguments);
        }
        for (Argument argument : arguments) {
            if (argument instanceof Argument.Typed typed) {
                checkWithinAggregate(typed.term());
            }
        }
        Term filter = node.filter() == null ? null : filter(node.filter());
        return modified(bind(arguments), filter);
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
                arguments.add(new Argument.Typed(resolver.resolve(argument), Resolver.ownName(argument)));
            } else if (countsRows(star)) {
                arguments.add(new Argument.Typed(Literal.of(1), null));
            } else {
                Stars.expand(resolver, star)
                        .forEach(item -> arguments.add(new Argument.Typed(item.term(), item.name())));
            }
        }
        return arguments;
    }

    private boolean countsRows(ExpressionNode.Star star) {
        return node.name().equals("count")
                && node.arguments().size() == 1
                && !node.distinct()
                && star.qualifier().isEmpty()
                && star.except().isEmpty();
    }

    private Argument lambda(ExpressionNode.Lambda lambda) {
        List<String> names = lambda.parameters();
        if (names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count() < names.size()) {
            throw new SinterException(
                            "INVALID_LAMBDA_FUNCTION_CALL", "Two parameters of a lambda have one name. Rename one.")
                    .at(lambda.position());
        }
        return new Argument.Untyped(
                names.size(),
                variables -> resolver.withVariables(names, variables).resolve(lambda.body()));
    }

    private void checkWithinAggregate(Term term) {
        Call inner = Terms.find(term, AggregateCall.class);
        if (inner != null) {
            throw new SinterException(
                            "NESTED_AGGREGATE_FUNCTION",
                            "The aggregate " + inner + " is inside another. Compute it in a subquery.")
                    .at(inner.position());
        }
        if (!term.isClosed()) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    node.name() + " aggregates rows, so it cannot use a lambda's parameter. Use aggregate().");
        }
    }

    private Term filter(ExpressionNode condition) {
        Term term = resolver.resolve(condition);
        if (!term.type().equals(DataType.BOOLEAN)
                || !term.isDeterministic()
                || Terms.find(term, Operation.Lifted.class) != null) {
            throw new SinterException(
                            "INVALID_AGGREGATE_FILTER",
                            "FILTER needs a deterministic boolean of one row, but got " + term
                                    + ". Compute it in a subquery.")
                    .at(condition.position());
        }
        return term;
    }

    /** A binder may build its result from several aggregates; DISTINCT and FILTER apply to each. */
    private Term modified(Term term, @Nullable Term filter) {
        if (!(term instanceof Call call && call.operation() instanceof AggregateCall aggregate)) {
            return term.mapChildren(child -> modified(child, filter));
        }
        List<Term> arguments = new ArrayList<>(call.arguments());
        if (filter != null) {
            arguments.add(filter);
        }
        return new Call(
                new AggregateCall(aggregate.function(), node.distinct(), filter != null),
                call.type(),
                arguments,
                call.position());
    }
}
