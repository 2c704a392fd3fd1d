package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void aMissingFunctionIsNamedByItsArtifact() throws Exception {
        ProcessBuilder command =
                ChildJvm.javaWithout(List.of("functions-sketches"), ChildJvm.SINTER_MAIN, "SELECT hll_sketch_agg(1)");
        String said = Outcome.of(command, "").err();
        assertTrue(said.contains("Add the artifact dev.sinter:sinter-functions-sketches"), said);
    }

    /** A class that is absent fails to link just as one that an older or newer version lacks. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "jackson-core | bytebuddy | SELECT json_array_length(string(id)) FROM range(1) | jackson-core",
                "agrona-1 | bytebuddy | SELECT id FROM range(3) | org.agrona:agrona",
                "commons-compiler | janino | SELECT 1 | org.codehaus.janino:janino",
                "byte-buddy | bytebuddy | SELECT 1 | net.bytebuddy:byte-buddy"
            })
    void aLibraryThatDoesNotLinkIsNamed(String jar, String backend, String sql, String artifact) throws Exception {
        String said = Outcome.of(
                        ChildJvm.javaWithout(List.of(jar), ChildJvm.SINTER_MAIN, "--backend", backend, sql), "")
                .err();
        assertTrue(said.contains(artifact + " is missing, or is of a version") && said.contains("on version"), said);
    }

    private static Outcome sinterWithout(List<String> modules, String option) throws Exception {
        return Outcome.of(ChildJvm.javaWithout(modules, ChildJvm.SINTER_MAIN, option, "SELECT id FROM range(1)"), "");
    }
}
