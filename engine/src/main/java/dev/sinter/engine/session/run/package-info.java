/** Starts, stops and measures runs, and owns the threads that they use. */
package dev.sinter.engine.session.run;
