package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class MissingModulesTest {
    @Test
    void aMissingBackendIsNamedByItsArtifact() throws Exception {
        Outcome outcome = sinterWithout(List.of("backend-janino"), "--backend=janino");
        assertEquals(2, outcome.status());
        assertTrue(
                outcome.err().contains("sinter-backend-janino") && outcome.err().contains("bytebuddy"), outcome.err());
    }

    @Test
    void theOnlyBackendIsTheDefault() throws Exception {
        assertEquals(
                new Outcome(0, "{\"id\":0}\n", ""),
                sinterWithout(List.of("backend-bytebuddy", "format-orc"), "--format=jsonl"));
    }

    @Test
    void theApiAloneSaysWhatToAdd() throws Exception {
        Outcome outcome = sinterWithout(List.of("engine", "backend-"), "--format=jsonl");
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains("sinter-backend-bytebuddy"), outcome.err());
    }

    private static Outcome sinterWithout(List<String> modules, String option) throws Exception {
        return Outcome.of(ChildJvm.javaWithout(modules, ChildJvm.SINTER_MAIN, option, "SELECT id FROM range(1)"), "");
    }
}
