package dev.sinter.cli;

/** The command was called wrongly, and has run nothing. */
final class UsageException extends Exception {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
