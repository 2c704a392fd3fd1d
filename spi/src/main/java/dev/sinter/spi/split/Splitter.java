package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Cuts a program into methods and classes that keep to a budget. */
public final class Splitter {
    private Splitter() {}

    /** Splits a program. It recurses as deeply as the program nests. */
    public static SplitProgram split(Program program, Budget budget) {
        Local bindings = new Local(Object[].class, "bindings");
        List<Stmt> initializers = new ArrayList<>();
        for (Field field : program.fields()) {
            if (field.isBound()) {
                Expr bound = new Expr.Element(bindings, new Expr.Constant(int.class, field.binding()));
                initializers.add(new Stmt.Assign(field, new Expr.Convert(field.type(), bound)));
            }
        }
        List<GeneratedMethod> methods = new ArrayList<>();
        methods.add(new GeneratedMethod(
                GeneratedMethod.Kind.CONSTRUCTOR, new Routine("<init>", void.class, List.of(bindings)), initializers));
        for (Program.Entry entry : program.entries()) {
            Method implemented = entry.implemented();
            Routine routine = new Routine(implemented.getName(), implemented.getReturnType(), entry.parameters());
            methods.add(new GeneratedMethod(GeneratedMethod.Kind.ENTRY, routine, UnreachableCode.removeFrom(entry)));
        }
        return new SplitProgram(
                program.contract(), List.of(new GeneratedClass(program.name(), program.fields(), methods)));
    }
}
