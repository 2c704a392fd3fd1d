package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.LogicalPlan;
import java.util.List;
import java.util.Optional;

/**
 * A rewrite of one operator and those just beneath it. It must not have a term evaluated for a row that SQL's order
 * would not have reached, unless the term cannot fail, nor repeat one that is not deterministic.
 */
public interface Rule {
    /** Returns a plan with the same rows and columns, or nothing if the rule has nothing to do here. */
    Optional<LogicalPlan> apply(LogicalPlan operator);

    /** Tries each rule once, in turn, on an operator, and then on the inputs of what they made of it. */
    static LogicalPlan topDown(LogicalPlan plan, List<Rule> rules) {
        return applyEach(plan, rules).mapInputs(input -> topDown(input, rules));
    }

    /** As {@link #topDown}, with the inputs first. */
    static LogicalPlan bottomUp(LogicalPlan plan, List<Rule> rules) {
        return applyEach(plan.mapInputs(input -> bottomUp(input, rules)), rules);
    }

    private static LogicalPlan applyEach(LogicalPlan operator, List<Rule> rules) {
        LogicalPlan result = operator;
        for (Rule rule : rules) {
            result = rule.apply(result).orElse(result);
        }
        return result;
    }
}
