/** The tables and statements that are measured. */
package dev.sinter.benchmarks.workload;
