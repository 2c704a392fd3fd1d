package dev.sinter.format.orc.shaded.slf4j;

import dev.sinter.format.orc.shaded.slf4j.helpers.NOPLogger;

/** Stands in for SLF4J's factory, so that ORC logs nothing. */
public final class LoggerFactory {
    private LoggerFactory() {}

    public static Logger getLogger(Class<?> owner) {
        return NOPLogger.NOP_LOGGER;
    }

    public static Logger getLogger(String name) {
        return NOPLogger.NOP_LOGGER;
    }
}
