/**
 * Reads a <i>sheet</i>: CSV as people and spreadsheets save it. Its dialect, header and types are sniffed, and what
 * stays ambiguous is an error.
 */
package dev.sinter.format.text.sheet;
