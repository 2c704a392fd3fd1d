/** Runs aggregations: a table of groups for each thread, merged at the end. */
package dev.sinter.engine.execute.aggregate;
