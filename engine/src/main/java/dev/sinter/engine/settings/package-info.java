/** The settings that a statement is compiled under. */
package dev.sinter.engine.settings;
