package dev.sinter.engine.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariableSubstitutionTest {
    private final Settings settings = Settings.defaults(Map.of());

    @Test
    void aKeyBecomesItsValue() {
        assertEquals(
                "'true' '${a b}' '${other:x}'",
                VariableSubstitution.substitute("'${spark.sql.ansi.enabled}' '${a b}' '${other:x}'", settings));
    }

    @Test
    void anUnknownKeyIsRefusedByName() {
        for (String sql : List.of("d = '${day}'", "d = '${hivevar:day}'", "d = '${day}' || '(?<month>.)'")) {
            SinterException refusal =
                    assertThrows(SinterException.class, () -> VariableSubstitution.substitute(sql, settings));
            assertEquals("UNRESOLVED_VARIABLE", refusal.condition());
            assertEquals(5, refusal.position().orElseThrow());
            assertTrue(refusal.problem().contains("`day`"), refusal.problem());
        }
    }

    @Test
    void substitutionCanBeTurnedOff() {
        assertEquals(
                "'${x}'", VariableSubstitution.substitute("'${x}'", settings.with(Setting.VARIABLES.key(), "false")));
    }

    @Test
    void theEnvironmentIsNotRead() {
        SinterException refusal =
                assertThrows(SinterException.class, () -> VariableSubstitution.substitute("'${env:HOME}'", settings));
        assertEquals("UNSUPPORTED_FEATURE", refusal.condition());
    }
}
