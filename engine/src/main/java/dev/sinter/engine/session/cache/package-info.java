/** Keeps compiled statements, with what each depends on in the catalog. */
package dev.sinter.engine.session.cache;
