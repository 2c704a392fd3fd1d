package dev.sinter.engine.statement;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that gives the next one other settings, or shows them. */
public sealed interface SettingStatement extends StatementNode {
    /** {@code SET}, which lists the settings, {@code SET key}, which shows one, {@code SET key=value} or {@code SET TIME ZONE}. */
    record Set(@Nullable String key, @Nullable String value) implements SettingStatement {}

    /** {@code RESET [key]}. */
    record Reset(@Nullable String key) implements SettingStatement {}

    /** {@code USE database}. */
    record Use(List<String> database) implements SettingStatement {}
}
