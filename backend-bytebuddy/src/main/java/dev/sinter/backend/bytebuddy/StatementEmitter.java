package dev.sinter.backend.bytebuddy;

import static net.bytebuddy.jar.asm.Opcodes.ATHROW;
import static net.bytebuddy.jar.asm.Opcodes.DUP;
import static net.bytebuddy.jar.asm.Opcodes.IASTORE;
import static net.bytebuddy.jar.asm.Opcodes.INVOKESPECIAL;
import static net.bytebuddy.jar.asm.Opcodes.IRETURN;
import static net.bytebuddy.jar.asm.Opcodes.NEW;
import static net.bytebuddy.jar.asm.Opcodes.POP;
import static net.bytebuddy.jar.asm.Opcodes.POP2;
import static net.bytebuddy.jar.asm.Opcodes.PUTFIELD;
import static net.bytebuddy.jar.asm.Opcodes.RETURN;

import dev.sinter.backend.bytebuddy.Symbols.Member;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.split.SplitProgram;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.bytebuddy.jar.asm.Label;

/** Translates the statements of one method. */
final class StatementEmitter implements Stmt.Visitor<Assembler> {
    private final Symbols symbols;
    private final Assembler code;
    private final ExpressionEmitter expressions;
    private final Map<dev.sinter.spi.code.Label, Label> ends = new HashMap<>();

    StatementEmitter(SplitProgram program, Symbols symbols, Assembler code) {
        this.symbols = symbols;
        this.code = code;
        this.expressions = new ExpressionEmitter(program, symbols, code);
    }

    void emit(List<Stmt> statements) {
        int scope = code.openScope();
        for (int i = 0; i < statements.size(); i++) {
            statements.get(i).accept(this);
        }
        code.closeScope(scope);
    }

    @Override
    public Assembler declare(Stmt.Declare declare) {
        expressions.push(declare.value());
        code.declare(declare.local());
        code.store(declare.local());
        return code;
    }

    @Override
    public Assembler assign(Stmt.Assign assign) {
        if (assign.target() instanceof Field field) {
            Member member = symbols.field(field);
            expressions.pushOwnerOf(field);
            code.hold(member.owner());
            expressions.push(assign.value());
            code.release(1);
            code.access(PUTFIELD, member);
        } else {
            expressions.push(assign.value());
            code.store((Local) assign.target());
        }
        return code;
    }

    @Override
    public Assembler store(Stmt.Store store) {
        expressions.pushAll(List.of(store.target().array(), store.target().index(), store.value()));
        code.instruction(IASTORE, store.target().type());
        return code;
    }

    @Override
    public Assembler evaluate(Stmt.Evaluate evaluate) {
        expressions.push(evaluate.call());
        int slots = symbols.type(evaluate.call().type()).getSize();
        if (slots > 0) {
            code.instruction(slots == 1 ? POP : POP2);
        }
        return code;
    }

    @Override
    public Assembler branch(Stmt.If branch) {
        Label otherwise = new Label();
        Label end = new Label();
        expressions.jumpIf(branch.condition(), false, otherwise);
        emit(branch.then());
        if (!branch.otherwise().isEmpty()) {
            code.goTo(end);
        }
        code.land(otherwise);
        emit(branch.otherwise());
        code.land(end);
        return code;
    }

    @Override
    public Assembler select(Stmt.Switch select) {
        Label[] cases = new Label[select.cases().size()];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = new Label();
        }
        Label otherwise = new Label();
        Label end = new Label();
        expressions.push(select.selector());
        code.jumpByIndex(cases, otherwise);
        for (int i = 0; i < cases.length; i++) {
            code.place(cases[i]);
            emit(select.cases().get(i));
            code.goTo(end);
        }
        code.place(otherwise);
        emit(select.otherwise());
        code.land(end);
        return code;
    }

    @Override
    public Assembler block(Stmt.Block block) {
        Label end = new Label();
        ends.put(block.label(), end);
        emit(block.body());
        code.land(end);
        return code;
    }

    @Override
    public Assembler loop(Stmt.Loop loop) {
        Label start = new Label();
        Label end = new Label();
        ends.put(loop.label(), end);
        code.place(start);
        if (!(loop.condition() instanceof Expr.Constant)) {
            expressions.jumpIf(loop.condition(), false, end);
        }
        emit(loop.body());
        code.goTo(start);
        code.land(end);
        return code;
    }

    @Override
    public Assembler leave(Stmt.Break leave) {
        code.goTo(Objects.requireNonNull(ends.get(leave.label()), "a break outside its block"));
        return code;
    }

    @Override
    public Assembler exit(Stmt.Return exit) {
        Expr value = exit.value();
        if (value == null) {
            code.instruction(RETURN);
        } else {
            expressions.push(value);
            code.instruction(IRETURN, value.type());
        }
        return code;
    }

    @Override
    public Assembler raise(Stmt.Throw raise) {
        expressions.push(raise.exception());
        code.instruction(ATHROW);
        return code;
    }

    @Override
    public Assembler allocate(Stmt.Allocate allocate) {
        String state = symbols.generatedClass(allocate.className());
        code.loadInstance();
        code.typeInstruction(NEW, state);
        code.instruction(DUP);
        code.invoke(INVOKESPECIAL, new Member(state, "<init>", "()V"), false);
        code.access(PUTFIELD, symbols.holder(allocate.className()));
        return code;
    }
}
