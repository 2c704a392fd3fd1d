/** Implements the front door: takes a statement through the stages, caches what comes out, and runs it. */
package dev.sinter.engine.session;
