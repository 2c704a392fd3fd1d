package dev.sinter.engine.compile;

import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.physical.PhysicalPlan;
import java.util.IdentityHashMap;

/** The keys under which a run counts what each operator of a plan does. */
public final class Meters {
    private final boolean profiles;
    private final IdentityHashMap<PhysicalPlan, Integer> numbers = new IdentityHashMap<>();
    private final IdentityHashMap<PhysicalPlan, PhysicalPlan> parents = new IdentityHashMap<>();

    private Meters(boolean profiles) {
        this.profiles = profiles;
    }

    /** Returns meters of memory and of bytes read, which cost nothing for each row. */
    public static Meters plain() {
        return new Meters(false);
    }

    /** Returns meters of rows and of time too. */
    public static Meters profiling(PhysicalPlan plan) {
        Meters meters = new Meters(true);
        meters.noteParents(plan);
        return meters;
    }

    private void noteParents(PhysicalPlan operator) {
        for (PhysicalPlan input : operator.inputs()) {
            parents.put(input, operator);
            noteParents(input);
        }
    }

    boolean profiles() {
        return profiles;
    }

    PhysicalPlan parentOf(PhysicalPlan operator) {
        return parents.getOrDefault(operator, operator);
    }

    public Meter.Key keyOf(PhysicalPlan operator) {
        return keyOf(operator, "An operator");
    }

    /** Returns the key of an operator that holds memory, with the name by which a message blames it. */
    Meter.Key keyOf(PhysicalPlan operator, String name) {
        return new Meter.Key(numbers.computeIfAbsent(operator, absent -> numbers.size()), name);
    }
}
