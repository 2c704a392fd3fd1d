package dev.sinter.backend.bytebuddy;

import static net.bytebuddy.jar.asm.Opcodes.ACC_FINAL;
import static net.bytebuddy.jar.asm.Opcodes.ACC_PUBLIC;
import static net.bytebuddy.jar.asm.Opcodes.ACC_STATIC;
import static net.bytebuddy.jar.asm.Opcodes.ACC_SUPER;
import static net.bytebuddy.jar.asm.Opcodes.INVOKESPECIAL;
import static net.bytebuddy.jar.asm.Opcodes.RETURN;
import static net.bytebuddy.jar.asm.Opcodes.V17;

import dev.sinter.backend.bytebuddy.Symbols.Member;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.GeneratedMethod;
import dev.sinter.spi.split.SplitProgram;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Type;

/** Writes one class file. */
final class ClassEmitter {
    private static final int PACKAGE_PRIVATE = 0;
    private static final Member OBJECT_CONSTRUCTOR = new Member("java/lang/Object", "<init>", "()V");

    private final SplitProgram program;
    private final Symbols symbols;
    private final GeneratedClass generated;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);

    ClassEmitter(SplitProgram program, Symbols symbols, GeneratedClass generated) {
        this.program = program;
        this.symbols = symbols;
        this.generated = generated;
    }

    byte[] emit() {
        if (program.isMain(generated)) {
            beginMainClass();
        } else {
            beginNestedClass();
        }
        for (Field field : generated.fields()) {
            declareField(symbols.field(field));
        }
        for (GeneratedMethod method : generated.methods()) {
            emitMethod(method);
        }
        writer.visitEnd();
        return writer.toByteArray();
    }

    private void beginMainClass() {
        String[] interfaces = {Type.getInternalName(program.contract())};
        int access = ACC_PUBLIC | ACC_FINAL | ACC_SUPER;
        writer.visit(V17, access, symbols.mainClass(), null, OBJECT_CONSTRUCTOR.owner(), interfaces);
        for (GeneratedClass nested : program.nestedClasses()) {
            writer.visitNestMember(symbols.generatedClass(nested.name()));
            declareNesting(nested);
            if (!nested.fields().isEmpty()) {
                declareField(symbols.holder(nested.name()));
            }
        }
    }

    private void beginNestedClass() {
        String name = symbols.generatedClass(generated.name());
        writer.visit(V17, ACC_FINAL | ACC_SUPER, name, null, OBJECT_CONSTRUCTOR.owner(), null);
        writer.visitNestHost(symbols.mainClass());
        declareNesting(generated);
        if (!generated.fields().isEmpty()) {
            Assembler code = beginMethod(PACKAGE_PRIVATE, OBJECT_CONSTRUCTOR);
            callObjectConstructor(code);
            code.instruction(RETURN);
            code.finish();
        }
    }

    private void declareNesting(GeneratedClass nested) {
        String name = symbols.generatedClass(nested.name());
        writer.visitInnerClass(name, symbols.mainClass(), nested.name(), ACC_STATIC | ACC_FINAL);
    }

    private void declareField(Member field) {
        writer.visitField(PACKAGE_PRIVATE, field.name(), field.descriptor(), null, null);
    }

    private void emitMethod(GeneratedMethod method) {
        program.checkCancelled();
        int pieceAccess = program.isMain(generated) ? PACKAGE_PRIVATE : ACC_STATIC;
        int access = method.kind() == GeneratedMethod.Kind.PIECE ? pieceAccess : ACC_PUBLIC;
        Assembler code = beginMethod(access, symbols.routine(method.routine()));
        for (Local parameter : method.routine().parameters()) {
            code.declare(parameter);
        }
        if (method.kind() == GeneratedMethod.Kind.CONSTRUCTOR) {
            callObjectConstructor(code);
        }
        new StatementEmitter(program, symbols, code).emit(method.body());
        if (code.isReachable()) {
            code.instruction(RETURN);
        }
        code.finish();
    }

    private Assembler beginMethod(int access, Member method) {
        return new Assembler(writer.visitMethod(access, method.name(), method.descriptor(), null, null), symbols);
    }

    private static void callObjectConstructor(Assembler code) {
        code.loadInstance();
        code.invoke(INVOKESPECIAL, OBJECT_CONSTRUCTOR, false);
    }
}
