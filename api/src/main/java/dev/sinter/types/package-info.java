/** The types of SQL values. */
package dev.sinter.types;
