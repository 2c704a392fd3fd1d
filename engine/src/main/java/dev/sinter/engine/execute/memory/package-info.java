/** The memory that runs share, and the pages of records that go to disk when it is full. */
package dev.sinter.engine.execute.memory;
