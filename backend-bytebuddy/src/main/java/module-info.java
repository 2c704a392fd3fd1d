import dev.sinter.backend.bytebuddy.ByteBuddyBackend;
import dev.sinter.spi.backend.Backend;
import org.jspecify.annotations.NullMarked;

/** The backend that translates the code tree straight to bytecode. */
@NullMarked
module dev.sinter.backend.bytebuddy {
    requires dev.sinter.spi;
    requires net.bytebuddy;
    requires static org.jspecify;

    provides Backend with
            ByteBuddyBackend;
}
