package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.INVALID_LAMBDA_FUNCTION_CALL;
import static dev.sinter.ErrorCondition.INVALID_USAGE_OF_STAR_OR_REGEX;
import static dev.sinter.ErrorCondition.MISSING_WINDOW_SPECIFICATION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_GENERATOR;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.time.TimeLiterals;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SubqueryNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the expressions of one place in a query into terms. It is immutable. */
final class Resolver {
    /**
     * How the expressions are read. The first two tell the keys of a group among them.
     *
     * @param given the nodes, by identity, whose terms are already known
     * @param keepsNoOps whether a cast or a call that changes nothing still differs from its argument
     * @param higherOrder the higher-order function that they are arguments of, if any
     */
    private record Reading(
            IdentityHashMap<ExpressionNode, Term> given,
            boolean keepsNoOps,
            @Nullable String higherOrder) {}

    private final Analyzer analyzer;
    private final Binder binder;
    private final NameScope scope;
    private final Map<String, WindowNode.Specification> windows;
    private final Reading reading;

    Resolver(Analyzer analyzer, Namespace names) {
        this(new NameScope(analyzer, names), Map.of(), new Reading(new IdentityHashMap<>(0), false, null));
    }

    private Resolver(NameScope scope, Map<String, WindowNode.Specification> windows, Reading reading) {
        this.analyzer = scope.analyzer();
        this.binder = analyzer.binder();
        this.scope = scope;
        this.windows = windows;
        this.reading = reading;
    }

    /** Returns this resolver with other meanings for names. */
    Resolver withScope(UnaryOperator<NameScope> change) {
        return new Resolver(change.apply(scope), windows, reading);
    }

    Resolver withWindows(List<PlanNode.NamedWindow> definitions) {
        Map<String, WindowNode.Specification> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        definitions.forEach(definition -> named.put(definition.name(), definition.window()));
        return new Resolver(scope, named, reading);
    }

    /** Takes these very nodes for these terms. */
    Resolver given(IdentityHashMap<ExpressionNode, Term> terms) {
        IdentityHashMap<ExpressionNode, Term> all = new IdentityHashMap<>(reading.given);
        all.putAll(terms);
        return reading(new Reading(all, reading.keepsNoOps, reading.higherOrder));
    }

    boolean isGiven(ExpressionNode node) {
        return reading.given.containsKey(node);
    }

    /** Tells {@code CAST(k AS INT)} from an int {@code k}, as grouping sets must: one may be null where the other is not. */
    Resolver keepingNoOps() {
        return reading(new Reading(reading.given, true, reading.higherOrder));
    }

    private Resolver reading(Reading other) {
        return new Resolver(scope, windows, other);
    }

    /** Returns the result of a cast or a call, which may be its argument. */
    Term resultOf(Term argument, Term result) {
        return reading.keepsNoOps && result.equals(argument) && !result.isConstant()
                ? Retype.of(result, result.type())
                : result;
    }

    WindowNode.Specification window(WindowNode.Reference reference) {
        WindowNode.Specification window = windows.get(reference.name());
        if (window == null) {
            throw new SinterException(
                            MISSING_WINDOW_SPECIFICATION,
                            "There is no window `" + reference.name()
                                    + "`. Define it in the WINDOW clause of this SELECT.")
                    .at(reference.position());
        }
        return window;
    }

    Analyzer analyzer() {
        return analyzer;
    }

    NameScope scope() {
        return scope;
    }

    Term resolve(ExpressionNode node, Clause clause) {
        clause.checkFunctions(analyzer.catalog(), node);
        Correlation correlation = analyzer.subqueries().current();
        Term whole = resolveWhole(node);
        Term term = correlation == null ? whole : correlation.withOuterAggregates(whole, clause);
        clause.check(term);
        return term;
    }

    Term condition(ExpressionNode node, Clause clause) {
        Term term = resolve(node, clause);
        if (!term.type().equals(DataType.BOOLEAN) && !Types.isVoid(term.type())) {
            throw new SinterException(
                            DATATYPE_MISMATCH,
                            clause.text() + " needs a boolean, but " + term + " is " + term.type()
                                    + ". Compare it with something.")
                    .at(node.position());
        }
        return binder.cast(term, DataType.BOOLEAN, node.position());
    }

    Call generator(ExpressionNode.Call node) {
        Call call = Terms.asCall(resolve(node, Clause.GENERATOR), Generator.class);
        if (call == null) {
            throw new SinterException(
                            UNSUPPORTED_GENERATOR,
                            node.name() + " gives no rows. Use a generator such as explode or inline.")
                    .at(node.position());
        }
        return call;
    }

    /** Resolves a part of an expression, which cannot be a generator. */
    Term resolve(ExpressionNode node) {
        Term term = resolveWhole(node);
        Clause.refuseGenerator(Terms.asCall(term, Generator.class));
        return term;
    }

    private Term resolveWhole(ExpressionNode node) {
        if (isGiven(node)) {
            return Objects.requireNonNull(reading.given.get(node));
        }
        binder.folder().cancellation().check();
        try {
            Term term = DefaultCollation.resolve(analyzer, node, this::dispatch);
            // Beside a decimal, an integer literal counts only its own digits, but only if it was written as one.
            boolean computed = node instanceof ExpressionNode.Cast || node instanceof ExpressionNode.Call;
            return computed && term instanceof Literal literal && !literal.isNull() && Types.isIntegral(term.type())
                    ? Retype.of(term, term.type())
                    : term;
        } catch (SinterException error) {
            throw error.at(node.position());
        }
    }

    private Term dispatch(ExpressionNode node) {
        if (node instanceof ExpressionNode.Literal literal) {
            return JavaValues.toLiteral(literal.type(), literal.value());
        } else if (node instanceof ExpressionNode.Name name) {
            return name(name);
        } else if (node instanceof ExpressionNode.Binary chain) {
            return new Chains(this, binder, chain).resolve();
        } else if (node instanceof ExpressionNode.Call call) {
            RoutineDefinition routine =
                    call.builtIn() ? null : analyzer.catalog().routine(call.name());
            return routine == null
                    ? new Calls(forArgumentsOf(call), call).resolve()
                    : new Routines(this, routine).scalar(call);
        } else if (node instanceof ExpressionNode.Case choice) {
            return choice.operand() == null
                    ? choose(choice, UnaryOperator.identity())
                    : binder.let(
                            resolve(choice.operand()),
                            operand -> choose(choice, value -> binder.call("=", choice.position(), operand, value)));
        } else if (node instanceof ExpressionNode.Cast cast) {
            Term value = resolve(cast.value());
            return resultOf(
                    value,
                    cast.isTry()
                            ? binder.cast(value, cast.type(), CastMode.TRY, cast.position())
                            : binder.cast(value, cast.type(), cast.position()));
        } else if (node instanceof ExpressionNode.Field field) {
            return binder.call("[]", field.position(), resolve(field.base()), Literal.of(field.name()));
        } else if (node instanceof ExpressionNode.Subscript subscript) {
            return binder.call("[]", subscript.position(), resolve(subscript.base()), resolve(subscript.index()));
        } else if (node instanceof ExpressionNode.Alias alias) {
            return resolveWhole(alias.value());
        } else if (node instanceof ExpressionNode.TypedLiteral literal) {
            return TimeLiterals.bind(binder, literal.keyword(), literal.type(), literal.text(), literal.position());
        } else if (node instanceof SubqueryNode.ScalarSubquery subquery) {
            return Retype.withoutChar(analyzer.subqueries().scalar(aroundSubquery(), subquery));
        } else if (node instanceof SubqueryNode.InSubquery in) {
            return analyzer.subqueries().in(aroundSubquery(), in);
        } else if (node instanceof SubqueryNode.Exists exists) {
            return analyzer.subqueries().exists(aroundSubquery(), exists);
        } else if (node instanceof ExpressionNode.Parameter parameter) {
            return analyzer.catalog().parameter(parameter.name(), parameter.index());
        } else if (node instanceof ExpressionNode.Star) {
            throw new SinterException(INVALID_USAGE_OF_STAR_OR_REGEX, "* cannot stand here. Name a column.");
        } else if (node instanceof ExpressionNode.Lambda) {
            throw new SinterException(
                    INVALID_LAMBDA_FUNCTION_CALL, "A lambda can only be the argument of a function such as transform.");
        }
        throw new SinterException(UNSUPPORTED_FEATURE, node.getClass().getSimpleName() + " is not supported.");
    }

    private Term name(ExpressionNode.Name name) {
        Term term = scope.findNameOrOuter(name);
        if (term != null) {
            return term;
        }
        return BareFunctions.has(name.parts()) ? resolve(BareFunctions.call(name)) : scope.sessionVariable(name);
    }

    private Resolver forArgumentsOf(ExpressionNode.Call call) {
        // Spark gives array_sort a lambda if it has none.
        boolean higherOrder = call.name().equals("array_sort")
                || call.arguments().stream().anyMatch(ExpressionNode.Lambda.class::isInstance);
        return higherOrder ? reading(new Reading(reading.given, reading.keepsNoOps, call.name())) : this;
    }

    private Resolver aroundSubquery() {
        if (reading.higherOrder != null) {
            throw Correlation.unsupported("No argument of " + reading.higherOrder
                    + " can hold a subquery, here as in Spark. Select the subquery under a name, and use that.");
        }
        return this;
    }

    private Term choose(ExpressionNode.Case choice, UnaryOperator<Term> toCondition) {
        List<Term> arguments = new ArrayList<>();
        for (ExpressionNode.When branch : choice.branches()) {
            arguments.add(toCondition.apply(resolve(branch.condition())));
            arguments.add(resolve(branch.result()));
        }
        if (choice.otherwise() != null) {
            arguments.add(resolve(choice.otherwise()));
        }
        return binder.call("case", choice.position(), arguments);
    }
}
