package org.example.toy;

import dev.sinter.spi.backend.Backend;
import dev.sinter.spi.backend.CompiledClasses;
import dev.sinter.spi.split.SplitProgram;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A third backend, on the exported SPI alone. It prints Java and gives it to the JDK's compiler. */
public final class JavacBackend implements Backend {
    @Override
    public String name() {
        return "javac";
    }

    @Override
    public int treeVersion() {
        return 1;
    }

    @Override
    public CompiledClasses compile(SplitProgram program) {
        String source = new JavaPrinter(program).print();
        String fileName = program.mainClass().name() + ".java";
        JavaFileObject unit = new SimpleJavaFileObject(URI.create("text:/" + fileName), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return source;
            }
        };
        String jars = System.getProperty("jdk.module.path", "") + File.pathSeparator
                + System.getProperty("java.class.path");
        Map<String, byte[]> classes = new HashMap<>();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<String> options = List.of("-proc:none", "-nowarn", "-classpath", jars);
        if (!javac.getTask(null, writingTo(classes, javac), null, options, null, List.of(unit)).call()) {
            throw new IllegalStateException("javac refused:\n" + source);
        }
        return new CompiledClasses(program.mainClassName(), classes, Map.of(fileName, source));
    }

    private static JavaFileManager writingTo(Map<String, byte[]> classes, JavaCompiler javac) {
        return new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("bytes:/" + name), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
