package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleDescriptor.Provides;
import java.lang.module.ModuleDescriptor.Requires;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is exported is a promise for good, so no export may appear by accident. */
@EnabledIfSystemProperty(named = "sinter.it.path", matches = "module")
class ModuleDescriptorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            api               | ''  | ~ ~.types
            spi               | api | ~.spi.backend ~.spi.cluster ~.spi.code ~.spi.collation ~.spi.format ~.spi.function ~.spi.input ~.spi.memory ~.spi.split ~.spi.vector
            engine            | spi | ''
            backend.bytebuddy | spi | ''
            backend.janino    | spi | ''
            memory.agrona     | spi | ''
            files             | spi | ''
            format.orc        | files | ''
            format.parquet    | files | ''
            format.text       | files | ''
            functions.sketches | spi | ''
            cli               | api | ''
            """)
    void keepsItsBoundary(String name, String required, String exported) throws IOException {
        Module module = ModuleLayer.boot().findModule("dev.sinter." + name).orElseThrow();
        ModuleDescriptor descriptor = module.getDescriptor();
        assertFalse(descriptor.isAutomatic() || descriptor.isOpen());
        assertEquals(Set.of(), descriptor.opens());
        assertEquals(
                exported.replace("~", "dev.sinter"),
                sorted(descriptor.exports().stream()
                        .filter(export -> !export.isQualified())
                        .map(Exports::source)));
        assertEquals(
                required,
                sorted(descriptor.requires().stream()
                        .map(Requires::name)
                        .filter(other -> other.startsWith("dev.sinter."))
                        .map(other -> other.substring("dev.sinter.".length()))));
        for (Exports export : descriptor.exports()) {
            String friends = switch (name) {
                case "api" -> "dev\\.sinter\\.(engine|memory\\.agrona|spi)";
                case "files" -> "dev\\.sinter\\.format\\.\\w+";
                default -> "dev\\.sinter\\.engine";
            };
            assertTrue(export.targets().stream().allMatch(target -> target.matches(friends)), export::toString);
        }
        for (Provides provides : descriptor.provides()) {
            assertEquals(provides.providers(), listedForTheClassPath(module, provides.service()));
        }
    }

    @Test
    void theApiNeedsOnlyTheJavaBase() {
        Stream<Requires> atRunTime = Sinter.class.getModule().getDescriptor().requires().stream()
                .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC));
        assertEquals("java.base", sorted(atRunTime.map(Requires::name)));
    }

    private static List<String> listedForTheClassPath(Module module, String service) throws IOException {
        try (var list = module.getResourceAsStream("META-INF/services/" + service)) {
            return list == null
                    ? List.of()
                    : new String(list.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList();
        }
    }

    private static String sorted(Stream<String> names) {
        return names.sorted().collect(Collectors.joining(" "));
    }
}
