/** What generated code calls and holds while it runs: holders of values, readers of rows, and small collections. */
package dev.sinter.engine.runtime;
