/** The databases, tables, views, functions and variables of a {@code Sinter}, and the guards on reaching files. */
package dev.sinter.engine.catalog;
