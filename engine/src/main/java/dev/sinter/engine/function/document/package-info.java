/** What the functions that read or write a whole value as text share: options, schemas, and the place of a result. */
package dev.sinter.engine.function.document;
