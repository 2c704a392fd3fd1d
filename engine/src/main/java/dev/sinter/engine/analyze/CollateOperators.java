package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.INDETERMINATE_COLLATION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.Count;
import dev.sinter.engine.function.aggregate.KeyedMinMax;
import dev.sinter.engine.function.collation.Collation;
import dev.sinter.engine.function.collation.CollationKey;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the operators that sort and group go by {@linkplain CollationKey collation keys}. After it, whatever compares a
 * collated string means its very bytes, as the joins that decorrelation adds do.
 *
 * <pre>
 * Aggregate by [name]  =>  Aggregate by [collation_key(name)], first(name) AS name
 * </pre>
 */
final class CollateOperators {
    /** A body is an identity, so each is rewritten once. */
    private final Map<Subquery.Body, Subquery.Body> bodies = new HashMap<>();

    private CollateOperators() {}

    static With apply(With plan) {
        return (With) new CollateOperators().rewrite(plan);
    }

    private LogicalPlan rewrite(LogicalPlan given) {
        LogicalPlan plan = given.mapInputs(this::rewrite);
        List<Term> terms = plan.terms();
        if (terms.stream().anyMatch(term -> Terms.find(term, Subquery.class) != null)) {
            plan = plan.mapTerms(this::inSubqueries);
        }
        if (terms.stream().noneMatch(CollateOperators::isCollated)) {
            return plan;
        } else if (plan instanceof Sort) {
            return plan.mapTerms(CollateOperators::key);
        } else if (plan instanceof Window window) {
            return new Window(
                    window.input(),
                    window.partition().stream().map(CollateOperators::key).toList(),
                    Sort.Key.mapTerms(window.order(), CollateOperators::key),
                    window.functions(),
                    window.wanted());
        }
        return plan instanceof Aggregate aggregate ? grouped(aggregate) : plan;
    }

    private Term inSubqueries(Term given) {
        Term term = given.mapChildren(this::inSubqueries);
        if (!(term instanceof Call call && call.operation() instanceof Subquery subquery)) {
            return term;
        }
        Subquery.Body body = bodies.get(subquery.body());
        if (body == null) {
            body = new Subquery.Body(
                    subquery.body().name(), (Project) rewrite(subquery.body().plan()));
            bodies.put(subquery.body(), body);
        }
        return new Call(new Subquery(subquery.kind(), body), call.type(), call.arguments(), call.position());
    }

    private static LogicalPlan grouped(Aggregate aggregate) {
        List<Definition> values = new ArrayList<>();
        List<Definition> keys = new ArrayList<>();
        List<Definition> aggregates = Definition.mapTerms(aggregate.aggregates(), CollateOperators::distinctByKey);
        for (Definition key : aggregate.keys()) {
            if (isCollated(key.term())) {
                Definition value = Definition.of(key.column().name(), key.term());
                values.add(value);
                keys.add(Definition.of("key of " + key.column().name(), key(value.column())));
                aggregates.add(new Definition(key.column(), AggregateCall.firstWhere(value.column(), Literal.TRUE)));
            } else {
                keys.add(key);
            }
        }
        return new Aggregate(Compute.of(aggregate.input(), values), keys, aggregates, aggregate.operator());
    }

    private static Term distinctByKey(Term term) {
        Call call = (Call) term;
        AggregateCall aggregate = (AggregateCall) call.operation();
        if (!aggregate.distinct()
                || aggregate.function() instanceof KeyedMinMax
                || call.arguments().stream().noneMatch(CollateOperators::isCollated)) {
            return call;
        }
        if (!(aggregate.function() instanceof Count)) {
            throw new SinterException(
                            UNSUPPORTED_FEATURE,
                            aggregate.function().label()
                                    + " does not take DISTINCT strings with a collation. Use SELECT DISTINCT in a subquery.")
                    .at(call.position());
        }
        return call.mapChildren(CollateOperators::key);
    }

    private static boolean isCollated(Term term) {
        return Types.needsCollator(term.type());
    }

    private static Term key(Term term) {
        Collation.requireDeterminate(term.type(), INDETERMINATE_COLLATION);
        return CollationKey.of(term);
    }
}
