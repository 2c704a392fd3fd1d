package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Cuts a program into methods and classes that keep to a budget, in time proportional to its size. */
public final class Splitter {
    static final String CONSTRUCTOR = "<init>";

    /** The main class's pool lists every nested class, in up to seven slots. */
    private static final int MAX_CLASSES = 4_000;

    private Splitter() {}

    /**
     * Splits a program. If the budget would make more classes than the main one can list, classes get a larger one.
     * The call recurses as deeply as the program nests.
     */
    public static SplitProgram split(Program program, Budget budget) {
        return split(program, budget, () -> {});
    }

    /** Splits a program, unless {@code checkCancelled} throws. The result hands that check on to the backend. */
    public static SplitProgram split(Program program, Budget budget, Runnable checkCancelled) {
        List<List<Stmt>> bodies = new ArrayList<>();
        for (Program.Entry entry : program.entries()) {
            bodies.add(UnreachableCode.removeFrom(entry));
        }
        checkCancelled.run();
        DeadStores deadStores = new DeadStores(bodies);
        checkCancelled.run();
        List<GeneratedMethod> entries = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            Program.Entry entry = program.entries().get(i);
            Method implemented = entry.implemented();
            Routine routine = new Routine(implemented.getName(), implemented.getReturnType(), entry.parameters());
            entries.add(new GeneratedMethod(GeneratedMethod.Kind.ENTRY, routine, deadStores.removeFrom(bodies.get(i))));
        }
        List<Field> fields = new ArrayList<>();
        for (Field field : new LinkedHashSet<>(program.fields())) {
            if (deadStores.isUsed(field)) {
                fields.add(field);
            }
        }
        return new SplitProgram(
                program.contract(), layOut(program.name(), entries, fields, budget, checkCancelled), checkCancelled);
    }

    private static List<GeneratedClass> layOut(
            String name, List<GeneratedMethod> entries, List<Field> fields, Budget budget, Runnable checkCancelled) {
        ClassPlan plan = new ClassPlan(name, budget.classConstants());
        List<Field> state = new ArrayList<>(fields);
        List<GeneratedMethod> methods = new ArrayList<>();
        for (GeneratedMethod entry : entries) {
            MethodCutter cutter = new MethodCutter(entry.routine(), budget, plan, checkCancelled);
            methods.add(new GeneratedMethod(entry.kind(), entry.routine(), cutter.cutEntry(entry.body())));
            state.addAll(cutter.state());
        }
        methods.add(0, constructor(state, budget, plan, checkCancelled));
        List<GeneratedClass> classes = plan.classes(methods);
        if (classes.size() <= MAX_CLASSES || budget.classConstants() == Budget.MAX_CLASS_CONSTANTS) {
            return classes;
        }
        int roomier = Math.min(Math.max(1_000, 8 * budget.classConstants()), Budget.MAX_CLASS_CONSTANTS);
        return layOut(name, entries, fields, new Budget(budget.methodBytes(), roomier), checkCancelled);
    }

    private static GeneratedMethod constructor(
            List<Field> fields, Budget budget, ClassPlan plan, Runnable checkCancelled) {
        Local bindings = new Local(Object[].class, "bindings");
        List<Stmt> body = plan.place(fields);
        for (Field field : fields) {
            if (field.isBound()) {
                Expr bound = new Expr.Element(bindings, Nodes.integer(field.binding()));
                body.add(new Stmt.Assign(field, ConstantFolder.fold(new Expr.Convert(field.type(), bound))));
            }
        }
        Routine routine = new Routine(CONSTRUCTOR, void.class, List.of(bindings));
        List<Stmt> cut = new MethodCutter(routine, budget, plan, checkCancelled).cutEntry(body);
        return new GeneratedMethod(GeneratedMethod.Kind.CONSTRUCTOR, routine, cut);
    }
}
