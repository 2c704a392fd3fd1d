package dev.sinter.cli.script;

import java.nio.file.Path;
import java.util.Map;

/** What {@code --table} and {@code --option} say of one table. */
public record TableFiles(Path path, Map<String, String> options) {}
