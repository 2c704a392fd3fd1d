/** The provider of the ORC format. */
package dev.sinter.format.orc;
