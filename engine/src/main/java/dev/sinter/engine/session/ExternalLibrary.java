package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_LIBRARY;

import dev.sinter.SinterException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A library of which the application, and not Sinter, settles the version. One that is absent or does not fit shows as a
 * linkage error where it is first used, so nothing is loaded early to check it.
 *
 * @param packages what the names of its classes start with
 * @param versions those that Sinter works with
 */
record ExternalLibrary(String artifact, String versions, List<String> packages) {
    private static final int MAX_CAUSES = 10;

    private static final List<ExternalLibrary> ALL = List.of(
            new ExternalLibrary(
                    "com.fasterxml.jackson.core:jackson-core",
                    "2.16 or a later 2.x",
                    List.of("com.fasterxml.jackson.core")),
            new ExternalLibrary("com.univocity:univocity-parsers", "2.9.1", List.of("com.univocity")),
            new ExternalLibrary("org.agrona:agrona", "1.23, and not 2.x", List.of("org.agrona")),
            new ExternalLibrary(
                    "org.codehaus.janino:janino",
                    "3.1.12, with commons-compiler of the same version",
                    List.of("org.codehaus.janino", "org.codehaus.commons")),
            new ExternalLibrary("net.bytebuddy:byte-buddy", "1.12 or later", List.of("net.bytebuddy")),
            new ExternalLibrary("com.github.luben:zstd-jni", "1.5.5 or later", List.of("com.github.luben.zstd")));

    /** Does work outside any statement, and names the library if one fails to link. */
    static void blamedFor(Runnable work) {
        try {
            work.run();
        } catch (LinkageError failure) {
            SinterException named = blame(failure);
            if (named != null) {
                throw named;
            }
            throw failure;
        }
    }

    /** Returns the error that names the library behind a failure, or null if it is none's fault. */
    static @Nullable SinterException blame(Throwable failure) {
        return Stream.iterate(failure, cause -> cause != null, Throwable::getCause)
                .limit(MAX_CAUSES)
                // Native code that does not load is a matter of the machine, and not of the version.
                .takeWhile(cause -> !(cause instanceof UnsatisfiedLinkError))
                .filter(LinkageError.class::isInstance)
                .flatMap(cause -> ALL.stream()
                        .filter(library -> library.isNamedBy(cause))
                        .map(library -> library.error(cause, failure)))
                .findFirst()
                .orElse(null);
    }

    /** An error names the class that is missing or has changed, or else comes from the code that could not start. */
    private boolean isNamedBy(Throwable error) {
        StackTraceElement[] trace = error.getStackTrace();
        String names = String.valueOf(error.getMessage()).replace('/', '.') + " " + (trace.length > 0 ? trace[0] : "");
        return packages.stream().anyMatch(names::contains);
    }

    private SinterException error(Throwable symptom, Throwable failure) {
        return new SinterException(
                INCOMPATIBLE_LIBRARY,
                "The library " + artifact + " is missing, or is of a version that Sinter cannot use (" + symptom
                        + "). Have the application depend on version " + versions + ".",
                failure);
    }
}
