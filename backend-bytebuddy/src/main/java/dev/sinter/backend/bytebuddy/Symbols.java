package dev.sinter.backend.bytebuddy;

import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.split.GeneratedClass;
import dev.sinter.spi.split.SplitProgram;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/** The names and descriptors by which class files refer to things, each worked out once. */
final class Symbols {
    private final SplitProgram program;
    private final String mainClass;
    private final Map<String, String> nestedClasses = new HashMap<>();
    private final Map<Class<?>, Type> types;
    private final Map<Class<?>, Object> frameTypes;
    private final Map<Method, Member> methods;

    /** A field or a method. */
    record Member(String owner, String name, String descriptor) {}

    /** What has been worked out for earlier programs, which all use the same few hundred types and methods. */
    static final class Known {
        private final Map<Class<?>, Type> types = new ConcurrentHashMap<>();
        private final Map<Class<?>, Object> frameTypes = new ConcurrentHashMap<>();
        private final Map<Method, Member> methods = new ConcurrentHashMap<>();
    }

    Symbols(SplitProgram program, Known known) {
        this.types = known.types;
        this.frameTypes = known.frameTypes;
        this.methods = known.methods;
        this.program = program;
        this.mainClass = program.mainClassName().replace('.', '/');
        for (GeneratedClass nested : program.nestedClasses()) {
            nestedClasses.put(nested.name(), program.binaryName(nested).replace('.', '/'));
        }
    }

    String mainClass() {
        return mainClass;
    }

    /** Returns the internal name of the generated class that has a simple name. */
    String generatedClass(String simpleName) {
        return nestedClasses.getOrDefault(simpleName, mainClass);
    }

    Type type(Class<?> type) {
        Type known = types.get(type);
        if (known == null) {
            known = Type.getType(type);
            types.put(type, known);
        }
        return known;
    }

    /** Returns a type as a stack map frame lists it. */
    Object frameType(Class<?> type) {
        if (type == long.class) {
            return Opcodes.LONG;
        } else if (type == double.class) {
            return Opcodes.DOUBLE;
        } else if (type.isPrimitive()) {
            return type == float.class ? Opcodes.FLOAT : Opcodes.INTEGER;
        }
        Object known = frameTypes.get(type);
        if (known == null) {
            known = Type.getInternalName(type);
            frameTypes.put(type, known);
        }
        return known;
    }

    Member method(Method method) {
        Member known = methods.get(method);
        if (known == null) {
            String owner = Type.getInternalName(method.getDeclaringClass());
            known = new Member(owner, method.getName(), Type.getMethodDescriptor(method));
            methods.put(method, known);
        }
        return known;
    }

    Member routine(Routine routine) {
        GeneratedClass owner = program.ownerOf(routine);
        StringBuilder descriptor = new StringBuilder("(");
        if (!program.isMain(owner)) {
            descriptor.append('L').append(mainClass).append(';');
        }
        for (Local parameter : routine.parameters()) {
            descriptor.append(type(parameter.type()).getDescriptor());
        }
        descriptor.append(')').append(type(routine.returnType()).getDescriptor());
        return new Member(generatedClass(owner.name()), routine.name(), descriptor.toString());
    }

    Member field(Field field) {
        String owner = generatedClass(program.ownerOf(field).name());
        return new Member(owner, program.nameOf(field), type(field.type()).getDescriptor());
    }

    /** Returns the main class's field that keeps the instance of a nested class. */
    Member holder(String simpleName) {
        return new Member(mainClass, SplitProgram.holderOf(simpleName), "L" + generatedClass(simpleName) + ";");
    }
}
