package dev.sinter.functions.icu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.spi.collation.CollationProvider;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Runs a second copy of the engine, from which this module's service is hidden. */
class WithoutIcuTest {
    /** Gives the first value of a query, or its error. */
    public static final class Probe implements UnaryOperator<String> {
        @Override
        public String apply(String query) {
            try (Sinter sinter = Sinter.builder().build()) {
                StringBuilder value = new StringBuilder();
                sinter.sql(query).forEachReusedRow(row -> value.append(row.get(0)));
                return value.toString();
            } catch (SinterException error) {
                return error.getMessage();
            }
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void namesTheArtifactAndKeepsTheOtherCollations() throws Exception {
        try (URLClassLoader loader = withoutProvider()) {
            UnaryOperator<String> probe = (UnaryOperator<String>)
                    loader.loadClass(Probe.class.getName()).getConstructor().newInstance();
            String message = probe.apply("SELECT 'a' COLLATE unicode_ci");
            assertTrue(message.contains("UNICODE_CI") && message.contains("dev.sinter:sinter-functions-icu"), message);
            assertEquals("true", probe.apply("SELECT 'é' COLLATE utf8_lcase = 'É'"));
            assertEquals("4", probe.apply("SELECT count(*) FROM collations()"));
        }
    }

    private static URLClassLoader withoutProvider() throws IOException {
        List<URL> urls = new ArrayList<>(
                List.of(Probe.class.getProtectionDomain().getCodeSource().getLocation()));
        for (String property : List.of("java.class.path", "jdk.module.path")) {
            for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
                urls.add(Path.of(entry).toUri().toURL());
            }
        }
        // The platform's loader would find the classes on the module path.
        return new URLClassLoader(urls.toArray(URL[]::new), null) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return name.endsWith(CollationProvider.class.getName())
                        ? Collections.emptyEnumeration()
                        : super.getResources(name);
            }
        };
    }
}
