package dev.sinter.engine.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MissingFunctionsTest {
    @Test
    void noFunctionThatExistsIsListedAsMissing() {
        assertEquals(
                List.of(),
                new FunctionLibrary(Map.of(), null)
                        .names().stream().filter(MissingFunctions::contains).toList());
    }
}
