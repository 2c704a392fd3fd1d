package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The providers are found. The build runs this on the module path, and again on the class path. */
class DiscoveryTest {
    @Test
    @EnabledIfSystemProperty(named = "sinter.it.path", matches = ".+")
    void runsOnThePathThatTheBuildMeant() {
        assertEquals(
                System.getProperty("sinter.it.path"), Sinter.class.getModule().isNamed() ? "module" : "class");
    }

    @OnBothBackends
    void readsANestedFile(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            sinter.register("orders", Fixtures.PROJECT.resolve("examples/orders.orc"));
            Query query = sinter.sql("SELECT customer.name, items.product FROM orders WHERE id = 1");
            assertEquals(
                    "[{name=Inês, product=[coffee, mug]}]",
                    query.execute().toList().toString());
        }
    }

    @Test
    void anUnknownBackendIsAnsweredWithThoseThatArePresent() {
        SinterException error = assertThrows(
                SinterException.class, () -> Sinter.builder().backend("javac").build());
        for (String word : List.of("javac", "bytebuddy", "janino")) {
            assertTrue(error.problem().contains(word), error.problem());
        }
    }
}
