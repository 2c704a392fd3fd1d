package dev.sinter.engine.session;

import dev.sinter.Query;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.spi.format.Table;
import java.util.Map;

/**
 * A compiled statement with the tables that it reads.
 *
 * @param successor the session of the next statement
 */
record Binding(Query.Kind kind, Session successor, Compiled<RowSource> compiled, Map<String, Table> tables) {}
