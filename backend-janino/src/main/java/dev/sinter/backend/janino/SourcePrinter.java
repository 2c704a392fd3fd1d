package dev.sinter.backend.janino;

import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.GeneratedMethod;
import dev.sinter.spi.split.SplitProgram;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** Prints a program as one source file. */
final class SourcePrinter {
    private final SplitProgram program;
    private final Imports imports;
    private final Map<Routine, PrintedMethod> methods = new HashMap<>();
    private final SourceText text = new SourceText(0);
    private boolean throwsChecked;

    private record PrintedMethod(String parameters, String body) {}

    SourcePrinter(SplitProgram program, Imports imports) {
        this.program = program;
        this.imports = imports;
    }

    /** Works from the inside out, since bodies decide what methods declare, and both decide what is imported. */
    String print() {
        for (GeneratedClass owner : program.classes()) {
            for (GeneratedMethod method : owner.methods()) {
                methods.put(method.routine(), printMethod(owner, method));
            }
        }
        printMainClass();
        SourceText head =
                new SourceText(0).add("package " + SplitProgram.PACKAGE + ";").blankLine();
        for (String name : imports.imported()) {
            head.line().add("import " + name + ";");
        }
        return head.blankLine().toString() + text.blankLine();
    }

    private PrintedMethod printMethod(GeneratedClass owner, GeneratedMethod method) {
        program.checkCancelled();
        boolean inMain = program.isMain(owner);
        LocalNames locals = new LocalNames();
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        if (!inMain) {
            parameters.add(program.mainClass().name() + " " + ExpressionPrinter.SELF);
        }
        for (Local parameter : method.routine().parameters()) {
            parameters.add(imports.nameOf(parameter.type()) + " " + locals.declare(parameter));
        }
        SourceText body = new SourceText(inMain ? 1 : 2);
        ExpressionPrinter expressions = new ExpressionPrinter(program, owner, imports, locals, body);
        new StatementPrinter(imports, locals, expressions, body).printBraced(method.body());
        throwsChecked |= expressions.throwsChecked();
        return new PrintedMethod(parameters.toString(), body.toString());
    }

    private void printMainClass() {
        GeneratedClass main = program.mainClass();
        text.line()
                .add("public final class " + main.name() + " implements " + imports.nameOf(program.contract()) + " ");
        text.open();
        for (GeneratedClass nested : program.nestedClasses()) {
            if (!nested.fields().isEmpty()) {
                text.line().add(nested.name() + " " + SplitProgram.holderOf(nested.name()) + ";");
            }
        }
        printMembers(main);
        for (GeneratedClass nested : program.nestedClasses()) {
            text.blankLine()
                    .line()
                    .add("static final class " + nested.name() + " ")
                    .open();
            printMembers(nested);
            text.close();
        }
        text.close();
    }

    private void printMembers(GeneratedClass owner) {
        for (Field field : owner.fields()) {
            text.line().add(imports.nameOf(field.type()) + " " + program.nameOf(field) + ";");
        }
        for (GeneratedMethod method : owner.methods()) {
            Routine routine = method.routine();
            String typeAndName = imports.nameOf(routine.returnType()) + " " + routine.name();
            String head = switch (method.kind()) {
                case CONSTRUCTOR -> "public " + owner.name();
                case ENTRY -> "public " + typeAndName;
                case PIECE -> program.isMain(owner) ? typeAndName : "static " + typeAndName;
            };
            PrintedMethod printed = Objects.requireNonNull(methods.remove(routine));
            text.blankLine().line().add(head).add(printed.parameters());
            text.add(throwsChecked ? " throws " + imports.nameOf(Throwable.class) + " " : " ");
            text.add(printed.body());
        }
    }
}
