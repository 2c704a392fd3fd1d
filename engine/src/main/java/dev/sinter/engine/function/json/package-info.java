/** The JSON functions. Reading is left to Jackson's streaming parser; writing is generated for each type. */
package dev.sinter.engine.function.json;
