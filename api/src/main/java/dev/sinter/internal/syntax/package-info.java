/** The unresolved syntax tree, which both the SQL parser and the fluent API build. */
package dev.sinter.internal.syntax;
