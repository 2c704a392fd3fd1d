/** Tests of statistics and of batches against a scan's filter, and estimates for the planner. */
package dev.sinter.files.skip;
