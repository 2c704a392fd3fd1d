import dev.sinter.backend.janino.JaninoBackend;
import dev.sinter.spi.backend.Backend;
import org.jspecify.annotations.NullMarked;

/** The backend that prints the code tree as Java source, and compiles that with Janino. */
@NullMarked
@SuppressWarnings("requires-automatic") // Janino's jars name their modules in the manifest only.
module dev.sinter.backend.janino {
    requires dev.sinter.spi;
    requires org.codehaus.commons.compiler;
    requires org.codehaus.janino;
    requires static org.jspecify;

    provides Backend with
            JaninoBackend;
}
