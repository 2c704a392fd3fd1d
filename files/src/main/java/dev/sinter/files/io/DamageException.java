package dev.sinter.files.io;

import java.io.IOException;

/** The bytes of a file break its format. The message is a clause about the file, which the catcher names. */
public final class DamageException extends IOException {
    private static final long serialVersionUID = 1;

    public DamageException(String clause) {
        super(clause);
    }
}
