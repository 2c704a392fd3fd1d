/**
 * Runs aggregations. Each driver groups what it can in a table that suits the cache, and moves the groups to partitions
 * by their hashes when that is full. Each partition is then merged by itself.
 */
package dev.sinter.engine.execute.aggregate;
