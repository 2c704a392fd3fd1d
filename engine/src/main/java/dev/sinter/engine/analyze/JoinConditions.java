package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.INVALID_NON_DETERMINISTIC_EXPRESSIONS;
import static dev.sinter.ErrorCondition.JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.DataType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Resolves what follows {@code ON}. */
record JoinConditions(Analyzer analyzer, Join.Kind kind, Analyzed left, Analyzed right) {
    Term resolve(ExpressionNode node, boolean lateral) {
        Clause clause = lateral ? Clause.LATERAL_ON : Clause.ON;
        Term condition = analyzer.resolver(left.names().plus(right.names())).resolve(node, clause);
        try {
            checkValue(condition, lateral);

            if (lateral) {
                SubqueryPlaces.requireOneValue(condition, clause.text());
                analyzer.subqueries().places().refuseOuterValues(condition, clause.text());
                return condition;
            }
            List<Call> subqueries = SubqueryPlaces.callsIn(condition);
            return subqueries.isEmpty() ? condition : withSubqueries(condition, subqueries);
        } catch (SinterException error) {
            throw error.at(node.position());
        }
    }

    private static void checkValue(Term condition, boolean lateral) {
        if (!condition.type().equals(DataType.BOOLEAN)) {
            throw new SinterException(
                    JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE,
                    "ON needs a boolean, but " + condition + " is " + condition.type()
                            + ". Compare it with something.");
        }
        if (!condition.isDeterministic()) {
            String problem = "ON needs a deterministic condition, but got " + condition + ". Move it to WHERE.";
            throw lateral
                    ? Correlation.unsupported(problem)
                    : new SinterException(INVALID_NON_DETERMINISTIC_EXPRESSIONS, problem);
        }
    }

    private Term withSubqueries(Term condition, List<Call> subqueries) {
        JoinSides sides = new JoinSides(new HashSet<>(right.relation().columns()));
        Map<Column, Term> constants = new HashMap<>();
        addConstants(left.relation(), constants);
        addConstants(right.relation(), constants);
        for (Call call : subqueries) {
            if (SubqueryPlaces.isCorrelatedScalar(call)) {
                throw SubqueryPlaces.misplaced(call, "ON");
            }
            Term folded = Terms.substitute(call, constants);
            if (!sides.onlyLeft(folded) && !sides.onlyRight(folded)) {
                throw Correlation.unsupported(
                                "A subquery in ON cannot use both sides of the join, here as in Spark. Move it to WHERE.")
                        .at(call.position());
            }
        }
        return Connective.AND.of(Connective.AND.operands(condition).stream()
                .map(conjunct -> staysInJoin(Terms.substitute(conjunct, constants), sides)
                        ? withOpenIn(conjunct, constants)
                        : conjunct)
                .toList());
    }

    /** Notes the columns that are the same constant in every row. */
    private static void addConstants(LogicalPlan plan, Map<Column, Term> constants) {
        if (plan instanceof Compute || plan instanceof Filter || plan instanceof Sort || plan instanceof Limit) {
            addConstants(plan.inputs().get(0), constants);
        }
        if (plan instanceof Compute compute) {
            for (Definition definition : compute.definitions()) {
                Term value = Terms.substitute(definition.term(), constants);
                if (value.isConstant()) {
                    constants.put(definition.column(), value);
                }
            }
        }
    }

    /** Returns whether Spark cannot make a conjunct a filter of one side. */
    private boolean staysInJoin(Term conjunct, JoinSides sides) {
        if (sides.onlyLeft(conjunct)) {
            return kind.keepsLeft();
        }
        return !sides.onlyRight(conjunct) || kind.keepsRight();
    }

    /** Within a join, and only there, Spark's {@code IN} of a constant is null where nulls leave it open. */
    private Term withOpenIn(Term term, Map<Column, Term> constants) {
        if (term instanceof Call call
                && call.operation() instanceof Subquery in
                && in.kind() == Subquery.Kind.IN
                && call.arguments().size() == 1
                && Terms.substitute(call.argument(0), constants).isConstant()) {
            Term absent = new Call(
                    new Subquery(Subquery.Kind.NOT_IN, in.body()), call.type(), call.arguments(), call.position());
            return analyzer.binder().call("case", call.position(), call, Literal.TRUE, absent, Literal.FALSE);
        }
        return term.mapChildren(child -> withOpenIn(child, constants));
    }
}
