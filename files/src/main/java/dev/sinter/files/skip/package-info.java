/** Tests of statistics against a scan's filter, and estimates for the planner. */
package dev.sinter.files.skip;
