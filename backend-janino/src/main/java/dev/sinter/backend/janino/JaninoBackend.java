package dev.sinter.backend.janino;

import dev.sinter.SinterException;
import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.split.SplitProgram;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.ClassLoaderIClassLoader;
import org.codehaus.janino.Parser;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.UnitCompiler;
import org.codehaus.janino.util.ClassFile;

/** Goes through Java source, which is slower to compile than writing bytecode, and can be read. */
public final class JaninoBackend implements Backend {
    /** The first version of Java with static methods in interfaces. */
    private static final int TARGET_VERSION = 8;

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
        for (ClassFile classFile : compile(fileName, source, new MentionedClasses(imports.mentioned()))) {
            classes.put(classFile.getThisClassName(), classFile.toByteArray());
        }
        return new CompiledClasses(program.mainClassName(), classes, Map.of(fileName, source));
    }

    private static List<ClassFile> compile(String fileName, String source, ClassLoader resolver) {
        try {
            Parser parser = new SourceParser(new Scanner(fileName, new StringReader(source)));
            UnitCompiler compiler =
                    new UnitCompiler(parser.parseAbstractCompilationUnit(), new ClassLoaderIClassLoader(resolver));
            compiler.setTargetVersion(TARGET_VERSION);
            List<ClassFile> classFiles = new ArrayList<>();
            compiler.compileUnit(/* debugSource= */ false, /* debugLines= */ false, /* debugVars= */ false, classFiles);
            return classFiles;
        } catch (CompileException | InternalCompilerException | IOException e) {
            throw new SinterException(
                    "INTERNAL_ERROR",
                    "Janino refused the generated source (" + e.getMessage()
                            + "). Please report the statement, and try the bytebuddy backend.",
                    e);
        }
    }
}
