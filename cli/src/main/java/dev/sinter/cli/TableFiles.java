package dev.sinter.cli;

import java.nio.file.Path;
import java.util.Map;

/** What {@code --table} and {@code --option} say of one table. */
record TableFiles(Path path, Map<String, String> options) {}
