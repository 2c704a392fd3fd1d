package dev.sinter.functions.sketches;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.sinter.functions.sketches.shaded.memory.internal.ResourceImpl;
import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

class BundledLibraryTest {
    /** The build changes this check. On JDK 17, nothing else would show that it had failed to. */
    @Test
    void acceptsEveryJdkFrom17() throws ReflectiveOperationException {
        Method check = ResourceImpl.class.getDeclaredMethod("checkJavaVersion", String.class, int.class, int.class);
        check.setAccessible(true);
        for (int version : new int[] {17, 18, 25, 29}) {
            assertDoesNotThrow(() -> check.invoke(null, version + ".0", version, 0));
        }
    }
}
