/** Runs compiled pipelines: threads, the batches that they take, and the pages of rows that they give. */
package dev.sinter.engine.execute;
