package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.connector.program.Program;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program that never names the driver finds it, in a JVM of its own. */
class DiscoveryTest {
    private static final Pattern PRODUCT = Pattern.compile(
            "sinter-[^/]*\\.jar$|/classes$|/(agrona|byte-buddy|jackson-core|univocity|zstd-jni)-[^/]*\\.jar$");

    @ParameterizedTest
    @CsvSource({"true, dev.sinter.connector.jdbc", "false, null"})
    @Timeout(120)
    void findsTheDriver(boolean modular, String module) throws Exception {
        String product = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> PRODUCT.matcher(entry.replace('\\', '/')).find())
                // The driver must work with only its own dependencies.
                .filter(entry -> !entry.contains("backend-janino") && !entry.contains("format-text"))
                .collect(Collectors.joining(File.pathSeparator));
        String program = Path.of(Program.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(
                modular
                        ? List.of("-p", product, "-cp", program)
                        : List.of("-cp", product + File.pathSeparator + program));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", Program.class.getName()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.waitFor(), printed);
            assertTrue(printed.matches("(?s).*6 " + Pattern.quote(module) + " \\d+\\.\\d+\\S*"), printed);
        } finally {
            process.destroy();
        }
    }
}
