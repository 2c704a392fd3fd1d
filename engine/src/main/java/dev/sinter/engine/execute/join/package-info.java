/**
 * Runs joins. The build side becomes a table, in which the probe side's rows are looked up a page at a time. If it does
 * not fit in memory, both sides are divided into partitions by their keys' hashes, and joined in several passes.
 */
package dev.sinter.engine.execute.join;
