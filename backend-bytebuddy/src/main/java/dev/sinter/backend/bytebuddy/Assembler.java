package dev.sinter.backend.bytebuddy;

import static net.bytebuddy.jar.asm.Opcodes.ALOAD;
import static net.bytebuddy.jar.asm.Opcodes.ATHROW;
import static net.bytebuddy.jar.asm.Opcodes.BIPUSH;
import static net.bytebuddy.jar.asm.Opcodes.GOTO;
import static net.bytebuddy.jar.asm.Opcodes.ICONST_0;
import static net.bytebuddy.jar.asm.Opcodes.ILOAD;
import static net.bytebuddy.jar.asm.Opcodes.IRETURN;
import static net.bytebuddy.jar.asm.Opcodes.ISTORE;
import static net.bytebuddy.jar.asm.Opcodes.RETURN;
import static net.bytebuddy.jar.asm.Opcodes.SIPUSH;

import dev.sinter.backend.bytebuddy.Symbols.Member;
import dev.sinter.spi.code.Local;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * Writes the instructions of one method, gives its locals their slots, and writes its stack map frames. The tree
 * declares every type, so the frames need no analysis and load no class.
 */
final class Assembler {
    /** The most locals that a short frame can add or drop. */
    private static final int MAX_CHANGED_LOCALS = 3;

    private final MethodVisitor method;
    private final Symbols symbols;
    private final Map<Local, Integer> slots = new HashMap<>();
    private final Set<Label> targets = new HashSet<>();
    private final List<Object> localTypes = new ArrayList<>();
    private final List<Object> heldTypes = new ArrayList<>();
    private int nextSlot = 1;
    private boolean reachable = true;

    /** Several labels may share an offset, which takes one frame: the last one's, written with the next instruction. */
    private @Nullable Frame pendingFrame;

    private @Nullable List<Object> lastLocals;

    private record Frame(List<Object> locals, List<Object> stack) {}

    Assembler(MethodVisitor method, Symbols symbols) {
        this.method = method;
        this.symbols = symbols;
        localTypes.add(symbols.mainClass());
        method.visitCode();
    }

    void finish() {
        method.visitMaxs(0, 0);
        method.visitEnd();
    }

    boolean isReachable() {
        return reachable;
    }

    void declare(Local local) {
        Object type = symbols.frameType(local.type());
        slots.put(local, nextSlot);
        localTypes.add(type);
        nextSlot += slotsOf(type);
    }

    /** Returns the mark for {@link #closeScope}. */
    int openScope() {
        return localTypes.size();
    }

    /** Frees the slots of the locals declared since the mark. */
    void closeScope(int mark) {
        while (localTypes.size() > mark) {
            nextSlot -= slotsOf(localTypes.remove(localTypes.size() - 1));
        }
    }

    /** Notes that a value stays on the stack while more code runs, so that frames in that code list it. */
    void hold(Object frameType) {
        heldTypes.add(frameType);
    }

    void release(int values) {
        for (int i = 0; i < values; i++) {
            heldTypes.remove(heldTypes.size() - 1);
        }
    }

    /** Places a label to which earlier code may have jumped. */
    void land(Label label) {
        if (targets.remove(label)) {
            place(label);
        }
    }

    /** Places a label that is jumped to, from before or after. */
    void place(Label label) {
        method.visitLabel(label);
        pendingFrame = new Frame(new ArrayList<>(localTypes), new ArrayList<>(heldTypes));
        reachable = true;
    }

    void jump(int opcode, Label target) {
        next().visitJumpInsn(opcode, target);
        targets.add(target);
        reachable = opcode != GOTO;
    }

    /** Jumps, unless the code before has left already. */
    void goTo(Label target) {
        if (reachable) {
            jump(GOTO, target);
        }
    }

    void jumpByIndex(Label[] cases, Label otherwise) {
        next().visitTableSwitchInsn(0, cases.length - 1, otherwise, cases);
        reachable = false;
    }

    void instruction(int opcode) {
        next().visitInsn(opcode);
        reachable = opcode != ATHROW && (opcode < IRETURN || opcode > RETURN);
    }

    /** Writes the variant for a type of an instruction that is given in its variant for int. */
    void instruction(int intOpcode, Class<?> type) {
        instruction(symbols.type(type).getOpcode(intOpcode));
    }

    void typeInstruction(int opcode, String internalName) {
        next().visitTypeInsn(opcode, internalName);
    }

    void pushInt(int value) {
        if (value >= -1 && value <= 5) {
            instruction(ICONST_0 + value);
        } else if (value == (short) value) {
            next().visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
        } else {
            pushFromPool(value);
        }
    }

    void pushFromPool(Object value) {
        next().visitLdcInsn(value);
    }

    /** Loads the main class's instance, which is in the first slot of its own methods and of the static ones alike. */
    void loadInstance() {
        next().visitVarInsn(ALOAD, 0);
    }

    void load(Local local) {
        next().visitVarInsn(symbols.type(local.type()).getOpcode(ILOAD), slotOf(local));
    }

    void store(Local local) {
        next().visitVarInsn(symbols.type(local.type()).getOpcode(ISTORE), slotOf(local));
    }

    void access(int opcode, Member field) {
        next().visitFieldInsn(opcode, field.owner(), field.name(), field.descriptor());
    }

    void invoke(int opcode, Member target, boolean ofInterface) {
        next().visitMethodInsn(opcode, target.owner(), target.name(), target.descriptor(), ofInterface);
    }

    private int slotOf(Local local) {
        Integer slot = slots.get(local);
        if (slot == null) {
            throw new IllegalArgumentException("Ill-formed code: the local " + local + " is not declared");
        }
        return slot;
    }

    private MethodVisitor next() {
        if (pendingFrame != null) {
            write(pendingFrame);
            pendingFrame = null;
        }
        return method;
    }

    /** Writes a frame as a change to the last. ASM could work that out, but would first look up each type by name. */
    private void write(Frame frame) {
        List<Object> locals = frame.locals();
        Object[] stack = frame.stack().toArray();
        List<Object> before = lastLocals;
        lastLocals = locals;
        int added = before == null ? Integer.MAX_VALUE : locals.size() - before.size();
        int common = before == null ? 0 : Math.min(before.size(), locals.size());
        if (before == null
                || Math.abs(added) > MAX_CHANGED_LOCALS
                || stack.length > (added == 0 ? 1 : 0)
                || !locals.subList(0, common).equals(before.subList(0, common))) {
            method.visitFrame(Opcodes.F_FULL, locals.size(), locals.toArray(), stack.length, stack);
        } else if (added == 0) {
            method.visitFrame(stack.length == 0 ? Opcodes.F_SAME : Opcodes.F_SAME1, 0, null, stack.length, stack);
        } else {
            Object[] appended = locals.subList(common, locals.size()).toArray();
            method.visitFrame(added > 0 ? Opcodes.F_APPEND : Opcodes.F_CHOP, Math.abs(added), appended, 0, stack);
        }
    }

    private static int slotsOf(Object frameType) {
        return Opcodes.LONG.equals(frameType) || Opcodes.DOUBLE.equals(frameType) ? 2 : 1;
    }
}
