/** The rules of which types convert to which, when asked and by themselves. */
package dev.sinter.engine.coerce;
