package dev.sinter.it;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prepares another JVM, which has the product on its class path and runs in the project's root. */
public final class ChildJvm {
    public static final String SINTER_MAIN = "dev.sinter.cli.Main";

    private ChildJvm() {}

    /** Returns the command {@code java ARGUMENTS}. */
    public static ProcessBuilder java(String... arguments) {
        return javaWithout(List.of(), arguments);
    }

    /** Returns the command {@code java ARGUMENTS}, with some of the project's modules, named by folder, left out. */
    public static ProcessBuilder javaWithout(List<String> modules, String... arguments) {
        String classPath = Stream.of("jdk.module.path", "java.class.path")
                .flatMap(property -> Stream.of(System.getProperty(property, "").split(File.pathSeparator, -1)))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(entry -> modules.stream().noneMatch(module -> isOf(module, entry)))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-cp", classPath));
        if (Runtime.version().feature() >= 24) {
            command.addAll(List.of("--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED"));
        }
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(Fixtures.PROJECT.toFile());
    }

    private static boolean isOf(String module, Path entry) {
        Path inProject = entry.startsWith(Fixtures.PROJECT) ? Fixtures.PROJECT.relativize(entry) : entry.getFileName();
        return inProject.toString().contains(module);
    }
}
