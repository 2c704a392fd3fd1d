package dev.sinter.backend.janino;

import static dev.sinter.ErrorCondition.INTERNAL_ERROR;

import dev.sinter.SinterException;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.split.SplitProgram;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.IClassLoader;
import org.codehaus.janino.Parser;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.UnitCompiler;
import org.codehaus.janino.util.ClassFile;
import org.jspecify.annotations.Nullable;

/** Goes through Java source, which is slower to compile than writing bytecode, and can be read. */
public final class JaninoBackend implements Backend {
    /** The first version of Java with static methods in interfaces. */
    private static final int TARGET_VERSION = 8;

    /** A resolver also remembers each name that is no class, and a long source has many. */
    private static final int LONGEST_REMEMBERED_SOURCE = 100_000;

    /** A resolver that no thread is using. Reusing it spares a small program a fifth of its time. */
    private final AtomicReference<@Nullable MentionedClasses> idle = new AtomicReference<>();

    /** Creates the backend, as {@link java.util.ServiceLoader} does. */
    public JaninoBackend() {}

    @Override
    public String name() {
        return "janino";
    }

    @Override
    public int treeVersion() {
        return 1;
    }

    @Override
    public CompiledClasses compile(SplitProgram program) {
        Imports imports = new Imports(program);
        String source = new SourcePrinter(program, imports).print();
        String fileName = program.mainClass().name() + ".java";
        Map<String, byte[]> classes = new TreeMap<>();
        // Classes of other loaders may share a name, and must be free to unload.
        boolean reusable = imports.mentioned().stream().allMatch(JaninoBackend::isOwnOrJdk);
        MentionedClasses resolver =
                Objects.requireNonNullElseGet(reusable ? idle.getAndSet(null) : null, MentionedClasses::new);
        for (ClassFile classFile :
                compile(fileName, source, resolver.including(imports.mentioned()), program::checkCancelled)) {
            classes.put(classFile.getThisClassName(), classFile.toByteArray());
        }
        if (reusable && source.length() <= LONGEST_REMEMBERED_SOURCE) {
            idle.set(resolver);
        }
        return new CompiledClasses(program.mainClassName(), classes, Map.of(fileName, source));
    }

    private static boolean isOwnOrJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader().equals(JaninoBackend.class.getClassLoader());
    }

    private static List<ClassFile> compile(
            String fileName, String source, IClassLoader resolver, Runnable checkCancelled) {
        try {
            Parser parser = new SourceParser(new Scanner(fileName, new StringReader(source)), checkCancelled);
            UnitCompiler compiler = new UnitCompiler(parser.parseAbstractCompilationUnit(), resolver);
            compiler.setTargetVersion(TARGET_VERSION);
            List<ClassFile> classFiles = new ArrayList<>();
            compiler.compileUnit(/* debugSource= */ false, /* debugLines= */ false, /* debugVars= */ false, classFiles);
            return classFiles;
        } catch (CompileException | InternalCompilerException | IOException e) {
            // Janino wraps what the check throws.
            checkCancelled.run();
            throw new SinterException(
                    INTERNAL_ERROR,
                    "Janino refused the generated source (" + e.getMessage()
                            + "). Please report the statement, and try the bytebuddy backend.",
                    e);
        }
    }
}
