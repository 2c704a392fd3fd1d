package dev.sinter.engine.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.SinterException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariablesTest {
    private final Settings settings = Settings.defaults(Map.of());

    @Test
    void aKeyBecomesItsValueOrNothing() {
        assertEquals(
                "'true' '' '${a b}' '${other:x}'",
                Variables.substitute("'${spark.sql.ansi.enabled}' '${x}' '${a b}' '${other:x}'", settings));
    }

    @Test
    void substitutionCanBeTurnedOff() {
        assertEquals("'${x}'", Variables.substitute("'${x}'", settings.with(Setting.VARIABLES.key(), "false")));
    }

    @Test
    void theEnvironmentIsNotRead() {
        SinterException refusal =
                assertThrows(SinterException.class, () -> Variables.substitute("'${env:HOME}'", settings));
        assertEquals("UNSUPPORTED_FEATURE", refusal.condition());
    }
}
