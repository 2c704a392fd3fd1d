package dev.sinter.backend.bytebuddy;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.split.Flow;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.SplitProgram;
import java.util.List;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.Opcodes;

/** Translates expressions: to code that pushes a value, or for a condition, to code that jumps. */
final class ExpressionEmitter implements Expr.Visitor<Assembler> {
    private final SplitProgram program;
    private final Symbols symbols;
    private final Assembler code;

    ExpressionEmitter(SplitProgram program, Symbols symbols, Assembler code) {
        this.program = program;
        this.symbols = symbols;
        this.code = code;
    }

    void push(Expr expr) {
        if (Flow.isTest(expr)) {
            Label fails = new Label();
            Label end = new Label();
            jumpIf(expr, false, fails);
            code.pushInt(1);
            code.goTo(end);
            code.land(fails);
            code.pushInt(0);
            landWithValue(end, boolean.class);
        } else {
            expr.accept(this);
        }
    }

    /** Pushes the operands of the instruction that comes next. */
    void pushAll(List<Expr> operands) {
        for (int i = 0; i < operands.size(); i++) {
            push(operands.get(i));
            code.hold(symbols.frameType(operands.get(i).type()));
        }
        code.release(operands.size());
    }

    void pushOwnerOf(Field field) {
        code.loadInstance();
        GeneratedClass owner = program.ownerOf(field);
        if (!program.isMain(owner)) {
            code.access(Opcodes.GETFIELD, symbols.holder(owner.name()));
        }
    }

    /** Jumps to the target if the condition has this outcome, and goes on otherwise. */
    void jumpIf(Expr condition, boolean outcome, Label target) {
        if (condition instanceof Expr.Unary not) {
            jumpIf(not.operand(), !outcome, target);
        } else if (condition instanceof Expr.Binary test && Flow.isTest(test)) {
            if (test.operator() == Operator.AND || test.operator() == Operator.OR) {
                shortCircuit(test, outcome, target);
            } else {
                compare(test, outcome, target);
            }
        } else {
            push(condition);
            code.jump(outcome ? Opcodes.IFNE : Opcodes.IFEQ, target);
        }
    }

    private void shortCircuit(Expr.Binary test, boolean outcome, Label target) {
        boolean deciding = test.operator() == Operator.OR;
        Label decidedOtherwise = new Label();
        jumpIf(test.left(), deciding, deciding == outcome ? target : decidedOtherwise);
        jumpIf(test.right(), outcome, target);
        code.land(decidedOtherwise);
    }

    private void compare(Expr.Binary test, boolean outcome, Label target) {
        Class<?> type = test.left().type();
        int againstZero = Instructions.jumpAgainstZero(test.operator(), outcome);
        boolean ifEqual = againstZero == Opcodes.IFEQ;
        if (test.right() instanceof Expr.Constant right && right.value() == null) {
            push(test.left());
            code.jump(ifEqual ? Opcodes.IFNULL : Opcodes.IFNONNULL, target);
        } else if (test.right() instanceof Expr.Constant right
                && right.value() instanceof Integer number
                && number == 0) {
            push(test.left());
            code.jump(againstZero, target);
        } else {
            pushAll(List.of(test.left(), test.right()));
            if (!type.isPrimitive()) {
                code.jump(ifEqual ? Opcodes.IF_ACMPEQ : Opcodes.IF_ACMPNE, target);
            } else if (type == long.class || type == float.class || type == double.class) {
                code.instruction(Instructions.comparison(type, test.operator()));
                code.jump(againstZero, target);
            } else {
                code.jump(againstZero - Opcodes.IFEQ + Opcodes.IF_ICMPEQ, target);
            }
        }
    }

    @Override
    public Assembler constant(Expr.Constant constant) {
        Object value = constant.value();
        if (value == null) {
            code.instruction(Opcodes.ACONST_NULL);
        } else if (value instanceof Boolean truth) {
            code.pushInt(truth ? 1 : 0);
        } else if (value instanceof Integer number) {
            code.pushInt(number);
        } else if (value instanceof Long number && (number == 0 || number == 1)) {
            code.instruction(Opcodes.LCONST_0 + number.intValue());
        } else {
            code.pushFromPool(value);
        }
        return code;
    }

    @Override
    public Assembler local(Local local) {
        code.load(local);
        return code;
    }

    @Override
    public Assembler field(Field field) {
        pushOwnerOf(field);
        code.access(Opcodes.GETFIELD, symbols.field(field));
        return code;
    }

    @Override
    public Assembler unary(Expr.Unary unary) {
        push(unary.operand());
        code.instruction(Opcodes.INEG, unary.type());
        return code;
    }

    @Override
    public Assembler binary(Expr.Binary binary) {
        pushAll(List.of(binary.left(), binary.right()));
        code.instruction(Instructions.forInts(binary.operator()), binary.type());
        return code;
    }

    @Override
    public Assembler choice(Expr.Choice choice) {
        Label ifFalse = new Label();
        Label end = new Label();
        jumpIf(choice.condition(), false, ifFalse);
        push(choice.ifTrue());
        code.goTo(end);
        code.land(ifFalse);
        push(choice.ifFalse());
        landWithValue(end, choice.type());
        return code;
    }

    @Override
    public Assembler convert(Expr.Convert convert) {
        Class<?> from = convert.operand().type();
        Class<?> to = convert.type();
        push(convert.operand());
        if (to.isPrimitive()) {
            int conversion = Instructions.conversion(from, to);
            if (conversion != Opcodes.NOP) {
                code.instruction(conversion);
            }
            if (to == byte.class || to == short.class) {
                code.instruction(to == byte.class ? Opcodes.I2B : Opcodes.I2S);
            }
        } else if (!to.isAssignableFrom(from)) {
            code.typeInstruction(Opcodes.CHECKCAST, symbols.type(to).getInternalName());
        }
        return code;
    }

    @Override
    public Assembler call(Expr.Call call) {
        boolean ofInterface = call.method().getDeclaringClass().isInterface();
        int virtual = ofInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        pushAll(call.arguments());
        code.invoke(call.isStatic() ? Opcodes.INVOKESTATIC : virtual, symbols.method(call.method()), ofInterface);
        return code;
    }

    @Override
    public Assembler element(Expr.Element element) {
        pushAll(List.of(element.array(), element.index()));
        code.instruction(Opcodes.IALOAD, element.type());
        return code;
    }

    @Override
    public Assembler invoke(Expr.Invoke invoke) {
        code.loadInstance();
        code.hold(symbols.mainClass());
        pushAll(invoke.arguments());
        code.release(1);
        boolean inMain = program.isMain(program.ownerOf(invoke.routine()));
        code.invoke(inMain ? Opcodes.INVOKEVIRTUAL : Opcodes.INVOKESTATIC, symbols.routine(invoke.routine()), false);
        return code;
    }

    private void landWithValue(Label label, Class<?> type) {
        code.hold(symbols.frameType(type));
        code.land(label);
        code.release(1);
    }
}
