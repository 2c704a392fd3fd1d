/** Reads CSV as people and spreadsheets save it: what a file leaves in no doubt is found out, and the rest is an error. */
package dev.sinter.format.text.sheet;
