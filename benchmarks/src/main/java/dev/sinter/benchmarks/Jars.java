package dev.sinter.benchmarks;

import dev.sinter.benchmarks.contender.Engine;
import dev.sinter.benchmarks.contender.Jvm;
import java.io.File;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** Weighs the jars that an application must carry. */
final class Jars {
    private Jars() {}

    static double megabytesOfSpark() {
        return megabytes(
                Arrays.stream(Objects.requireNonNull(Jvm.SPARK_LIB.toFile().listFiles())));
    }

    /** Counts a backend, the engine, the memory provider, and all that their modules require. */
    static double megabytesOfEvaluator(Engine backend) {
        ModuleFinder finder = ModuleFinder.of(Jvm.LIB);
        return megabytes(Stream.of("dev.sinter.backend." + backend, "dev.sinter.engine", "dev.sinter.memory.agrona")
                .flatMap(name -> withRequired(finder.find(name).orElseThrow(), finder))
                .distinct()
                .map(module -> new File(module.location().orElseThrow())));
    }

    private static Stream<ModuleReference> withRequired(ModuleReference module, ModuleFinder finder) {
        Stream<ModuleReference> required = module.descriptor().requires().stream()
                .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC))
                .flatMap(requires -> finder.find(requires.name()).stream())
                .flatMap(each -> withRequired(each, finder));
        return Stream.concat(Stream.of(module), required);
    }

    private static double megabytes(Stream<File> jars) {
        return jars.mapToLong(File::length).sum() / 1e6;
    }
}
