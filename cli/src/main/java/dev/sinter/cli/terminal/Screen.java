package dev.sinter.cli.terminal;

/**
 * What is known of the terminal.
 *
 * @param width the columns of standard output, or 0 if that is no terminal
 * @param showsProgress whether standard error is a terminal
 */
public record Screen(int width, boolean showsProgress, Input input) {
    /** For a command that runs inside another program. */
    public static final Screen NONE = new Screen(0, false, Input.NONE);

    /** Where SQL comes from when the arguments give none. */
    public enum Input {
        NONE,
        PIPE,
        KEYBOARD
    }

    /** Java cannot ask about each stream, so the launcher does. */
    public static Screen ofProcess() {
        return new Screen(
                Math.max(0, Integer.getInteger("sinter.terminalWidth", 0)),
                Boolean.getBoolean("sinter.progress"),
                Boolean.getBoolean("sinter.interactive") ? Input.KEYBOARD : Input.PIPE);
    }
}
