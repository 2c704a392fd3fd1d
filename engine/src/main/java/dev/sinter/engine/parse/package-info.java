/** Reads SQL text into the syntax tree, by recursive descent, in time proportional to the text. */
package dev.sinter.engine.parse;
