/**
 * The JSON functions. Strict JSON is read in place, and all else by Jackson's streaming parser. Writing is generated
 * for each type.
 */
package dev.sinter.engine.function.json;
