package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs what the build made of {@code examples/feature-service}, which depends on {@code sinter-embedded} alone. Ahead of
 * it on the path are versions of Agrona, Byte Buddy, Jackson and Janino that Sinter cannot use.
 */
class FeatureServiceIT {
    private static final Path PROJECT =
            Path.of("target/services/feature-service").toAbsolutePath();
    private static final List<Path> DEPENDENCIES = Fixtures.files(PROJECT.resolve("target/dependency"));
    private static final String MAIN = "org.example.features.Main";
    private static final String ORDER = """
            {"user_id": 7, "currency": "USD", "items": [{"quantity": 2, "price": 5}], "attributes": {"channel": "web"}}""";

    @Test
    void embeddedIsOneJarOfItsOwnPackages() throws IOException {
        assertEquals(1, DEPENDENCIES.size(), DEPENDENCIES.toString());
        try (ZipFile jar = new ZipFile(DEPENDENCIES.get(0).toFile())) {
            assertEquals(
                    List.of("module-info.class"),
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.startsWith("dev/sinter/"))
                            .toList());
        }
    }

    /** Its descriptor is written by hand, and a service that it lacks would fail only when it is first asked for. */
    @Test
    void embeddedDeclaresWhatTheEngineDoes() {
        ModuleDescriptor embedded = descriptorOf(DEPENDENCIES.get(0));
        ModuleDescriptor engine = descriptorOf(Fixtures.PROJECT.resolve("engine/target/classes"));
        assertTrue(embedded.uses().containsAll(engine.uses()), engine.uses().toString());
        assertEquals(ofJava(engine), ofJava(embedded));
    }

    private static ModuleDescriptor descriptorOf(Path module) {
        return ModuleFinder.of(module).findAll().iterator().next().descriptor();
    }

    private static Set<String> ofJava(ModuleDescriptor module) {
        return module.requires().stream()
                .map(ModuleDescriptor.Requires::name)
                .filter(name -> name.startsWith("java."))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itReloadsItsSqlWhileItServes(boolean asModules, @TempDir Path folder) throws IOException {
        Path sql = Files.copy(PROJECT.resolve("features.sql"), folder.resolve("features.sql"));
        Process service = start(asModules, sql);
        try (BufferedReader log = service.inputReader(StandardCharsets.UTF_8)) {
            int port = Integer.parseInt(await(log, "Listening on port "));
            assertEquals(
                    "{\"user_id\":7,\"item_count\":1,\"total_in_euros\":9.0,\"from_web\":true}", post(port, ORDER));
            assertTrue(post(port, "{oops").startsWith("[MALFORMED_RECORD_IN_PARSING]"));

            replace(sql, "SELECT user_id * 2 AS twice FROM input");
            assertTrue(post(port, ORDER).startsWith("{"));
            await(log, "Reloaded");
            assertEquals("{\"twice\":14}", post(port, ORDER));

            replace(sql, "SELECT nothing FROM input");
            await(log, "Kept the last statement: [UNRESOLVED_COLUMN]");
            assertEquals("{\"twice\":14}", post(port, ORDER));
        } finally {
            service.destroyForcibly();
        }
    }

    private static Process start(boolean asModules, Path sql) throws IOException {
        String path = Stream.of(
                        Fixtures.files(Path.of("target/neighbours")),
                        DEPENDENCIES,
                        List.of(PROJECT.resolve("target/classes")))
                .flatMap(List::stream)
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(
                asModules
                        ? List.of("-p", path, "--add-modules", "ALL-MODULE-PATH", "-m", "org.example.features/" + MAIN)
                        : List.of("-cp", path, MAIN));
        command.addAll(List.of(sql.toString(), "0"));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** Returns the rest of the next line that starts so. */
    private static String await(BufferedReader log, String start) throws IOException {
        List<String> others = new ArrayList<>();
        for (String line = log.readLine(); line != null; line = log.readLine()) {
            if (line.startsWith(start)) {
                return line.substring(start.length());
            }
            others.add(line);
        }
        throw new AssertionError("The service ended: " + String.join("\n", others));
    }

    private static void replace(Path file, String text) throws IOException {
        Files.move(Files.writeString(file.resolveSibling("next.sql"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static String post(int port, String body) throws IOException {
        String host = InetAddress.getLoopbackAddress().getHostName();
        HttpURLConnection request = (HttpURLConnection)
                URI.create("http://" + host + ":" + port).toURL().openConnection(Proxy.NO_PROXY);
        request.setDoOutput(true);
        try (OutputStream out = request.getOutputStream()) {
            out.write(body.getBytes(StandardCharsets.UTF_8));
        }
        try (InputStream in = request.getResponseCode() == 200 ? request.getInputStream() : request.getErrorStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }
}
