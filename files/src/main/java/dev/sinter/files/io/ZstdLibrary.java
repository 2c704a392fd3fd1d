package dev.sinter.files.io;

import static dev.sinter.ErrorCondition.CODEC_NOT_AVAILABLE;

import com.github.luben.zstd.util.Native;
import dev.sinter.SinterException;

/** The native library of the zstd codec. */
public final class ZstdLibrary {
    private ZstdLibrary() {}

    /** Loads the library, unless that has been done. */
    public static void require() {
        try {
            Native.load();
        } catch (LinkageError | IllegalCallerException e) {
            throw new SinterException(
                    CODEC_NOT_AVAILABLE,
                    "The native library of zstd does not load (" + e.getMessage() + "). Allow native access, and set"
                            + " the system property ZstdTempFolder to a folder that can be written and run from.",
                    e);
        }
    }
}
