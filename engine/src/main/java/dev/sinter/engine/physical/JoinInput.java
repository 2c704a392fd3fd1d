package dev.sinter.engine.physical;

import dev.sinter.engine.plan.IntervalKey;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.term.Term;

/** An input of a join, and the call of a {@link JoinKey} or an {@link IntervalKey} over its rows. */
public record JoinInput(PhysicalPlan rows, Term key) {}
