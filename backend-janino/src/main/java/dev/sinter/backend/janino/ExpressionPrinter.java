package dev.sinter.backend.janino;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.SplitProgram;
import java.lang.reflect.Method;
import java.util.List;

/** Prints the expressions of one method, so that each has in Java the type that it has in the tree. */
final class ExpressionPrinter implements Expr.Visitor<SourceText> {
    /** The parameter through which the methods of nested classes reach the main class's instance. */
    static final String SELF = "self";

    private final SplitProgram program;
    private final GeneratedClass owner;
    private final String instance;
    private final Imports imports;
    private final LocalNames locals;
    private final SourceText text;
    private boolean throwsChecked;

    ExpressionPrinter(SplitProgram program, GeneratedClass owner, Imports imports, LocalNames locals, SourceText text) {
        this.program = program;
        this.owner = owner;
        this.instance = program.isMain(owner) ? "this" : SELF;
        this.imports = imports;
        this.locals = locals;
        this.text = text;
    }

    /** Returns whether a method that was called declares a checked exception. */
    boolean throwsChecked() {
        return throwsChecked;
    }

    SourceText print(Expr expr) {
        return expr.accept(this);
    }

    /** Prints an expression in a place where a null needs no cast. */
    SourceText printUntyped(Expr expr) {
        return isNull(expr) ? text.add("null") : print(expr);
    }

    SourceText printHolder(String className) {
        return text.add(instance).add(".").add(SplitProgram.holderOf(className));
    }

    @Override
    public SourceText constant(Expr.Constant constant) {
        Object value = constant.value();
        return value == null ? printCast(constant.type()).add("null") : text.add(Literals.of(value, imports));
    }

    @Override
    public SourceText local(Local local) {
        return text.add(locals.nameOf(local));
    }

    @Override
    public SourceText field(Field field) {
        GeneratedClass home = program.ownerOf(field);
        if (program.isMain(home)) {
            printMainQualifier();
        } else {
            printHolder(home.name()).add(".");
        }
        return text.add(program.nameOf(field));
    }

    @Override
    public SourceText unary(Expr.Unary unary) {
        text.add(unary.type() == boolean.class ? "!" : "-");
        return printOperand(unary.operand(), Precedence.PRIMARY);
    }

    @Override
    public SourceText binary(Expr.Binary binary) {
        Precedence precedence = Precedence.of(binary);
        printOperand(binary.left(), precedence)
                .add(" ")
                .add(binary.operator().symbol())
                .add(" ");
        return isNull(binary.right()) ? text.add("null") : printOperand(binary.right(), precedence.tighter());
    }

    @Override
    public SourceText choice(Expr.Choice choice) {
        printOperand(choice.condition(), Precedence.OR).add(" ? ");
        printOperand(choice.ifTrue(), Precedence.OR).add(" : ");
        return print(choice.ifFalse());
    }

    @Override
    public SourceText convert(Expr.Convert convert) {
        Class<?> from = convert.operand().type();
        Class<?> to = convert.type();
        printCast(to);
        if (!to.isPrimitive() && !to.isAssignableFrom(from) && !from.isAssignableFrom(to)) {
            printCast(Object.class);
        }
        return printOperand(convert.operand(), Precedence.PREFIX);
    }

    @Override
    public SourceText call(Expr.Call call) {
        Method method = call.method();
        List<Expr> arguments = call.arguments();
        int receivers = call.isStatic() ? 0 : 1;
        if (call.isStatic()) {
            text.add(imports.nameOf(method.getDeclaringClass()));
        } else {
            printOperand(exactly(method.getDeclaringClass(), arguments.get(0)), Precedence.PRIMARY);
        }
        text.add(".").add(method.getName()).add("(");
        Class<?>[] parameters = method.getParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            text.add(i == 0 ? "" : ", ");
            Expr argument = exactly(parameters[i], arguments.get(receivers + i));
            boolean needsParentheses = i + 1 < parameters.length && endsInLess(argument);
            printOperand(argument, needsParentheses ? Precedence.PRIMARY : Precedence.CHOICE);
        }
        for (Class<?> thrown : method.getExceptionTypes()) {
            throwsChecked |= !RuntimeException.class.isAssignableFrom(thrown);
        }
        return text.add(")");
    }

    @Override
    public SourceText element(Expr.Element element) {
        printOperand(element.array(), Precedence.PRIMARY).add("[");
        return print(element.index()).add("]");
    }

    @Override
    public SourceText invoke(Expr.Invoke invoke) {
        GeneratedClass home = program.ownerOf(invoke.routine());
        boolean isStatic = !program.isMain(home);
        if (!isStatic) {
            printMainQualifier();
        } else if (!home.name().equals(owner.name())) {
            text.add(home.name()).add(".");
        }
        text.add(invoke.routine().name()).add("(").add(isStatic ? instance : "");
        for (int i = 0; i < invoke.arguments().size(); i++) {
            text.add(isStatic || i > 0 ? ", " : "");
            print(invoke.arguments().get(i));
        }
        return text.add(")");
    }

    private void printMainQualifier() {
        if (!program.isMain(owner)) {
            text.add(SELF).add(".");
        }
    }

    private SourceText printOperand(Expr operand, Precedence needed) {
        if (Precedence.of(operand).compareTo(needed) >= 0) {
            return print(operand);
        }
        text.add("(");
        return print(operand).add(")");
    }

    private SourceText printCast(Class<?> type) {
        return text.add("(").add(imports.nameOf(type)).add(") ");
    }

    /** The tree names its method, where Java would choose among overloads by the types of the arguments. */
    private static Expr exactly(Class<?> type, Expr argument) {
        return argument.type() == type ? argument : new Expr.Convert(type, argument);
    }

    /** Janino takes {@code a < b,} for the start of type arguments. */
    private static boolean endsInLess(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary.operator() == Operator.LESS || endsInLess(binary.right());
        }
        return expr instanceof Expr.Choice choice && endsInLess(choice.ifFalse());
    }

    private static boolean isNull(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() == null;
    }
}
