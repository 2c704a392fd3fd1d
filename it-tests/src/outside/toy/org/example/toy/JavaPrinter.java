package org.example.toy;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.split.Flow;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.GeneratedMethod;
import dev.sinter.spi.split.SplitProgram;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints a program as Java that nobody is meant to read. Every method knows the main instance as {@code self}. */
final class JavaPrinter implements Expr.Visitor<String>, Stmt.Visitor<String> {
    private final SplitProgram program;
    private final Map<Object, String> names = new IdentityHashMap<>();

    JavaPrinter(SplitProgram program) {
        this.program = program;
    }

    String print() {
        String nested = join(program.nestedClasses(), "", part -> "%1$s %2$s; static final class %1$s {\n%3$s}\n"
                .formatted(part.name(), SplitProgram.holderOf(part.name()), members(part)));
        return "package %s; public final class %s implements %s {\n%s%s}".formatted(
                SplitProgram.PACKAGE, main(), program.contract().getCanonicalName(), members(program.mainClass()), nested);
    }

    private String main() {
        return program.mainClass().name();
    }

    private String members(GeneratedClass owner) {
        return join(owner.fields(), "", field -> field.type().getCanonicalName() + " " + program.nameOf(field) + ";\n")
                + join(owner.methods(), "\n", method -> method(method, program.isMain(owner)));
    }

    private String method(GeneratedMethod method, boolean inMain) {
        List<String> parameters = new ArrayList<>(inMain ? List.of() : List.of(main() + " self"));
        method.routine().parameters().forEach(local -> parameters.add(declaration(local)));
        String head = method.kind() == GeneratedMethod.Kind.CONSTRUCTOR
                ? main()
                : method.routine().returnType().getCanonicalName() + " " + method.routine().name();
        return (inMain ? "public " : "static ") + head + "(" + String.join(", ", parameters) + ") {"
                + (inMain ? main() + " self = this;" : "") + body(method.body()) + "}";
    }

    private static <T> String join(List<T> items, String separator, Function<T, String> printer) {
        return items.stream().map(printer).collect(Collectors.joining(separator));
    }

    private String name(Object localOrLabel) {
        return names.computeIfAbsent(localOrLabel, key -> "n" + names.size());
    }

    private String declaration(Local local) {
        return local.type().getCanonicalName() + " " + name(local);
    }

    private String body(List<Stmt> statements) {
        return "{\n" + join(statements, "\n", statement -> statement.accept(this)) + "}";
    }

    private String text(Expr expr) {
        return expr.accept(this);
    }

    private static String cast(Class<?> type, String operand) {
        return "((" + type.getCanonicalName() + ") " + (type.isPrimitive() ? "" : "(Object) ") + operand + ")";
    }

    @Override
    public String constant(Expr.Constant constant) {
        Object value = constant.value();
        if (value instanceof Double || value instanceof Float) {
            long bits = Double.doubleToRawLongBits(((Number) value).doubleValue());
            return cast(constant.type(), "Double.longBitsToDouble(" + bits + "L)");
        }
        return cast(constant.type(), value + (value instanceof Long ? "L" : ""));
    }

    @Override
    public String local(Local local) {
        return name(local);
    }

    @Override
    public String field(Field field) {
        GeneratedClass owner = program.ownerOf(field);
        return "self." + (program.isMain(owner) ? "" : SplitProgram.holderOf(owner.name()) + ".") + program.nameOf(field);
    }

    @Override
    public String unary(Expr.Unary unary) {
        return (unary.type() == boolean.class ? "(!" : "(-") + text(unary.operand()) + ")";
    }

    @Override
    public String binary(Expr.Binary binary) {
        return "(" + text(binary.left()) + " " + binary.operator().symbol() + " " + text(binary.right()) + ")";
    }

    @Override
    public String choice(Expr.Choice choice) {
        return "(" + text(choice.condition()) + " ? " + text(choice.ifTrue()) + " : " + text(choice.ifFalse()) + ")";
    }

    @Override
    public String convert(Expr.Convert convert) {
        return cast(convert.type(), text(convert.operand()));
    }

    @Override
    public String call(Expr.Call call) {
        List<Expr> given = new ArrayList<>(call.arguments());
        Class<?> owner = call.method().getDeclaringClass();
        String target = call.isStatic() ? owner.getCanonicalName() : cast(owner, text(given.remove(0)));
        List<String> arguments = new ArrayList<>();
        for (Class<?> parameter : call.method().getParameterTypes()) {
            arguments.add(cast(parameter, text(given.get(arguments.size()))));
        }
        return target + "." + call.method().getName() + "(" + String.join(", ", arguments) + ")";
    }

    @Override
    public String element(Expr.Element element) {
        return text(element.array()) + "[" + text(element.index()) + "]";
    }

    @Override
    public String invoke(Expr.Invoke invoke) {
        GeneratedClass owner = program.ownerOf(invoke.routine());
        List<String> arguments = new ArrayList<>(program.isMain(owner) ? List.of() : List.of("self"));
        invoke.arguments().forEach(argument -> arguments.add(text(argument)));
        return (program.isMain(owner) ? "self" : owner.name()) + "." + invoke.routine().name() + "("
                + String.join(", ", arguments) + ")";
    }

    @Override
    public String declare(Stmt.Declare declare) {
        return declaration(declare.local()) + " = " + text(declare.value()) + ";";
    }

    @Override
    public String assign(Stmt.Assign assign) {
        return text(assign.target()) + " = " + text(assign.value()) + ";";
    }

    @Override
    public String store(Stmt.Store store) {
        return text(store.target()) + " = " + text(store.value()) + ";";
    }

    @Override
    public String evaluate(Stmt.Evaluate evaluate) {
        return text(evaluate.call()) + ";";
    }

    @Override
    public String branch(Stmt.If branch) {
        return "if (" + text(branch.condition()) + ") " + body(branch.then()) + " else " + body(branch.otherwise());
    }

    @Override
    public String select(Stmt.Switch select) {
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < select.cases().size(); i++) {
            List<Stmt> statements = select.cases().get(i);
            cases.append("case " + i + ": " + body(statements) + (Flow.completes(statements) ? " break;" : ""));
        }
        return "switch (" + text(select.selector()) + ") {" + cases + "default: " + body(select.otherwise()) + "}";
    }

    @Override
    public String block(Stmt.Block block) {
        return name(block.label()) + ": " + body(block.body());
    }

    @Override
    public String loop(Stmt.Loop loop) {
        return name(loop.label()) + ": while (" + text(loop.condition()) + ") " + body(loop.body());
    }

    @Override
    public String leave(Stmt.Break leave) {
        return "break " + name(leave.label()) + ";";
    }

    @Override
    public String exit(Stmt.Return exit) {
        return exit.value() == null ? "return;" : "return " + text(exit.value()) + ";";
    }

    @Override
    public String raise(Stmt.Throw raise) {
        return "throw " + text(raise.exception()) + ";";
    }

    @Override
    public String allocate(Stmt.Allocate allocate) {
        return "self." + SplitProgram.holderOf(allocate.className()) + " = new " + allocate.className() + "();";
    }
}
