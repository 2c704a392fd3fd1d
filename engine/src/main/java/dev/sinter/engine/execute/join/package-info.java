/** The tables of hash joins. */
package dev.sinter.engine.execute.join;
