/** Reads SQL text as tokens and as types. The rest of the parser is in the engine. */
package dev.sinter.internal.text;
