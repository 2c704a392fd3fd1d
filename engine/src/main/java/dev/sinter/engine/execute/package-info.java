/** Runs compiled plans: an agenda of pipelines, the drivers that take batches through their stages, and the threads. */
package dev.sinter.engine.execute;
