package dev.sinter.engine.statement;

import java.util.List;
import java.util.Map;

/** A statement on a database. */
public sealed interface DatabaseStatement extends StatementNode {
    List<String> name();

    /** {@code CREATE DATABASE}. */
    record Create(List<String> name, Existing existing, DatabaseDefinition definition) implements DatabaseStatement {}

    /** {@code ALTER DATABASE ... SET DBPROPERTIES}. */
    record Alter(List<String> name, Map<String, String> properties) implements DatabaseStatement {}

    /** {@code DROP DATABASE}. */
    record Drop(List<String> name, boolean ifExists, boolean cascades) implements DatabaseStatement {}
}
